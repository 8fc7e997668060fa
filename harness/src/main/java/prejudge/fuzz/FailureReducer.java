package prejudge.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import prejudge.cases.GeneratedCases;
import prejudge.cases.GeneratedInput;
import prejudge.cases.SavedCase;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.judge.CaseJudge;
import prejudge.judge.CaseResult;
import prejudge.judge.CaseRunner;
import prejudge.judge.Verdict;
import prejudge.lang.Finding;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;

/** Shrinks the input that ended a stress test, and saves it. */
final class FailureReducer {
    private static final double SHRINK_SECONDS = 30;
    private static final int SHOWN_CHARS = 1 << 20;

    /** A slow input is shrunk against a higher time limit, so that the result is clearly too slow. */
    private static final double SHRINK_TIME_FACTOR = 1.2;

    private final Search search;
    private final StressTools tools;
    private final GeneratedCases cases;
    private final Generator generator;
    private final MissingAnswers missing;
    private final Consumer<String> warnings;

    FailureReducer(Search search, StressTools tools, MissingAnswers missing, Consumer<String> warnings) {
        this.missing = missing;
        this.search = search;
        this.tools = tools;
        this.warnings = warnings;
        cases = tools.cases();
        generator = tools.generator();
    }

    /** What was seen is reported, unless a smaller input gets the same verdict, or a finding on the same line. */
    Stress.Failure reduce(GeneratedInput first, CaseResult firstResult, List<Finding> firstFindings)
            throws IOException {
        Optional<String> validationError = cases.validationError(first);
        if (validationError.isPresent()) {
            throw generator.error("made an invalid input, so nothing is saved; fix it. " + validationError.get());
        }
        GeneratedInput smallest = firstFindings.isEmpty()
                ? shrinkFailure(first, firstResult.verdict())
                : shrink(
                        first,
                        generated -> hasSameLine(tools.findingsOn(cases.writeFiles(generated)), firstFindings.get(0)));
        if (smallest != first) {
            TestCase test = cases.writeFilesToJudge(
                    cases.answeredIfPossible(smallest, search.referenceSeconds(), "the shrunk input", warnings));
            CaseResult result = tools.judge().judge(test, null);
            List<Finding> findings = findingsOn(test, result);
            if (firstFindings.isEmpty()
                    ? result.verdict() == firstResult.verdict()
                    : hasSameLine(findings, firstFindings.get(0))) {
                return keep(test, result, findings, first);
            }
        }
        TestCase test = cases.writeFilesToJudge(first);
        return keep(test, firstResult, firstFindings.isEmpty() ? findingsOn(test, firstResult) : firstFindings, first);
    }

    private List<Finding> findingsOn(TestCase test, CaseResult result) throws IOException {
        return result.verdict() == Verdict.JE ? List.of() : tools.findingsOn(test);
    }

    private static boolean hasSameLine(List<Finding> findings, Finding wanted) {
        return findings.stream().anyMatch(each -> each.file().equals(wanted.file()) && each.line() == wanted.line());
    }

    private GeneratedInput shrinkFailure(GeneratedInput first, Verdict verdict) throws IOException {
        Problem relaxed =
                search.problem().withTimeLimit(search.problem().limits().seconds() * SHRINK_TIME_FACTOR, "");
        try (CaseJudge judge = new CaseJudge(tools.session(), relaxed, tools.program())) {
            CaseRunner warm = tools.warmRunner(judge);
            boolean needsAnswer = verdict == Verdict.WA || relaxed.style().isInteractive();
            return shrink(first, generated -> {
                CaseResult result = judgeWithAnswerIfNeeded(judge, warm, generated, needsAnswer);
                return result != null && result.verdict() == verdict;
            });
        }
    }

    private GeneratedInput shrink(GeneratedInput first, Shrinker.Oracle failsAlike) throws IOException {
        Countdown time = new Countdown(
                Math.max(SHRINK_SECONDS, 15 * search.problem().limits().seconds()));
        if (generator.isDrawn()) {
            search.progress().noted("a failure was found; looking for a smaller input");
        }
        Shrinker.Oracle isKept = generated ->
                failsAlike.fails(generated) && cases.validationError(generated).isEmpty();
        GeneratedInput smallest = new Shrinker(first, generator, isKept, time, search.progress()).shrink();
        if (time.isOver()) {
            search.progress().noted("shrinking ran out of time, so a smaller input may exist");
        }
        return smallest;
    }

    /** Returns null if the answer is needed and the reference cannot give it. */
    private @Nullable CaseResult judgeWithAnswerIfNeeded(
            CaseJudge judge, @Nullable CaseRunner warm, GeneratedInput generated, boolean needed) throws IOException {
        CaseResult result = needed ? null : judge.judge(cases.writeFilesToJudge(generated), warm);
        if (result != null && !result.needsAnswer()) {
            return result;
        }
        try {
            return judge.judge(cases.writeFilesToJudge(cases.answered(generated, search.referenceSeconds())), warm);
        } catch (UserInputException e) {
            return null;
        }
    }

    /** A case that passes and has no answer would fail the next {@code mvn verify}, so it does not go among the cases. */
    private Stress.Failure keep(TestCase test, CaseResult result, List<Finding> findings, GeneratedInput first)
            throws IOException {
        missing.requireNotTheCause(test, result);
        Path answer = test.answer();
        boolean worthJudging = generator.unchecked().isEmpty() && result.verdict() != Verdict.RAN;
        return new Stress.Failure(
                tools.judge().explain(test, result, true),
                findings,
                TextFiles.head(test.input(), SHOWN_CHARS),
                answer == null ? null : TextFiles.head(answer, SHOWN_CHARS),
                first.input().length(),
                SavedCase.save(tools.session(), search.caseFolder(), test, "stress", worthJudging, search.saveAdvice()),
                generator.unchecked());
    }
}
