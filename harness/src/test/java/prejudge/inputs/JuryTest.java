package prejudge.inputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static prejudge.fake.FakeRun.crashes;
import static prejudge.fake.FakeRun.ends;
import static prejudge.fake.FakeRun.exits;
import static prejudge.fake.FakeRun.prints;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import prejudge.fake.FakeRun;
import prejudge.fake.FakeTestBase;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Execution;

class JuryTest extends FakeTestBase {
    private static final NewInput INPUT = NewInput.of("7");

    private Jury jury() throws IOException {
        return new Jury(session, problem(), program("Main", call -> prints(0)));
    }

    static Stream<Arguments> runs() {
        return Stream.of(
                Arguments.of(prints(8), Answer.Answered.class),
                Arguments.of(ends(Execution.Ending.WALL_TIME_LIMIT), Answer.TooSlow.class),
                Arguments.of(ends(Execution.Ending.OUT_OF_MEMORY), Answer.TooSlow.class),
                Arguments.of(crashes("java.lang.Error"), Answer.Crashed.class),
                Arguments.of(exits(1), Answer.Crashed.class),
                Arguments.of(prints(8).withThreadTrace("java.lang.Error"), Answer.Crashed.class));
    }

    @ParameterizedTest
    @MethodSource("runs")
    void eachRunOfTheReferenceIsAResult(FakeRun run, Class<?> result) throws IOException {
        program("Brute", call -> run);
        assertThat(jury().answer(INPUT, Wait.SHORT)).isInstanceOf(result);
    }

    @ParameterizedTest
    @CsvSource({"SHORT,3.0", "USUAL,10.0", "LONG,120.0"})
    void theReferenceGetsTheTimeOfTheWait(Wait wait, String seconds) throws IOException {
        program("Brute", call -> prints(call.limits().wallSeconds()));
        assertThat(jury().answer(INPUT, wait)).isEqualTo(new Answer.Answered(seconds + "\n"));
    }

    @Test
    void withNoSolutionABruteForceInTheProblemsFolderIsTheReference() throws IOException {
        SourceCode brute = program("Brute", call -> prints(0));
        assertThat(new Jury(session, problem(), null).reference()).contains(brute.path());
    }

    @Test
    void aCopyOfTheSolutionIsNoReference() throws IOException {
        SourceCode solution = program("Main", call -> prints(0));
        write("Brute.fake", solution.mainText());
        Jury jury = new Jury(session, problem(), solution);
        assertThat(jury.answer(INPUT, Wait.SHORT)).isEqualTo(new Answer.NoReference());
        assertThat(jury.referenceNote().orElseThrow()).contains("the same code as the solution");
    }

    @Test
    void aBruteForceThatFailsASampleIsAnError() throws IOException {
        example("sample-1", 1, 1);
        program("Brute", call -> prints(2));
        assertThatThrownBy(jury()::requireUsable).hasMessageContaining("gets WA on case sample-1");
    }

    static Stream<Arguments> validators() {
        return Stream.of(
                Arguments.of(exits(42), Validity.Status.VALID),
                Arguments.of(exits(43), Validity.Status.INVALID),
                Arguments.of(ends(Execution.Ending.WALL_TIME_LIMIT), Validity.Status.UNKNOWN));
    }

    @ParameterizedTest
    @MethodSource("validators")
    void eachRunOfAValidatorIsAResult(FakeRun run, Validity.Status status) throws IOException {
        program("input_validators/v", call -> run);
        assertThat(jury().validate(INPUT).status()).isEqualTo(status);
    }

    @Test
    void theConstraintsStillRejectIfAValidatorDoesNotCompile() throws IOException {
        write("problem.yaml", "input: n\nconstraints: 1 <= n <= 7");
        write("input_validators/V.java", "class V {");
        assertThat(jury().validate(INPUT).status()).isEqualTo(Validity.Status.UNKNOWN);
        assertThat(jury().validate(NewInput.of("8")).status()).isEqualTo(Validity.Status.INVALID);
        assertThatThrownBy(jury()::requireUsable).hasMessageContaining("does not compile");
    }
}
