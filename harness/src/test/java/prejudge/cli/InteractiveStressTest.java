package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import prejudge.verify.Outcome;

/** The interactor sends a number from 0 to 8, and the solution must reply with twice that number. */
@Tag("slow")
class InteractiveStressTest extends CliTestBase {
    private static final String ASKS = "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\n";
    private static final String WRITES_THE_REPLY = ASKS + "open(sys.argv[2], 'w').write(input())";
    private static final String READS_THE_ANSWER =
            ASKS + "sys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)";
    private static final String GENERATOR =
            IMPORTS + "public class Gen { public static void generate(Random random, PrintStream out%s) {"
                    + " int n = random.nextInt(9); out.println(n); %s } }";

    @BeforeEach
    void writeProblem() throws IOException {
        example("1", "2", "4");
        write("tests/problem.yaml", "interactor: ../i.py\nlimits: {time_limit: 20}");
        write("i.py", ASKS + "sys.exit(42 if input() == str(2 * n) else 43)");
        write("Gen.java", GENERATOR.formatted("", ""));
        write("right.py", "print(2 * int(input()))");
        write("other.py", "n = int(input())\nprint(n + n)");
        write("wrong.py", "print(2 * min(int(input()), 6))");
    }

    private Outcome stress(String solution, String convention, String... flags) {
        return judge(Stream.concat(
                        Stream.of(
                                "stress",
                                solution,
                                "tests",
                                "--rounds",
                                "4",
                                "--seed",
                                "1",
                                "--convention",
                                convention),
                        Stream.of(flags))
                .toArray(String[]::new));
    }

    private static void assertFindsSeven(Outcome outcome) {
        assertThat(outcome.exit()).as(outcome.toString()).isEqualTo(1);
        assertThat(outcome.at("/failure/verdict") + " " + outcome.at("/failure/input"))
                .isEqualTo("WA 7\n");
    }

    @Test
    void theInteractorAloneFindsTheSmallestFailure() {
        Outcome right = stress("right.py", "icpc");
        assertThat(right.exit()).as(right.toString()).isZero();
        assertThat(right.out()).contains("AC   no failure in 4 rounds");
        assertFindsSeven(stress("wrong.py", "icpc", "--json"));
        assertThat(judge("run", "wrong.py", "tests", "--json", "--case", "stress-1")
                        .at("/verdict"))
                .isEqualTo("WA");
        judge("run", "right.py", "tests", "--json").passes();
    }

    @Test
    void whatATestlibInteractorWritesIsUncheckedWithoutAReference() throws IOException {
        write("i.py", WRITES_THE_REPLY);
        assertThat(stress("wrong.py", "testlib").out())
                .contains("RAN  no crash or time-out", "outputs were not checked");
    }

    @Test
    void whatATestlibInteractorWritesForTheReferenceIsTheAnswer() throws IOException {
        write("i.py", WRITES_THE_REPLY);
        assertThat(stress("right.py", "testlib", "--reference", "other.py").out())
                .contains("AC   no failure");
    }

    @Test
    void aFailureIsSavedOnceWithTheAnswerOfTheReference() throws IOException {
        write("i.py", WRITES_THE_REPLY);
        assertFindsSeven(stress("wrong.py", "testlib", "--reference", "other.py", "--json"));
        assertThat(folder.resolve("tests/stress-1.ans")).hasContent("14");
        assertFindsSeven(stress("wrong.py", "testlib", "--reference", "other.py", "--json"));
        assertThat(folder.resolve("tests/stress-2.in")).doesNotExist();
    }

    @Test
    void aReferenceThatTheInteractorRejectsIsAnError() {
        stress("right.py", "icpc", "--reference", "wrong.py").isRefused("wrong.py is rejected by the interactor");
    }

    @Test
    void aReferenceThatCrashesIsAnError() throws IOException {
        write("crash.py", "input()\nprint(1 // 0)");
        stress("right.py", "icpc", "--reference", "crash.py").isRefused("ZeroDivisionError");
    }

    @Test
    void aReferenceThatTheCheckerRejectsIsAnError() throws IOException {
        write("i.py", WRITES_THE_REPLY);
        write("c.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) != 2 * int(open(sys.argv[1]).read()))");
        stress("right.py", "testlib", "--reference", "wrong.py", "--checker", "c.py")
                .isRefused("wrong.py is rejected by the checker");
    }

    @Test
    void anInteractorThatReadsTheAnswerIsRefusedIfTheGeneratorWritesNone() throws IOException {
        write("i.py", READS_THE_ANSWER);
        stress("right.py", "icpc").isRefused("cannot be judged without answers");
        stress("right.py", "icpc", "--reference", "other.py").isRefused("let the generator write the answer");
    }

    @Test
    void anInteractorThatReadsTheAnswerGetsItFromTheGenerator() throws IOException {
        write("i.py", READS_THE_ANSWER);
        write("Gen.java", GENERATOR.formatted(", PrintStream answer", "answer.println(2 * n);"));
        assertFindsSeven(stress("wrong.py", "icpc", "--json"));
        assertThat(stress("right.py", "icpc", "--reference", "other.py").out()).contains("AC   no failure");
    }

    @Test
    void huntRefusesIt() {
        judge("hunt", "right.py", "tests").isRefused("hunt does not support");
    }

    @Test
    void aReferenceWithTheTextOfTheSolutionIsNamedAndNotUsed() {
        assertThat(stress("right.py", "icpc", "--reference", "right.py").out())
                .contains(
                        "right.py is not used as the reference, because it has the same code", "there is no reference");
    }

    @Test
    void aReferenceDoesNotHideThatTheInteractorAcceptsMoreWithoutAnAnswer() throws IOException {
        write(
                "i.py",
                ASKS + "answer = open(sys.argv[2]).read().strip()\nsys.exit(42 if answer in ('', input()) else 43)");
        assertThat(stress("wrong.py", "icpc", "--reference", "other.py").out())
                .contains("a wrong output may have passed", "RAN  no crash");
    }
}
