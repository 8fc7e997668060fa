package prejudge.report;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.app.Progress;
import prejudge.grade.CaseResult;
import prejudge.grade.Headroom;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.verify.Message;
import prejudge.verify.Outcome;
import prejudge.verify.Run;
import prejudge.verify.Verification;

/** The output of {@code verify}: one line for each check as it ends, and then the advice. */
public final class VerifyText implements Progress {
    private final Terminal out;
    private final Terminal errors;
    private final Runnable onStep;
    private String step = "";

    /** {@code onStep} is called often, and may throw to stop the run. */
    public VerifyText(Terminal out, Terminal errors, Runnable onStep) {
        this.out = out;
        this.errors = errors;
        this.onStep = onStep;
    }

    @Override
    public void started(Problem problem, @Nullable Path solution) {
        new RunText(out).printHeader(problem, UserInputException.show(requireNonNull(solution)));
    }

    @Override
    public void working(String name) {
        step = name;
        onStep.run();
        out.statusNow(name);
    }

    @Override
    public void counted(long count, String what) {
        onStep.run();
        out.status(step + ": ", count, what);
    }

    @Override
    public void found(CaseResult failure) {
        out.line(out.verdict(failure.verdict()) + "   on " + Formats.oneLine(failure.place()));
    }

    @Override
    public void ended(Problem problem, Outcome outcome) {
        if (outcome.summary().isEmpty()) {
            return;
        }
        List<CaseResult> results = outcome.runs().stream().map(Run::result).toList();
        boolean showsUsage = outcome.coverage().hasLimits() && !results.isEmpty();
        out.line(out.paint("1;32", "ok") + "    " + Formats.oneLine(outcome.summary())
                + (showsUsage ? "; " + Formats.usage(Headroom.of(problem, results)) : ""));
    }

    @Override
    public void verified(Verification verification) {
        verification.messages(Message.Kind.ERROR).forEach(this::refused);
        AdviceText text = new AdviceText(out, verification);
        text.remarks(List.of());
        text.findingsAndFailure();
        text.advice();
        text.nextStep();
    }

    @Override
    public void refused(String message) {
        errors.say("judge: " + message);
    }
}
