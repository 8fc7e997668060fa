package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import prejudge.verify.Outcome;

/** {@code stress} with a checker and no reference. The right output is half of an even number, and NO for an odd one. */
@Tag("slow")
class MissingAnswersTest extends CliTestBase {
    private static final String RIGHT = "n = int(input())\nprint('NO' if n % 2 else n // 2)";

    @BeforeEach
    void writeProblem() throws IOException {
        example("1", "2", "1");
        write("tests/problem.yaml", "checker: ../c.py\nconvention: icpc\nlimits: {time_limit: 20}");
        write(
                "Gen.java",
                IMPORTS + "public class Gen { public static void generate(Random random, PrintStream out) {"
                        + " out.println(random.nextInt(4)); } }");
        write("right.py", RIGHT);
        write("other.py", RIGHT.replace("n % 2", "n & 1"));
        write("wrong.py", "print(int(input()) // 2)");
    }

    private void checkerAccepts(String condition) throws IOException {
        write(
                "c.py",
                "import sys\nn, answer, out = int(open(sys.argv[1]).read()), open(sys.argv[2]).read().strip(), input()\n"
                        + "sys.exit(42 if " + condition + " else 43)");
    }

    private Outcome stress(String solution, String... flags) {
        return judge(
                Stream.concat(Stream.of("stress", solution, "tests", "--rounds", "4", "--seed", "1"), Stream.of(flags))
                        .toArray(String[]::new));
    }

    @Test
    void aCheckerThatIgnoresTheAnswerDecidesAlone() throws IOException {
        checkerAccepts("out == ('NO' if n % 2 else str(n // 2))");
        assertThat(stress("right.py").out()).contains("AC   no failure");
        assertThat(stress("wrong.py").out()).contains("WA   found", "with an empty answer file");
        assertThat(folder.resolve("tests/stress-1.in")).content().isIn("1\n", "3\n");
        assertThat(stress("wrong.py", "--reference", "other.py").out())
                .contains("stress-1.ans is empty, but the answer is known now");
    }

    @Test
    void aRightOutputThatNeedsTheAnswerIsNotAFailure() throws IOException {
        checkerAccepts("(answer == 'NO' if out == 'NO' else 2 * int(out) == n)");
        stress("right.py").isRefused("cannot be judged without answers, because the checker reads the answer file");
        assertThat(folder.resolve("tests/stress-1.in")).doesNotExist();
        assertThat(stress("right.py", "--reference", "other.py").out()).contains("AC   no failure");
    }

    @Test
    void aCheckerThatCrashesWithoutTheAnswerAsksForAReference() throws IOException {
        checkerAccepts("answer.split()[0] == out");
        stress("right.py").isRefused("give --reference FILE");
    }

    @Test
    void aWrongOutputThatPassesWithoutTheAnswerIsNotAccepted() throws IOException {
        checkerAccepts("answer in ('', out)");
        assertThat(stress("wrong.py").out()).contains("RAN  no crash").doesNotContain("AC ");
        Outcome json = stress("wrong.py", "--json");
        assertThat(json.at("/checked") + " " + json.at("/warnings/0"))
                .startsWith("false a wrong output may have passed");
    }

    @Test
    void aStoredCaseThatFailsWithAnEmptyAnswerSaysSo() throws IOException {
        checkerAccepts("answer == out");
        write("tests/0.in", "4\n");
        write("tests/0.ans", "");
        judge("run", "right.py", "tests", "--json").is(1, "WA", "this case has an empty answer file and others do not");
    }
}
