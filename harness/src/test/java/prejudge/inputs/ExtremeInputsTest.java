package prejudge.inputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import prejudge.fake.FakeTestBase;
import prejudge.io.Countdown;
import prejudge.problem.Origin;
import prejudge.problem.TestCase;

class ExtremeInputsTest extends FakeTestBase {
    private ExtremeInputs extremes(String rule) throws IOException {
        write("problem.yaml", "input: n\nconstraints: " + rule);
        try (Validators validators = new Validators(session, problem()).requireUsable()) {
            return ExtremeMaker.inputsOf(session, problem(), validators, Kept.NOTHING, Countdown.ENDLESS)
                    .makeAll();
        }
    }

    @Test
    void eachInputIsThereOnceAndKnowsItsOrigin() throws IOException {
        List<TestCase> cases = extremes("3 <= n <= 4").cases();
        assertThat(cases).extracting(test -> Files.readString(test.input())).containsExactlyInAnyOrder("3\n", "4\n");
        assertThat(cases).extracting(TestCase::origin).containsOnly(Origin.EXTREME);
    }

    @Test
    void aMissingBoundIsAResultUntilTheInputsAreRequired() throws IOException {
        ExtremeInputs none = extremes("3 <= n");
        assertThat(none.notes()).singleElement().asString().contains("has no upper bound");
        assertThatThrownBy(none::require).hasMessageContaining("has no upper bound");
    }

    @Test
    void nothingIsGeneratedWhileACaseBreaksTheConstraints() throws IOException {
        example("1", 9, 0);
        assertThat(extremes("3 <= n <= 4").obstacle().orElseThrow()).contains("a case breaks the constraints");
    }

    @Test
    void aValidatorThatDoesNotCompileIsAnErrorEvenWithUncheckedRules() throws IOException {
        write("input_validators/V.java", "class V {");
        assertThatThrownBy(() -> extremes("['3 <= n <= 4', '? n is odd']")).hasMessageContaining("does not compile");
    }
}
