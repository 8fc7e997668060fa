package prejudge.benchmarks;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prejudge.judge.CaseResult;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;
import prejudge.problem.ProblemLoader;
import prejudge.problem.Setting;
import prejudge.program.Session;
import prejudge.program.Source;
import prejudge.report.Screen;

/** The JMH gate itself, given a solution that the judging before it has passed. */
@Tag("slow")
class GateTest {
    @ParameterizedTest
    @ValueSource(strings = {"Thread.sleep(600);", "while (true) {}"})
    void failsASlowOrHangingSolution(String body, @TempDir Path folder) throws Exception {
        SumProblem.create(folder, 1);
        try (Session session = new Session()) {
            Problem problem =
                    ProblemLoader.load(folder.resolve("tests"), Map.of(Setting.TIME_LIMIT, "0.5"), session::newFolder);
            CaseResult passed = new CaseResult("1", Verdict.AC, 1, -1, false, "", "", null);
            RunResult run = new RunResult(problem, "Main.java", List.of(passed), List.of(), null, "");
            Source slow = new Source(
                    "Main.java",
                    "public class Main { public static void main(String[] a) throws Exception {" + body + "} }");
            Verification verification = new Verification(session, new Screen(System.out, false));
            assertThatThrownBy(() -> verification.gate(run, List.of(slow)))
                    .hasMessageMatching("the JMH gate's slowest fork took \\d+ ms, past the limit of 0.5 s");
        }
    }
}
