package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Every test of a subclass runs twice: with fresh JVMs, and with {@code --fast}. The first case is 1 + 2 = 3. */
@Tag("slow")
@ParameterizedClass(name = "fast={0}")
@ValueSource(booleans = {false, true})
abstract class BothModes extends CliTestBase {
    @Parameter
    boolean fast;

    @BeforeEach
    void firstCase() throws IOException {
        example("1", "1 2", "3");
    }

    @Override
    Outcome run(String... flags) {
        return super.run(Stream.concat(Stream.of(flags), fast ? Stream.of("--fast") : Stream.empty())
                .toArray(String[]::new));
    }

    Outcome runMain(String body, String... flags) throws IOException {
        program("Main", body);
        return run(flags);
    }

    Outcome runMethod(String signature, String body) throws IOException {
        write(
                "Main.java",
                IMPORTS + "public class Main { static int count; public " + signature + " {\n" + body + "\n} }");
        return run("--method", signature);
    }

    /** Under {@code --fast} only the slowest case is run again fresh, so with three, two verdicts are the warm JVM's. */
    void threeCases() throws IOException {
        example("2", "1 2", "3");
        example("3", "1 2", "3");
    }

    void assertWarmIfFast(Outcome outcome) {
        assertThat(outcome.passes().json().findValues("warm").stream().filter(JsonNode::asBoolean))
                .as(outcome.out())
                .hasSize(fast ? 2 : 0);
    }
}
