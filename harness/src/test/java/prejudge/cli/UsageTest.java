package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest extends CliTestBase {
    @ParameterizedTest
    @ValueSource(
            strings = {"run", "exec", "profile", "check", "gen", "bench", "stress", "hunt", "new", "listen", "paste"})
    void everyCommandHasHelpAndRefusesAnUnknownFlag(String command) {
        assertThat(judge(command, "--help").out()).contains("Usage: judge " + command, "--json");
        judge(command, "x", "--json", "--bogus").is(2, "JE", "see judge " + command + " --help");
    }

    @Test
    void aMissingSolutionIsRefused() {
        judge("run", "Missing.java").isRefused("Missing.java: no such file");
    }

    @Test
    void aFolderWithNoProblemIsRefused() {
        judge("run").isRefused("no problem found in this folder");
    }

    @Test
    void aNegativeTimeLimitIsRefused() throws IOException {
        program("Main", SUM);
        example("1", "1 2", "3");
        run("--time-limit", "-1")
                .isRefused("--time-limit: '-1' is not valid; give a number from 0.001 to 600 (seconds)");
    }

    @Test
    void aReportDoesNotOverwriteAnotherKindOfFile() throws IOException {
        program("Main", SUM);
        example("1", "1 2", "3");
        run("--report", "Main.java").isRefused("exists and is not a report");
    }

    @Test
    void completionKnowsTheCommandsAndTheirFlags() {
        assertThat(judge("completion").out()).contains("stress", "--watch", "complete -F");
    }
}
