package prejudge.cli;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each solution moves itself to one core, and starts busy loops on that core. The judge ends them with the solution. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class BusyMachineTest extends CliTestBase {
    private static final String SHARE_A_CORE = """
            String pid = "" + ProcessHandle.current().pid();
            String script = "core=$(taskset -pc $0 | sed 's/.*: //; s/[-,].*//'); taskset -apc $core $0;"
                    + "for i in 1 2 3 4 5 6; do taskset -c $core sh -c 'while :; do :; done' & done; %s";
            new ProcessBuilder("sh", "-c", script, pid).start().waitFor();
            """;

    @ParameterizedTest
    @ValueSource(strings = {"icpc", "topcoder"})
    void aSolutionThatWaitsForACoreGetsMoreWallTime(String arena) throws IOException {
        example("1", "1 2", "3");
        program(
                "Main",
                SHARE_A_CORE.formatted("")
                        + "while (ProcessHandle.current().info().totalCpuDuration().get().toMillis() < 650) {} System.out.println(3);");
        run("--arena", arena, "--language-level", "17", "--time-limit", "1.2").passes();
    }

    @Test
    void aSolutionThatGetsAlmostNoCpuTimeCannotBeJudged() throws IOException {
        example("1", "1 2", "3");
        program("Main", SHARE_A_CORE.formatted("chrt -aip 0 $0") + "while (true) {}");
        run("--arena", "topcoder", "--language-level", "17", "--time-limit", "0.1")
                .is(2, "JE", "the machine is too busy");
    }
}
