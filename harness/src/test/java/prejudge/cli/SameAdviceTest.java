package prejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.junit.TestProject;
import prejudge.verify.Outcome;

/** {@code verify}, {@code paste}, {@code stress} and a project's build agree wherever they run the same check. */
@Tag("slow")
class SameAdviceTest extends CliTestBase {
    private static final String SOLUTION = "src/main/java/Main";
    private static final String READ =
            "long n = Long.parseLong(new BufferedReader(new InputStreamReader(System.in)).readLine()); long twice = 2 * n;\n";
    private static final String PRINT = "\nSystem.out.println(twice);";

    /** {@code paste} asks no reference, so its advice is in a column of its own. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                // solution, reference, more lines of problem.yaml; advice, verdict and check; advice of paste; exit
                // code
                "``|twice = n + n;|``|passed AC|unchecked|0",
                "twice = 5;|twice = n + n;|``|fails WA stored-cases|fails|1",
                "if (n == 7) twice = 0;|twice = n + n;|``|fails WA random-inputs|unchecked|1",
                "twice /= n == 8 ? 0 : 1;|twice = n + n;|``|fails RTE random-inputs|fails|1",
                "twice /= n == 30 ? 0 : 1;|twice = n + n;|~  ? n is not 30|risky RAN|risky|0",
                "twice = n + n; while (n == 30) {}|twice = 2 * n;|``|fails TLE random-inputs|fails|1",
                "count = 1 << 30; count *= n;|twice = n + n;|``|risky AC|risky|0",
                "twice++;|twice = n + n;|~several_answers: true|unchecked RAN|unchecked|0",
                "twice = -1;|twice = n + n;|~several_answers: true|fails WA stored-cases|fails|1",
                "``|twice = n + n|``|unchecked JE|unchecked|2",
                "``|twice = n;|``|unchecked JE|unchecked|2"
            })
    void theCommandsAgree(String solution, String reference, String yaml, String result, String ofPaste, int exit)
            throws IOException {
        write(
                "testdata/p/problem.yaml",
                "class: Main\nlimits: {time_limit: " + (result.contains("TLE") ? 0.4 : 20)
                        + "}\ninput: n\nconstraints: |\n  1 <= n <= 30" + yaml.replace('~', '\n'));
        write("testdata/p/data/sample/1.in", "3\n");
        write("testdata/p/data/sample/1.ans", "6\n");
        program(SOLUTION, READ + solution + PRINT);
        program("src/main/java/Brute", READ + reference + PRINT);

        Outcome paste = judge("paste", "p", "--json");
        assertThat(paste.at("/advice") + " " + paste.exit())
                .as(paste.toString())
                .isEqualTo(ofPaste + (ofPaste.equals("fails") ? " 1" : " 0"));
        assertThat(paste.json().get("text").isNull()).isEqualTo(result.endsWith("stored-cases"));

        // The few valid inputs need only a part of this time, and a failure ends the command.
        String seconds = result.matches("(fails|passed).*") ? "6" : "1";
        Outcome verify = judge("verify", "p", "--json", "--seed", "1", "--seconds", seconds, "--save", "found");
        assertThat((verify.at("/advice") + " " + verify.at("/verdict") + " " + verify.at("/failure/check")).strip())
                .as(verify.toString())
                .isEqualTo(result);
        assertThat(verify.exit()).isEqualTo(exit);

        Outcome stress = judge("stress", "p", "--json", "--seed", "1", "--save", "found");
        assertThat(stress.exit() + stress.at("/failure/verdict") + stress.at("/unconfirmed/verdict"))
                .as(stress.toString())
                .isEqualTo(exit + verify.at("/failure/verdict") + verify.at("/unconfirmed/verdict"));

        ByteArrayOutputStream text = new ByteArrayOutputStream();
        Properties properties = new Properties();
        properties.put("prejudge.root", folder.toString());
        Map<String, Throwable> tests = new TestProject(properties, new PrintStream(text, true, UTF_8)).run();
        assertThat(tests.values().stream().anyMatch(AssertionError.class::isInstance))
                .as(tests.toString())
                .isEqualTo(exit != 0);
        assertThat(text.toString(UTF_8))
                .containsPattern("(?m)^" + (exit == 2 ? "error" : verify.at("/advice")) + " +p: ");
        assertThat(folder.resolve("testdata/p/data/secret")).doesNotExist();
    }
}
