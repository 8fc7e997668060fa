package prejudge.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import prejudge.cases.Answer;
import prejudge.cases.CaseStore;
import prejudge.cases.InputJury;
import prejudge.cases.NewInput;
import prejudge.cases.Wait;
import prejudge.io.TextFiles;
import prejudge.judge.CaseJudge;
import prejudge.judge.CaseResult;
import prejudge.judge.CaseRunner;
import prejudge.judge.Verdict;
import prejudge.lang.Finding;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;

/** Shrinks the input that ended a stress test, and saves it. */
final class FailureReducer {
    private static final double SHRINK_SECONDS = 30;
    private static final int SHOWN_CHARS = 1 << 20;

    /** A slow input is shrunk against a higher time limit, so that the result is clearly too slow. */
    private static final double SHRINK_TIME_FACTOR = 1.2;

    private final Search search;
    private final SearchTools tools;
    private final Stress stress;
    private final InputJury jury;
    private final Generator generator;
    private final MissingAnswers missing;
    private final Consumer<String> warnings;

    FailureReducer(SearchTools tools, Stress stress, MissingAnswers missing, Consumer<String> warnings) {
        this.missing = missing;
        this.stress = stress;
        this.tools = tools;
        this.warnings = warnings;
        search = tools.search();
        jury = tools.jury();
        generator = tools.generator();
    }

    /** What was seen is reported, unless a smaller input gets the same verdict, or a finding on the same line. */
    Stress.Failure reduce(NewInput first, CaseResult firstResult, List<Finding> firstFindings) throws IOException {
        tools.requireValid(first);
        NewInput smallest = firstFindings.isEmpty()
                ? shrinkFailure(first, firstResult.verdict())
                : shrink(
                        first,
                        generated -> hasSameLine(stress.findingsOn(jury.caseOf(generated)), firstFindings.get(0)));
        if (smallest != first) {
            TestCase test =
                    jury.caseToJudge(jury.answeredIfPossible(smallest, Wait.USUAL, "the shrunk input", warnings));
            CaseResult result = tools.judge().judgeAlone(test);
            List<Finding> findings = findingsOn(test, result);
            if (firstFindings.isEmpty()
                    ? result.verdict() == firstResult.verdict()
                    : hasSameLine(findings, firstFindings.get(0))) {
                return keep(test, result, findings, first);
            }
        }
        TestCase test = jury.caseToJudge(first);
        return keep(test, firstResult, firstFindings.isEmpty() ? findingsOn(test, firstResult) : firstFindings, first);
    }

    private List<Finding> findingsOn(TestCase test, CaseResult result) throws IOException {
        return result.verdict() == Verdict.JE ? List.of() : stress.findingsOn(test);
    }

    private static boolean hasSameLine(List<Finding> findings, Finding wanted) {
        return findings.stream().anyMatch(each -> each.file().equals(wanted.file()) && each.line() == wanted.line());
    }

    private NewInput shrinkFailure(NewInput first, Verdict verdict) throws IOException {
        Problem relaxed =
                search.problem().withTimeLimit(search.problem().limits().seconds() * SHRINK_TIME_FACTOR);
        try (CaseJudge judge = new CaseJudge(tools.session(), relaxed, tools.program())) {
            CaseRunner runner = stress.quickestRunner(judge);
            return shrink(first, generated -> gets(verdict, generated, judge, runner));
        }
    }

    private NewInput shrink(NewInput first, Shrinker.Oracle failsAlike) throws IOException {
        Countdown time = new Countdown(
                Math.max(SHRINK_SECONDS, 15 * search.problem().limits().seconds()));
        if (generator.isDrawn()) {
            search.progress().noted("a failure was found; looking for a smaller input");
        }
        Shrinker.Oracle isKept = generated ->
                failsAlike.fails(generated) && jury.validate(generated).isValid();
        NewInput smallest = new Shrinker(first, generator, isKept, time, search.progress()).shrink();
        if (time.isOver()) {
            search.progress().noted("shrinking ran out of time, so a smaller input may exist");
        }
        return smallest;
    }

    /** The reference is asked only if the verdict depends on the answer. False if it cannot give one. */
    private boolean gets(Verdict verdict, NewInput input, CaseJudge judge, CaseRunner runner) throws IOException {
        if (verdict != Verdict.WA && !search.problem().style().isInteractive()) {
            CaseResult result = judge.judge(jury.caseToJudge(input), runner);
            if (!result.needsAnswer()) {
                return result.verdict() == verdict;
            }
        }
        Answer answer = jury.answer(input, Wait.USUAL);
        return !answer.hasFailed()
                && judge.judge(jury.caseToJudge(input.with(answer)), runner).verdict() == verdict;
    }

    /** A case that passes and has no answer would fail the next {@code mvn verify}, so it does not go among the cases. */
    private Stress.Failure keep(TestCase test, CaseResult result, List<Finding> findings, NewInput first)
            throws IOException {
        missing.requireNotTheCause(test, result);
        Path answer = test.answer();
        boolean worthJudging = generator.unchecked().isEmpty() && result.verdict() != Verdict.RAN;
        return new Stress.Failure(
                tools.judge().explain(test, result, CaseJudge.Reruns.ALL),
                findings,
                TextFiles.head(test.input(), SHOWN_CHARS),
                answer == null ? null : TextFiles.head(answer, SHOWN_CHARS),
                first.input().length(),
                search.store()
                        .save(new CaseStore.Request(
                                test, Origin.STRESS, CaseStore.REFERENCE, worthJudging, search.saveAdvice())),
                generator.unchecked());
    }
}
