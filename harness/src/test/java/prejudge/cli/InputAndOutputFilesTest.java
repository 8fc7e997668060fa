package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Problems whose solutions use named files in place of stdin and stdout. */
@Tag("slow")
class InputAndOutputFilesTest extends CliTestBase {
    private static final String READ =
            "Scanner in = new Scanner(new File(\"hay.in\")); int sum = in.nextInt() + in.nextInt();";
    private static final String OPEN = "PrintWriter out = new PrintWriter(\"hay.out\");";
    private static final String RIGHT = READ + OPEN + "System.out.println(99); out.println(sum); out.close();";
    private static final String READS_STDIN =
            OPEN + "out.println(new Scanner(System.in).nextInt() * 0 + 3); out.close();";

    @BeforeEach
    void twoCases() throws IOException {
        example("1", "1 2", "3");
        example("2", "2 1", "3");
    }

    private Outcome runWithFiles(String body) throws IOException {
        program("Main", body);
        return run("--input-file", "hay.in", "--output-file", "hay.out");
    }

    @Test
    void judgesTheOutputFileAndNotStdout() throws IOException {
        runWithFiles(RIGHT).passes();
    }

    @Test
    void fastAlsoJudgesTheOutputFile() throws IOException {
        program("Main", RIGHT);
        run("--fast", "--input-file", "hay.in", "--output-file", "hay.out").passes();
    }

    @Test
    void execShowsStdoutAndThenTheOutputFile() throws IOException {
        program("Main", RIGHT);
        Outcome outcome =
                judgeWithInput("20 22\n", "exec", "Main.java", "--input-file", "hay.in", "--output-file", "hay.out");
        assertThat(outcome.out()).isEqualTo("99\n42\n");
    }

    @Test
    void aMissingOutputFileIsAWrongAnswer() throws IOException {
        runWithFiles(READ + "System.out.println(sum);").is(1, "WA", "hay.out was not written");
    }

    @Test
    void anOutputFileThatIsNeverFlushedIsEmpty() throws IOException {
        runWithFiles(READ + OPEN + "System.out.println(sum); out.println(sum);").is(1, "WA", "in hay.out: no output");
    }

    @Test
    void stdinIsEmptyIfThereIsAnInputFile() throws IOException {
        runWithFiles(READS_STDIN).is(1, "RTE", "stdin is empty");
    }

    @Test
    void stdinHasTheInputIfThereIsOnlyAnOutputFile() throws IOException {
        program("Main", READS_STDIN);
        run("--output-file", "hay.out").passes();
    }

    @Test
    void theOutputLimitHoldsForTheFile() throws IOException {
        runWithFiles("new FileOutputStream(\"hay.out\").write(new byte[9 << 20]);")
                .is(1, "OLE", "8 MB");
    }

    @Test
    void aPathIsRefusedAsTheNameOfTheFile() throws IOException {
        program("Main", RIGHT);
        run("--output-file", "../x").isRefused("not a plain file name");
    }

    /** The solution writes {@code result} for the first number, {@code a}. The brute force uses stdin and stdout. */
    private Outcome stress(String result, String rounds) throws IOException {
        write("tests/problem.yaml", "input_file: hay.in\noutput_file: hay.out\n");
        write(
                "Gen.java",
                "public class Gen { public static void generate(java.util.Random r, java.io.PrintStream out) { out.println(r.nextInt(9) + \" 2\"); } }");
        program("Brute", SUM);
        program(
                "Main",
                "int a = new Scanner(new File(\"hay.in\")).nextInt();" + OPEN + "out.println(" + result
                        + "); out.close();");
        return judge("stress", "Main.java", "tests", "--rounds", rounds, "--json");
    }

    @Test
    void stressChecksASolutionWithFilesAgainstABruteForceWithout() throws IOException {
        assertThat(stress("a + 2", "40").at("/checked")).isEqualTo("true");
    }

    @Test
    void stressFindsAWrongAnswerInTheOutputFile() throws IOException {
        Outcome found = stress("a % 5 + 2", "400");
        assertThat(found.at("/failure/input").strip()).isEqualTo("5 2");
        assertThat(found.at("/failure/expected").strip()).isEqualTo("7");
        assertThat(found.at("/failure/actual").strip()).isEqualTo("2");
    }
}
