package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.verify.Outcome;

@Tag("slow")
class VerifyTest extends CliTestBase {
    private static final String READ =
            "StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in)); in.nextToken(); int n = (int) in.nval;"
                    + " int[] a = new int[n]; for (int i = 0; i < n; i++) { in.nextToken(); a[i] = (int) in.nval; } long sum = 0;\n";
    private static final String PRINT = "\nSystem.out.println(sum);";

    /** The body of a program starts on line 4, and the part after the reading is on line 5. */
    private static final int LINE = 5;

    private static final String ADD = "for (int x : a) sum += x;";
    private static final String OVERFLOWS = "int small = 0; for (int x : a) small += x; sum = small;";
    private static final String CRASHES = "int[] seen = new int[1000]; for (int x : a) { seen[x]++; sum += x; }";
    private static final String SLOW = "for (int x : a) { sum += x; for (int y : a) count ^= x % y; }";
    private static final String FORGETS_SEVEN = "for (int x : a) if (x != 7) sum += x;";

    @BeforeEach
    void makeProblem() throws IOException {
        write("tests/data/sample/1.in", "3\n1 2 3\n");
        write("tests/data/sample/1.ans", "6\n");
        problem(3, "");
    }

    /** Each large input starts a JVM that reads it, so only a test that needs large inputs has them. */
    private void problem(int longest, String more) throws IOException {
        write(
                "tests/problem.yaml",
                "arena: icpc\nclass: Main\nlimits: {time_limit: 1}\ninput: |\n  n\n  a[n]\nconstraints: |\n  1 <= n <= "
                        + longest + "\n  1 <= a[i] <= 10^9\n" + more);
    }

    private void solution(String name, String middle) throws IOException {
        program(name, READ + middle + PRINT);
    }

    private Outcome verify(String... flags) {
        return verifyWithInput("", flags);
    }

    private Outcome verifyWithInput(String stdin, String... flags) {
        return judgeWithInput(
                stdin,
                Stream.concat(Stream.of("verify", "Main.java", "tests", "--json", "--seed", "1"), Stream.of(flags))
                        .toArray(String[]::new));
    }

    @Test
    void aCrashIsShrunkAndKeptWithItsLine() throws IOException {
        solution("Main", CRASHES);
        Outcome verify = verify();
        assertThat(verify.at("/failure/input")).isEqualTo("1\n1000\n");
        assertThat(verify.at("/failure/file") + ":" + verify.at("/failure/line"))
                .isEqualTo("Main.java:" + LINE);
        assertThat(run().at("/verdict")).isEqualTo("RTE");
        solution("Main", ADD);
        assertThat(build().conclusion().passed()).isTrue();
    }

    @Test
    void aTimeOutHasItsLineAndDoesNotStopPaste() throws IOException {
        problem(60_000, "");
        solution("Main", SLOW);
        Outcome paste = judge("paste", "Main.java", "tests");
        assertThat(paste.exit()).isOne();
        assertThat(paste.out()).contains(SLOW);
        assertThat(paste.err().lines().toList()).last().asString().startsWith("Do not submit: TLE");
        assertThat(judge("run", "Main.java", "tests").out()).contains("only the samples were run; judge verify");
        assertThat(verify().at("/failure/line")).isEqualTo("" + LINE);
    }

    @Test
    void onlyAReferenceGivesThePass() throws IOException {
        solution("Brute", "for (int x : a) sum = sum + x;");
        solution("Main", ADD);
        assertThat(verify("--seconds", "0").at("/advice")).isEqualTo("unchecked");
        assertThat(verify("--seconds", "1").at("/advice")).isEqualTo("passed");
        solution("Main", FORGETS_SEVEN);
        assertThat(judge("bench", "Main.java", "tests").out())
                .contains("headroom")
                .doesNotContain("safe", "cold");
        Outcome wrong = verify();
        assertThat(wrong.at("/failure/input") + wrong.at("/failure/expected") + wrong.at("/failure/actual"))
                .isEqualTo("1\n7\n7\n0\n");
    }

    @Test
    void aFindingDoesNotHideTheWrongAnswer() throws IOException {
        solution("Brute", ADD);
        solution("Main", "count = Integer.MAX_VALUE; count++; " + FORGETS_SEVEN);
        assertThat(verify().at("/verdict")).isEqualTo("WA");
    }

    @Test
    void theInputsToCheckByHandReachABranchThatTheSampleMisses() throws IOException {
        problem(9, "");
        solution("Main", FORGETS_SEVEN);
        JsonNode items = verify("--seconds", "5").json().get("checkByHand");
        assertThat(items.findValuesAsText("input")).anyMatch(input -> input.matches("(?s)\\d+\n.*\\b7\\b.*"));
        assertThat(items.findValuesAsText("reason"))
                .anyMatch(reason -> reason.endsWith("Main.java:" + LINE))
                .noneMatch(reason -> reason.contains("unlike"));
    }

    @Test
    void anAnswerOfTheUserBecomesACase() throws IOException {
        solution("Main", ADD);
        Outcome asked = verifyWithInput("\n-5\n\n", "--ask", "--seconds", "2");
        assertThat(asked.at("/advice") + " " + asked.at("/failure/expected")).isEqualTo("fails -5\n");
        assertThat(folder.resolve("tests/data/secret/added-1.ans")).content().isEqualTo("-5\n");
    }

    @Test
    void aFailureOnAnInputThatMayBeIllegalIsOnlyARisk() throws IOException {
        problem(3, "  ? The numbers are small\n");
        solution("Main", CRASHES);
        Outcome verify = verify();
        assertThat(verify.exit() + " " + verify.at("/advice") + " " + verify.at("/unconfirmed/verdict"))
                .isEqualTo("0 risky RTE");
        assertThat(judge("verify", "Main.java", "tests", "--seconds", "0.1").out())
                .containsOnlyOnce("? The numbers are small");
        run().passes();
    }

    @Test
    void aBrokenReferenceIsAnErrorThatHidesNoFinding() throws IOException {
        solution("Main", OVERFLOWS);
        write("Brute.java", "class Brute {");
        Outcome verify = verify("--seconds", "1");
        verify.isRefused("does not compile");
        assertThat(verify.at("/findings/0/kind")).isEqualTo("overflow");
    }

    @Test
    void anOptionThatTheArenaLacksIsARisk() throws IOException {
        program(
                "Main",
                READ + ADD + PRINT + "down(120_000); } static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1;");
        String[] flags = {"--arena", "luogu", "--jvm-option=-Xss512m", "--seconds", "0"};
        assertThat(verify(flags).at("/warnings/0")).contains("only with your own -Xss512m");
        assertThat(judge("bench", "Main.java", "tests", "--json", flags[0], flags[1], flags[2])
                        .at("/advice"))
                .isEqualTo("risky");
    }

    @Test
    void theLargestInputsOfAGeneratorAreRun() throws IOException {
        write("tests/problem.yaml", "limits: {time_limit: 1}\n");
        write(
                "Gen.java",
                "public class Gen { static void generate(java.util.Random r, java.io.PrintStream out) {"
                        + " int n = 1 + r.nextInt(90000); out.println(n); out.println(\"7 \".repeat(n)); } }");
        solution("Main", SLOW);
        assertThat(verify("--seconds", "0").at("/verdict")).isEqualTo("TLE");
        assertThat(judge("bench", "Main.java", "tests", "--json").at("/advice")).isEqualTo("fails");
    }

    @ParameterizedTest
    @CsvSource({"8,'',sort", "17,'',''", "8,Collections.shuffle(new ArrayList<>());,''"})
    void aLargeSortIsAFindingBeforeJava14(String level, String before, String kind) throws IOException {
        problem(50_000, "  a[i] == 1\n");
        write("tests/data/sample/1.in", "6\n1 1 1 1 1 1\n");
        solution("Main", before + "Arrays.sort(a);" + ADD);
        assertThat(verify("--seconds", "0", "--language-level", level).at("/findings/0/kind"))
                .isEqualTo(kind);
    }

    @Test
    void aPairThatIsPackedIntoACollectionIsNoFinding() throws IOException {
        solution(
                "Main",
                "PriorityQueue<Long> pq = new PriorityQueue<>(); for (int x : a) pq.add(1L << 40 | (long) n << 32 | x);"
                        + " while (!pq.isEmpty()) sum += (int) (long) pq.poll();");
        assertThat(verify("--seconds", "0").at("/advice")).isEqualTo("unchecked");
    }

    @Test
    void aPythonCrashHasItsLine() throws IOException {
        write("main.py", "n = int(input())\na = list(map(int, input().split()))\nprint(sum(a) + 0 * a[2])\n");
        Outcome verify = judge("verify", "main.py", "tests", "--json");
        assertThat(verify.at("/failure/file") + ":" + verify.at("/failure/line"))
                .isEqualTo("main.py:3");
        assertThat(judge("run", "main.py", "tests", "--case", "stress-1").out()).containsOnlyOnce("Traceback");
    }

    @Test
    void aCheckerAlsoSeesTheOutputsOfTheExtremeInputs() throws IOException {
        problem(900, "checker: Checker.java\nconvention: icpc\n");
        program("tests/Checker", "System.exit(new Scanner(System.in).nextLong() > 0 ? 42 : 43);");
        solution("Main", ADD + "if (n == 900) sum = 0;");
        assertThat(verify("--seconds", "0").at("/verdict")).isEqualTo("WA");
    }
}
