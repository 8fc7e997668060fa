package prejudge.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static prejudge.fake.FakeRun.ends;
import static prejudge.fake.FakeRun.exits;
import static prejudge.fake.FakeRun.prints;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.fake.FakeRun;
import prejudge.fake.FakeTestBase;
import prejudge.problem.Arena;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.Explainer;
import prejudge.run.lang.Program;
import prejudge.run.process.Execution;
import prejudge.run.process.KillLimits;

class DoubtsTest extends FakeTestBase {
    private CaseResult judge(Problem problem, FakeRun run) throws IOException {
        return Judge.run(session, problem, program("Main", call -> run), Judge.Mode.FRESH, Judge.Listener.NONE)
                .cases()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "several_answers: true|3 3|AC",
                "several_answers: true|1 5|RAN",
                "several_answers: true|-1|WA",
                "several_answers: true|''|WA",
                "several_answers: false|1 5|WA",
                "name: plain|1 5|WA",
                "checker: Checker.java|1 5|RAN",
                "checker: Checker.java|NO|WA",
                "'{checker: Checker.java, several_answers: false}'|1 5|WA"
            })
    void anotherAnswerIsNotCheckedUnlessItIsCertainlyWrong(String yaml, String output, Verdict verdict)
            throws IOException {
        write("problem.yaml", yaml);
        write("Checker.java", Program.THROW_UNFILLED);
        example("1", 6, "3 3");
        CaseResult result = judge(problem(), prints(output));
        assertThat(result.verdict()).isEqualTo(verdict);
        assertThat(result.message().contains("several answers are right; to check it"))
                .isEqualTo(verdict == Verdict.RAN);
    }

    @Test
    void anOldAnswerGivesNoWrongAnswerButHidesNoCrash() throws IOException {
        example("1", 6, 3);
        Problem old = problem().withCases(List.of(problem().cases().get(0).withOldAnswer()));
        assertThat(judge(old, prints(4)))
                .extracting(CaseResult::verdict, result -> result.doubt().kind())
                .containsExactly(Verdict.RAN, Doubt.Kind.OLD_ANSWER);
        assertThat(judge(old, exits(1)).verdict()).isEqualTo(Verdict.RTE);
    }

    @ParameterizedTest
    @CsvSource({
        "EXTREME,crash,true,UNCHECKED_RULE",
        "RANDOM,crash,true,UNCHECKED_RULE",
        "RANDOM,crash,false,",
        "RANDOM_FROM_GENERATOR,crash,true,",
        "SAMPLE,crash,true,",
        "EXTREME,long output,false,NO_ANSWER",
        "RANDOM,long output,false,",
        "RANDOM,thread after output,false,NO_ANSWER",
        "RANDOM,thread before output,false,",
        "STORED,thread after output,false,"
    })
    void aFailureHasADoubtOnlyOnAGeneratedInput(
            Origin origin, String behaviour, boolean hasUncheckedRule, Doubt.Kind kind) throws IOException {
        FakeRun run = switch (behaviour) {
            case "crash" -> exits(1);
            case "long output" -> ends(Execution.Ending.OUTPUT_LIMIT);
            case "thread after output" -> prints(1).withThreadTrace("java.lang.Error");
            default -> prints("").withThreadTrace("java.lang.Error");
        };
        TestCase test = problem().newCase("1", write("input", "1"), origin);
        CaseResult result = judge(problem().withCases(List.of(test)), run);
        Doubt doubt = Doubts.aboutFailure(
                Arena.CODEFORCES, test, result, hasUncheckedRule ? List.of("? It is odd") : List.of());
        assertThat(result.verdict().isFailure()).isTrue();
        assertThat(doubt == null ? null : doubt.kind()).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({"2100,0,TLE", "2100,50,TLE", "2100,500,JE", "1900,500,AC"})
    void aTimeThatABusyMachineMayExplainGivesNoVerdict(double timeMs, double possibleWaitMs, Verdict verdict)
            throws IOException {
        Execution run = new Execution(
                Execution.Ending.EXITED, 0, timeMs, possibleWaitMs, 1, "", "", null, new long[0], folder, folder);
        Verdicts.Decision decision =
                new Verdicts(problem(), new Explainer() {}).onRun(run, KillLimits.ofArena(problem()));
        assertThat(decision == null ? Verdict.AC : decision.verdict()).isEqualTo(verdict);
    }
}
