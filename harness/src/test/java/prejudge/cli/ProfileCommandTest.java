package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * In a file from {@link #program}, the body starts at line 4.
 *
 * <p>On a busy machine, a line that only waits can get the largest share. So these tests check which lines are shown,
 * and {@code ProfileAnalysisTest} checks the shares.
 */
@Tag("slow")
class ProfileCommandTest extends CliTestBase {
    /** The profiler stops a run at twice the time limit, and after 20 s at the latest. */
    private static final String LONGEST_RUN = "--time-limit=10";

    /** The head of a loop that uses one second of CPU time on any machine. It is one line. */
    private static final String FOR_ONE_CPU_SECOND =
            "var clock = java.lang.management.ManagementFactory.getThreadMXBean();"
                    + " for (long end = clock.getCurrentThreadCpuTime() + 1_000_000_000; clock.getCurrentThreadCpuTime() < end; )";

    private static void assertShowsLine(Outcome outcome, String place) {
        assertThat(outcome.exit()).as(outcome.toString()).isZero();
        List<String> places = new ArrayList<>();
        List<Double> shares = new ArrayList<>();
        for (JsonNode line : outcome.json().get("lines")) {
            places.add(line.get("file").asText() + ":" + line.get("line").asInt());
            shares.add(line.get("share").asDouble());
        }
        assertThat(places).as(outcome.toString()).contains(place);
        assertThat(shares).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void findsTheSlowCaseAndStopsACountedLoopInALibraryOnAnotherThread() throws IOException {
        example("long-but-quick", "0 0 0 0", "0");
        example("slow", "1", "0");
        write("lib/Spin.java", """
                class Spin extends Thread { public void run() { long s = 1;
                    for (int k = 0; k < 2000000000; k++) for (int i = 1; i < 2000000000; i++) s = s * s % i + k;
                    System.out.println(s); } }
                """);
        program("Main", "if (System.in.read() == '1') { Thread t = new Spin(); t.start(); t.join(); }");
        Outcome outcome = judge("profile", "Main.java", "tests", "--library", "lib", "--time-limit", "3", "--json");
        assertShowsLine(outcome, "Spin.java:2");
        assertThat(outcome.at("/caseName") + " " + outcome.at("/stopped")).isEqualTo("slow true");
        assertThat(outcome.json().get("notes")).isEmpty();
        assertThat(outcome.json().has("verdict")).isFalse();
    }

    @Test
    void pointsAtAnArrayCopyInsideTheJdkAndNeedsNoProblemFolder() throws IOException {
        write("input.txt", "");
        program("Main", """
                List<Integer> list = new ArrayList<>(Collections.nCopies(1000000, 1));
                %s {
                    int first = list.remove(0);
                    count += first;
                    list.add(1);
                }""".formatted(FOR_ONE_CPU_SECOND));
        assertThat(judge("profile", "Main.java", "--case", "input.txt", LONGEST_RUN)
                        .out())
                .contains("%  Main.java:6  int first = list.remove(0);  [in ArrayList.remove]")
                .contains("remedy: Main.java:6: remove(0)");
    }

    @Test
    void showsTheAllocationOfAMethodThatFillsTheHeap() throws IOException {
        example("1", "1", "1");
        write("Fill.java", """
                public class Fill { static Object[] kept;
                    public int fill(int n) {
                        while (true) kept = new Object[] {kept, new long[1000]};
                } }
                """);
        Outcome outcome = judge(
                "profile",
                "Fill.java",
                "tests",
                "--method",
                "int fill(int n)",
                "--memory-limit",
                "64",
                LONGEST_RUN,
                "--json");
        assertThat(outcome.at("/allocation/0/line") + " " + outcome.at("/allocation/0/type"))
                .as(outcome.toString())
                .isEqualTo("3 long[]");
        assertThat(outcome.at("/exception")).contains("OutOfMemoryError");
    }

    @Test
    void saysWhenARunIsTooShort() throws IOException {
        example("1", "1", "1");
        program("Main", "");
        Outcome outcome = judge("profile", "Main.java", "tests", LONGEST_RUN, "--json");
        assertThat(outcome.exit() + " " + outcome.at("/tooShort")).isEqualTo("0 true");
        assertThat(outcome.json().get("lines")).isEmpty();
    }

    @Test
    void refusesACaseThatDoesNotExist() throws IOException {
        example("1", "1", "1");
        program("Main", "");
        judge("profile", "Main.java", "tests", "--case", "2").isRefused("--case 2 matches no case and is not a file");
    }

    @Test
    void reportsACompileError() throws IOException {
        example("1", "1", "1");
        program("Main", "oops");
        judge("profile", "Main.java", "tests", "--json").is(1, "CE", "Main.java:4");
    }

    /** The solution reaches its loop only if it gets the interactor's 7. */
    @Test
    void profilesASolutionThatTalksToAnInteractor() throws IOException {
        example("1", "1", "");
        write("i.py", "import sys\nprint(7, flush=True)\nsys.stdin.read()\nsys.exit(43)");
        program("Main", """
                if (System.in.read() != '7') return;
                %s
                    for (int i = 1; i < 1000000; i++) count = count * count %% i + 1;
                System.out.println(count);""".formatted(FOR_ONE_CPU_SECOND));
        Outcome outcome = judge(
                "profile", "Main.java", "tests", "--interactor", "i.py", "--convention", "icpc", LONGEST_RUN, "--json");
        assertShowsLine(outcome, "Main.java:6");
    }
}
