package prejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import prejudge.app.Results;
import prejudge.report.BuildText;
import prejudge.report.Terminal;
import prejudge.verify.Outcome;
import prejudge.verify.Verification;

@Tag("slow")
class ConstraintsCommandTest extends CliTestBase {
    private static final String READ =
            "StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));"
                    + "in.nextToken(); int[] a = new int[(int) in.nval]; for (int i = 0; i < a.length; i++) { in.nextToken(); a[i] = (int) in.nval; }";
    private static final String RIGHT = READ + "long sum = 0; for (int x : a) sum += x; System.out.println(sum);";
    private static final String OVERFLOWS = RIGHT.replace("long sum", "int sum");
    private static final String SMALL_ARRAY = RIGHT + "int[] seen = new int[100]; seen[a.length]++;";

    @BeforeEach
    void writeProblem() throws IOException {
        constraints("1 <= n <= 100");
        write("tests/data/sample/1.in", "2\n1 2\n");
        write("tests/data/sample/1.ans", "3\n");
        program("tests/submissions/accepted/Reference", "/* reference */" + RIGHT);
    }

    private void constraints(String... lines) throws IOException {
        write(
                "tests/problem.yaml",
                "arena: icpc\nlimits: {time_limit: 20}\ninput: |\n  n\n  a[n]\nconstraints: |\n  1 <= a[i] <= 10^9\n  "
                        + String.join("\n  ", lines) + "\n");
    }

    private List<String> verify() throws IOException {
        Results<Verification> result = new Results<>(List.of(build()), Map.of());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        BuildText text = new BuildText(new Terminal(new PrintStream(out, true, UTF_8), false), folder, folder);
        text.concluded(result.items().get(0));
        String failures = text.summarise(result);
        assertThat(failures.isEmpty()).isEqualTo(result.conclusion().passed());
        return (out.toString(UTF_8) + failures).lines().toList();
    }

    @Test
    void aQuadraticSolutionFailsTheBenchmark() throws IOException {
        constraints("1 <= n <= 3*10^5");
        program("Main", RIGHT + "for (int x : a) for (int y : a) count += x % y;");
        Outcome bench = judge("bench", "Main.java", "tests", "--time-limit", "1");
        assertThat(bench.exit()).isEqualTo(1);
        assertThat(bench.out()).contains("TLE", "n = 300000", "judge gen", "--save");
    }

    @Test
    void aCrashFailsTheBuildUnlessTheInputMayBeIllegal() throws IOException {
        program("Main", SMALL_ARRAY);
        assertThat(verify()).last().asString().contains("verify Main.java tests");
        constraints("1 <= n <= 100", "? The sum is odd");
        assertThat(verify())
                .anyMatch(line -> line.matches("AC.*the time limit is not confirmed.*"))
                .last()
                .asString()
                .startsWith("risky")
                .contains("a possible RTE");
    }

    @Test
    void aStoredCaseThatFailsCanBeShrunk() throws IOException {
        program("Main", OVERFLOWS);
        write("tests/data/secret/big.in", "5\n7 1000000000 1000000000 1000000000 9\n");
        write("tests/data/secret/big.ans", "3000000016\n");

        Outcome shrunk = judge("stress", "Main.java", "tests", "--case", "secret/big", "--json");
        assertThat(shrunk.exit()).isEqualTo(1);
        assertThat(shrunk.at("/failure/input")).startsWith("3\n");
        judge("stress", "Main.java", "tests", "--case", "none").isRefused("matches no case");
    }

    @Test
    void samplesAloneDoNotConfirmTheTimeLimit() throws IOException {
        program("Main", RIGHT);
        assertThat(String.join("\n", verify())).contains("headroom", "extreme inputs ran");
        write("tests/problem.yaml", "arena: icpc");
        assertThat(String.join("\n", verify()))
                .contains("unchecked", "only the samples were checked", "add constraints")
                .doesNotContain("headroom");
    }

    @Test
    void stressShrinksAFailureToOneNumber() throws IOException {
        program("Main", RIGHT.replace("sum += x", "sum += Math.min(x, 5000)"));
        Outcome stress = judge("stress", "Main.java", "tests", "--seed", "1", "--json");
        assertThat(stress.exit()).isEqualTo(1);
        assertThat(stress.at("/failure/input")).isEqualTo("1\n5001\n");
        assertThat(folder.resolve("tests/data/secret/stress-1.in")).exists();
    }

    @Test
    void aFindingThatMayBeIllegalIsAWarningUntilAValidatorChecksIt() throws IOException {
        constraints("1 <= n <= 100", "? The sum fits in an int");
        program("Main", OVERFLOWS);
        Outcome stress = judge("stress", "Main.java", "tests", "--seed", "1", "--json");
        assertThat(stress.exit()).isZero();
        assertThat(stress.at("/warnings/0")).contains("WA", "? The sum fits in an int");
        assertThat(folder.resolve("tests/data/secret")).doesNotExist();
        judge("gen", "tests").isRefused("? The sum fits in an int");
        program("tests/input_validators/Sum", RIGHT + "System.exit(sum <= Integer.MAX_VALUE ? 42 : 43);");
        Outcome checked = judge("stress", "Main.java", "tests", "--seed", "1", "--rounds", "100", "--json");
        assertThat(checked.at("/rounds") + " " + checked.at("/failure") + " "
                        + checked.json().get("warnings"))
                .isEqualTo("100 null []");
    }

    @Test
    void huntFindsACrashAtTheLargestSize() throws IOException {
        program("Main", SMALL_ARRAY);
        Outcome hunt = judge("hunt", "Main.java", "tests", "--seed", "1", "--json");
        assertThat(hunt.exit() + " " + hunt.at("/verdict") + " " + hunt.at("/input"))
                .startsWith("1 RTE 100\n");
    }

    @Test
    void genReplacesOnlyItsOwnCases() throws IOException {
        Path own = write("tests/data/secret/max-high.in", "1\n7\n");
        judge("gen", "tests").isRefused("max-high.in: already exists");
        Files.delete(own);
        assertThat(judge("gen", "tests").exit()).isZero();
        assertThat(own.resolveSibling("max-high.ans")).hasContent("100000000000");
        constraints("n == 1");
        assertThat(judge("gen", "tests").exit()).isEqualTo(2);
        constraints("1 <= n <= 2");
        assertThat(judge("gen", "tests").exit()).isZero();
        assertThat(own.resolveSibling("max-high.ans")).hasContent("2000000000");
        assertThat(judge("check", "tests").exit()).isZero();
    }

    @Test
    void aCaseThatBreaksTheConstraintsIsNamed() throws IOException {
        constraints("3 <= n <= 100");
        program("Main", RIGHT);
        assertThat(judge("check", "tests").out()).contains("FAIL  sample/1", "3 <= n <= 100", "n = 2");
        judge("bench", "Main.java", "tests").isRefused("No input is generated while a case breaks the constraints");
    }

    @Test
    void anErrorHasTheLineAndColumnOfTheFile() throws IOException {
        constraints("1 <= m <= 100");
        judge("check", "tests").isRefused("problem.yaml:8:8: ");
        write("tests/problem.yaml", "constraints:\n  1 <= n\n  n <= 5\n");
        judge("check", "tests").isRefused("write 'constraints: |'");
    }
}
