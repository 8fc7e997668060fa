package prejudge.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.Checkout;
import prejudge.literal.Literals;
import prejudge.report.Terminal;

@Tag("slow")
class VerifyTest {
    @TempDir
    Path here;

    private Verify.Result verify(String problem, String solution) throws IOException {
        return Verify.run(
                here,
                Checkout.ROOT,
                problem,
                solution,
                new Terminal(new PrintStream(OutputStream.nullOutputStream()), false));
    }

    @ParameterizedTest
    @CsvSource({
        "awordgame,AWordGame.java,AWordGame.java: no such file",
        "awordgame,'',-Dsolution is empty",
        "'',,-Dproblem is empty",
        "awordgame,Mine,is not a .java file"
    })
    void ourSolutionIsNeverJudgedInPlaceOfTheUsers(String problem, String solution, String message) throws IOException {
        Verify.Result result = verify(problem, solution);
        assertThat(result.failure()).contains(message);
        assertThat(result.checks())
                .singleElement()
                .matches(check -> !check.failure().isEmpty());
    }

    @Test
    void theGateFailsASolutionThatIsSlowWhenItIsRunAgain() throws IOException {
        Files.writeString(here.resolve("1.in"), "");
        Files.writeString(here.resolve("1.ans"), "");
        Files.writeString(here.resolve("problem.yaml"), "limits: {time_limit: 0.5}");
        Files.writeString(
                here.resolve("Main.java"),
                "class Main { public static void main(String[] a) throws Exception { if (!new java.io.File("
                        + Literals.print(here.resolve(".mark").toString()) + ").createNewFile()) while (true) {} } }");
        Verify.Result result = verify(".", "Main.java");
        assertThat(result.checks())
                .extracting(check -> check.failure().isEmpty())
                .containsExactly(true, false);
        assertThat(result.failure()).startsWith("TLE").contains("JMH gate");
    }
}
