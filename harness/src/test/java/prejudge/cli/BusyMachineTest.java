package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each solution moves itself to one core, and starts busy loops on that core. The judge ends them with the solution.
 *
 * <p>No solution sleeps, or has a fixed amount of work to do. So other load on the machine only makes it wait longer
 * for a core, and the judge does not count that time.
 */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class BusyMachineTest extends CliTestBase {
    /** Java code that starts the loops, and then runs {@code command}, in which {@code $0} is the solution's process. */
    private static String shareACore(int loops, String command) {
        return """
                String script = "core=$(taskset -pc $0 | sed 's/.*: //; s/[-,].*//'); taskset -apc $core $0;"
                        + "for i in $(seq %d); do taskset -c $core sh -c 'while :; do :; done' & done; %s";
                new ProcessBuilder("sh", "-c", script, Long.toString(ProcessHandle.current().pid())).start();
                """.formatted(loops, command);
    }

    /**
     * With a limit of 2 s, a run may take 5 s of wall time in icpc, and 2.5 s in topcoder. The solution runs for longer
     * than that, but gets at most a seventh of a core.
     */
    @ParameterizedTest
    @CsvSource({"icpc,5500", "topcoder,3000"})
    void aSolutionThatWaitsForACoreGetsMoreWallTime(String arena, int wallMillis) throws IOException {
        example("1", "1 2", "3");
        String spin = "for (long end = System.nanoTime() + %d * 1_000_000L; System.nanoTime() < end; ) {}";
        program("Main", shareACore(6, "") + spin.formatted(wallMillis) + "System.out.println(3);");
        run("--arena", arena, "--language-level", "17", "--time-limit", "2").passes();
    }

    /** The solution takes the lowest priority, so one loop leaves it less than 1% of the core. */
    @Test
    void aSolutionThatGetsAlmostNoCpuTimeCannotBeJudged() throws IOException {
        example("1", "1 2", "3");
        program("Main", shareACore(1, "chrt -aip 0 $0") + "while (true) {}");
        run("--arena", "topcoder", "--language-level", "17", "--time-limit", "1.5")
                .is(2, "JE", "the machine is too busy");
    }

    /** Another thread waits for the core for longer than the margin, but that does not shorten the sleep. */
    @Test
    void aSleepIsNeverShortenedByTheWaitOfAnotherThread() throws IOException {
        example("1", "1", "1");
        write(
                "Main.java",
                "public class Main { public int f(int x) throws Exception {" + shareACore(3, "")
                        + "new Thread(() -> { while (true) {} }).start(); Thread.sleep(1100); return x; } }");
        assertThat(run("--method", "int f(int x)", "--language-level", "17", "--time-limit", "1")
                        .at("/verdict"))
                .isIn("TLE", "JE");
    }
}
