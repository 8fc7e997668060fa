package prejudge.verify;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import prejudge.constraints.Constraints;
import prejudge.constraints.edit.InputShrinker;
import prejudge.constraints.input.Violation;
import prejudge.constraints.plan.Stuck;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.CaseRunner;
import prejudge.grade.Verdict;
import prejudge.inputs.Answer;
import prejudge.inputs.DrawShrinker;
import prejudge.inputs.Jury;
import prejudge.inputs.NewInput;
import prejudge.inputs.Wait;
import prejudge.io.Countdown;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Finding;
import prejudge.tools.sanitize.Sanitizer;

/** Looks for a smaller input that gets the same verdict as a failed run, or a finding on the same line. */
final class Shrinking {
    private static final Allowance QUICK = new Allowance(2, 4, 0);
    private static final double FULL_SECONDS = 30;
    private static final int FULL_TIME_LIMITS = 15;
    private static final int MAX_INPUT_BYTES = 32 << 20;

    /** A slow input is shrunk against a higher time limit, so that the result is clearly too slow. */
    private static final double TIME_LIMIT_FACTOR = 1.2;

    private final Context context;
    private final Problem problem;
    private final Run first;
    private final Countdown time;

    Shrinking(Context context, Run first, double secondsLeft) {
        this.context = context;
        this.first = first;
        problem = context.problem();
        time = new Countdown(
                context.budget().shrinking() == Budget.Shrinking.FULL
                        ? Math.max(
                                FULL_SECONDS,
                                FULL_TIME_LIMITS * problem.limits().seconds())
                        : QUICK.secondsIf(secondsLeft));
    }

    /** The first run, unless a smaller input fails in the same way in a fresh process. */
    Run smallest() throws IOException, CompileError {
        if (!isWorthTrying()) {
            return first;
        }
        NewInput start = first.generated() != null ? first.generated() : NewInput.read(first.test());
        NewInput smallest = first.verdict().isFailure() ? withSameVerdict(start) : withSameFinding(start);
        if (time.isOver()) {
            note("shrinking ran out of time, so a smaller input may exist");
        }
        if (smallest == start) {
            return first;
        }
        Jury jury = context.inputs().jury();
        NewInput answered = jury.answeredIfPossible(smallest, referenceWait(), "the shrunk input", this::note);
        TestCase test = jury.lastingCopy(jury.caseToJudge(answered));
        CaseResult result = context.runners().judge().judgeAlone(test);
        if (first.verdict().isFailure()) {
            Run run = new Run(test, result, List.of(), answered);
            boolean isAlike = result.verdict() == first.verdict()
                    && new MissingAnswers(context).whyFailureProvesNothing(run).isEmpty();
            return isAlike ? run : first;
        }
        List<Finding> findings =
                context.runners().requireSanitizer().check(test).findings();
        return hasSameLine(findings) && result.verdict() != Verdict.JE
                ? new Run(test, result, findings, answered)
                : first;
    }

    /** A wrong answer is shown with the right one, and the reference has answered that input before. */
    private Wait referenceWait() {
        return context.budget().shrinking() == Budget.Shrinking.FULL || dependsOnAnswer()
                ? Wait.USUAL
                : context.budget().referenceWait();
    }

    private boolean dependsOnAnswer() {
        return first.verdict() == Verdict.WA && first.test().answer() != null;
    }

    private boolean isWorthTrying() throws IOException {
        if (first.origin() == Origin.JOINED) {
            return false;
        }
        // With no answer, a long output may be right, and so may the output for a smaller input.
        boolean mayBeLongAnswer =
                first.verdict() == Verdict.OLE && first.origin().isLarge();
        if (mayBeLongAnswer || Files.size(first.test().input()) > MAX_INPUT_BYTES) {
            return false;
        }
        return switch (context.budget().shrinking()) {
            case NONE -> false;
            case QUICK ->
                first.verdict() != Verdict.TLE
                        && (first.origin().isGenerated() || !first.test().isSmall());
            case FULL -> true;
        };
    }

    private NewInput withSameFinding(NewInput start) throws IOException, CompileError {
        Sanitizer sanitizer = context.runners().requireSanitizer();
        Jury jury = context.inputs().jury();
        return shrink(
                start, input -> hasSameLine(sanitizer.check(jury.caseOf(input)).findings()));
    }

    private boolean hasSameLine(List<Finding> findings) {
        return findings.stream()
                .anyMatch(finding ->
                        finding.place().equals(first.findings().get(0).place()));
    }

    private NewInput withSameVerdict(NewInput start) throws IOException, CompileError {
        Jury jury = context.inputs().jury();
        if (dependsOnAnswer() && start.draws().length == 0 && jury.reference().isEmpty() && !jury.usesCheckerOnly()) {
            note(
                    "the input cannot be shrunk, because no reference gives the answers to smaller ones; give --reference FILE");
            return start;
        }
        Problem relaxed = problem.withTimeLimit(problem.limits().seconds() * TIME_LIMIT_FACTOR);
        try (CaseJudge judge =
                new CaseJudge(context.session(), relaxed, context.runners().program())) {
            CaseRunner runner = context.runners().quickest(judge);
            return shrink(start, input -> getsSameVerdict(input, judge, runner));
        }
    }

    /** The reference is asked only if the verdict depends on the answer. False if it cannot give one. */
    private boolean getsSameVerdict(NewInput input, CaseJudge judge, CaseRunner runner) throws IOException {
        Jury jury = context.inputs().jury();
        if (!dependsOnAnswer() && !problem.style().isInteractive()) {
            CaseResult result = judge.judge(jury.caseToJudge(input), runner);
            if (!result.needsAnswer()) {
                return result.verdict() == first.verdict();
            }
        }
        Answer answer = jury.answer(
                input, input.draws().length > 0 ? Wait.USUAL : context.budget().referenceWait());
        return !answer.hasFailed()
                && judge.judge(jury.caseToJudge(input.with(answer)), runner).verdict() == first.verdict();
    }

    /** An input is made smaller by the draws of its generator, or as a value that the constraints describe. */
    private NewInput shrink(NewInput start, DrawShrinker.Oracle failsAlike) throws IOException {
        DrawShrinker.Oracle isKept = input -> {
            boolean fails = failsAlike.fails(input)
                    && context.inputs().jury().validate(input).isValid();
            if (fails) {
                context.listener().counted(input.input().length(), "characters in the smallest failing input so far");
            }
            return fails;
        };
        if (start.generator() == null || start.draws().length == 0) {
            return asValue(start, isKept);
        }
        note("a failure was found; looking for a smaller input");
        return new DrawShrinker(start, start.generator(), isKept, time).shrink();
    }

    private NewInput asValue(NewInput start, DrawShrinker.Oracle isKept) throws IOException {
        Constraints constraints = problem.constraints();
        if (constraints == null) {
            note("the input cannot be shrunk, because problem.yaml has no constraints");
            return start;
        }
        if (!first.origin().isFromConstraints()
                && !context.inputs().validators().unchecked().isEmpty()) {
            note("the input is not shrunk, because a smaller one may break a ? line");
            return start;
        }
        try {
            InputShrinker shrinker = new InputShrinker(
                    constraints.generator().until(time::isOver),
                    constraints.parse(start.input()).input(),
                    new InputShrinker.Judge() {
                        @Override
                        public boolean fails(String input) throws IOException {
                            return isKept.fails(NewInput.of(input));
                        }

                        @Override
                        public boolean isOutOfTime() {
                            return time.isOver();
                        }
                    });
            note("a failure was found; looking for a smaller input");
            return shrinker.shrink().map(NewInput::of).orElse(start);
        } catch (Stuck | Violation e) {
            note("the input cannot be shrunk: " + e.getMessage());
            return start;
        }
    }

    private void note(String text) {
        context.listener().noted(text);
    }
}
