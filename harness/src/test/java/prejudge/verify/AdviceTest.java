package prejudge.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import prejudge.fake.FakeTestBase;
import prejudge.grade.CaseResult;
import prejudge.grade.Doubt;
import prejudge.grade.Verdict;
import prejudge.inputs.store.SavedCase;
import prejudge.io.Clipped;
import prejudge.problem.Origin;
import prejudge.run.lang.Finding;

/** The advice as a function of the outcomes. */
class AdviceTest extends FakeTestBase {
    private static final Outcome.Coverage ALL = new Outcome.Coverage(100, 100, true, true);

    private Run run(Verdict verdict, double timeMs) throws IOException {
        return new Run(
                problem().newCase("1", folder, Origin.RANDOM),
                new CaseResult("1", verdict, timeMs, 1, false, "", null, Clipped.EMPTY, null, false));
    }

    private static Outcome outcome(Outcome.Coverage coverage, List<Run> runs, List<Message> messages, Failure failure) {
        return new Outcome("any", "", coverage, runs, List.of(), messages, failure, null);
    }

    private static Outcome covering(Outcome.Coverage coverage) {
        return outcome(coverage, List.of(), List.of(), null);
    }

    private static Outcome saying(Message.Kind kind) {
        return outcome(Outcome.Coverage.NONE, List.of(), List.of(new Message(kind, "text")), null);
    }

    private static Outcome failing(Run run, Doubt doubt) {
        return outcome(
                Outcome.Coverage.NONE,
                List.of(run),
                List.of(),
                new Failure("any", run, doubt, "", null, 0, SavedCase.NOT_WANTED, null));
    }

    private Verification of(Outcome... outcomes) throws IOException {
        return new Verification(problem(), null, null, List.of(outcomes));
    }

    @ParameterizedTest
    @CsvSource({"true,true,passed", "true,false,unchecked", "false,true,unchecked", "false,false,unchecked"})
    void aPassNeedsTheLimitsAndTheAnswersFromAnyTwoChecks(boolean limits, boolean answers, String advice)
            throws IOException {
        assertThat(of(
                                covering(new Outcome.Coverage(1, 0, limits, false)),
                                covering(new Outcome.Coverage(1, 1, false, answers)))
                        .advice())
                .hasToString(advice);
    }

    @ParameterizedTest
    @CsvSource({
        "NOTE,passed,AC",
        "WARNING,passed,AC",
        "GAP,unchecked,AC",
        "ERROR,unchecked,JE",
        "RISK,risky,AC",
        "COMPILE_ERROR,fails,CE"
    })
    void theKindOfAMessageDecides(Message.Kind kind, String advice, Verdict verdict) throws IOException {
        Verification all = of(covering(ALL), saying(kind), saying(kind));
        assertThat(all.advice() + " " + all.verdict() + " " + all.messages(kind))
                .isEqualTo(advice + " " + verdict + " [text]");
    }

    @ParameterizedTest
    @EnumSource(Message.Kind.class)
    void noMessageHidesAFailure(Message.Kind kind) throws IOException {
        assertThat(of(saying(kind), failing(run(Verdict.WA, 1), null), covering(ALL))
                        .advice())
                .isEqualTo(Advice.FAILS);
    }

    @Test
    void aFailureWithADoubtIsARiskAndDoesNotHideACertainOne() throws IOException {
        Outcome doubtful = failing(run(Verdict.WA, 1), new Doubt(Doubt.Kind.UNCHECKED_RULE, ""));
        assertThat(of(covering(ALL), doubtful))
                .extracting(Verification::advice, Verification::verdict)
                .containsExactly(Advice.RISKY, Verdict.RAN);
        assertThat(of(doubtful, failing(run(Verdict.RTE, 1), null)))
                .extracting(Verification::advice, Verification::verdict)
                .containsExactly(Advice.FAILS, Verdict.RTE);
    }

    @Test
    void aFindingIsARiskAndEachLineIsReportedOnce() throws IOException {
        Run passed = run(Verdict.AC, 1);
        Outcome found = failing(
                new Run(passed.test(), passed.result(), List.of(new Finding("overflow", "A.java", 3, "")), null), null);
        Verification all = of(covering(ALL), found, found);
        assertThat(all.advice() + " " + all.verdict() + " " + all.findings().size())
                .isEqualTo("risky AC 1");
    }

    @ParameterizedTest
    @CsvSource({"1000,passed", "1001,risky"})
    void overHalfOfTheTimeLimitIsARisk(double timeMs, String advice) throws IOException {
        assertThat(of(outcome(ALL, List.of(run(Verdict.AC, timeMs)), List.of(), null))
                        .advice())
                .hasToString(advice);
    }

    @Test
    void withSeveralAnswersAndNoCheckerNothingPasses() throws IOException {
        write("problem.yaml", "several_answers: true");
        assertThat(of(covering(ALL)).advice()).isEqualTo(Advice.UNCHECKED);
    }
}
