package prejudge.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static prejudge.fake.FakeRun.crashes;
import static prejudge.fake.FakeRun.exits;
import static prejudge.fake.FakeRun.prints;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import prejudge.app.ChecksTestBase;
import prejudge.grade.CaseResult;
import prejudge.grade.Doubt;
import prejudge.grade.Verdict;
import prejudge.io.Clipped;
import prejudge.io.UserInputException;
import prejudge.problem.TestCase;

class EngineTest extends ChecksTestBase {
    /** A check that is written here needs nothing else to be run and reported. */
    private record Named(String name, Function<Context, Run> find) implements Check {
        @Override
        public Outcome run(Context context) {
            return Outcome.of(this).add(find.apply(context)).build("fine");
        }
    }

    private static Named finding(String name, Verdict verdict) {
        return new Named(
                name,
                context -> new Run(
                        context.problem().cases().get(0),
                        new CaseResult("sample/1", verdict, 1, 1, false, "why", null, Clipped.EMPTY, null, false)));
    }

    @Test
    void itStopsAtACertainFailureAndNamesTheCheck() throws Exception {
        Verification all = verify(
                RIGHT, finding("first", Verdict.AC), finding("second", Verdict.WA), finding("third", Verdict.AC));
        assertThat(all.outcomes()).extracting(Outcome::summary).containsExactly("fine", "");
        assertThat(all.failure().orElseThrow())
                .extracting(Failure::check, Failure::input, Failure::expected)
                .containsExactly("second", "2\n1 5\n", "6\n");
    }

    @Test
    void anErrorIsReportedOnceAndHidesNoFailure() throws Exception {
        Named broken = new Named("broken", context -> {
            throw new UserInputException("fix it");
        });
        Verification all = verify(
                RIGHT,
                broken,
                broken,
                finding("judge", Verdict.JE),
                finding("judge", Verdict.JE),
                finding("last", Verdict.RTE));
        assertThat(all.messages(Message.Kind.ERROR)).containsExactly("fix it", "case sample/1: why");
        assertThat(all.verdict()).isEqualTo(Verdict.RTE);
    }

    @Test
    void aRightSolutionPassesOnlyWithAReference() throws Exception {
        assertThat(verifyAll(RIGHT).advice()).isEqualTo(Advice.UNCHECKED);
        example("data/secret/mine", "1\n7", 7);
        assertThat(verifyAll(RIGHT).advice()).as("one more small case").isEqualTo(Advice.UNCHECKED);
        program("Brute", RIGHT);
        assertThat(verifyAll(RIGHT).advice()).isEqualTo(Advice.PASSED);
    }

    @Test
    void aCertainFailureIsShrunkAndBecomesACase() throws Exception {
        program("Brute", RIGHT);
        Failure failure = verifyAll(rightUnless(ChecksTestBase::hasThree, prints(0)))
                .failure()
                .orElseThrow();
        assertThat(failure)
                .extracting(Failure::check, Failure::input, Failure::expected)
                .containsExactly("random-inputs", "1\n3\n", "3\n");
        assertThat(problem().cases()).extracting(TestCase::name).containsExactly("sample/1", "secret/stress-1");
    }

    @Test
    void aFailureWithADoubtIsShownOnceAndNeverBecomesACase() throws Exception {
        constraints("  ? The sum is prime");
        Verification all = verifyAll(rightUnless(call -> call.numbers()[0] != 2, exits(1)));
        assertThat(all.failures())
                .singleElement()
                .extracting(failure -> failure.doubt().kind())
                .isEqualTo(Doubt.Kind.UNCHECKED_RULE);
        assertThat(all.advice()).isEqualTo(Advice.RISKY);
        assertThat(problem().cases()).hasSize(1);
    }

    @Test
    void anotherRightAnswerIsNeitherAFailureNorSaved() throws Exception {
        constraints("several_answers: true");
        program("Brute", RIGHT);
        assertThat(verifyAll(call -> prints(sum(call) + 1)))
                .extracting(Verification::advice, Verification::verdict)
                .containsExactly(Advice.UNCHECKED, Verdict.RAN);
        assertThat(problem().cases()).hasSize(1);
        assertThat(verifyAll(rightUnless(ChecksTestBase::hasThree, prints(-1)))
                        .failure()
                        .orElseThrow()
                        .input())
                .isEqualTo("1\n3\n");
    }

    @Test
    void aBrokenReferenceIsAnErrorAndTheRandomInputsStillShowACrash() throws Exception {
        program("Brute", rightUnless(call -> call.numbers()[0] == 1, crashes("java.lang.Error")));
        Verification all = verifyAll(rightUnless(call -> call.numbers()[0] == 3 && hasThree(call), exits(1)));
        assertThat(all.messages(Message.Kind.ERROR)).singleElement().asString().contains("Brute.fake crashed");
        assertThat(all.verdict()).isEqualTo(Verdict.RTE);
    }
}
