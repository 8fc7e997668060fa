package prejudge.report;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.app.Progress;
import prejudge.diagnose.Findings;
import prejudge.fuzz.CasePlan;
import prejudge.io.UserInputException;
import prejudge.judge.CaseResult;
import prejudge.judge.ProblemCheck;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;

/** Shows the progress of a command as text. */
public final class ProgressText implements Progress {
    private final Terminal out;
    private final Terminal errors;
    private final boolean showPasses;
    private final @Nullable ProfileHint hint;
    private RunText run;
    private @Nullable Path solution;

    /**
     * @param showPasses whether a case with the verdict AC gets a line
     * @param hint null if a slow case should get no {@code profile} command
     */
    public ProgressText(Terminal out, Terminal errors, boolean showPasses, @Nullable ProfileHint hint) {
        this.hint = hint;
        this.out = out;
        this.errors = errors;
        this.showPasses = showPasses;
        run = new RunText(out);
    }

    @Override
    public void started(Problem problem, @Nullable Path solution) {
        this.solution = solution;
        run = new RunText(out);
        run.printHeader(problem, solution == null ? "check" : UserInputException.show(solution));
    }

    @Override
    public void warned(String warning) {
        out.warn(warning);
    }

    @Override
    public void noted(String note) {
        out.note(note);
    }

    @Override
    public void counted(long count, String what) {
        out.status(count, what);
    }

    @Override
    public void judged(CaseResult result) {
        if (showPasses || result.verdict() != Verdict.AC) {
            run.judged(result);
        }
    }

    @Override
    public void retimed(CaseResult result) {
        run.retimed(result);
    }

    @Override
    public void finished(RunResult result) {
        run.ended(result);
        if (hint != null && solution != null) {
            hint.print(out, solution, result);
        }
    }

    @Override
    public void sanitized(Findings findings) {
        show(out, findings);
    }

    static void show(Terminal out, Findings findings) {
        findings.items().forEach(item -> out.warn(Formats.finding(item)));
        findings.notes().forEach(out::note);
        if (findings.items().isEmpty()) {
            out.say("The sanitizer found nothing.");
        } else if (findings.items().get(0).finding().file().endsWith(".java")) {
            out.note("if a line is meant to do that, add the comment // overflow ok");
        }
    }

    @Override
    public void checked(ProblemCheck.Item item) {
        new ToolText(out).checked(item);
    }

    @Override
    public void checked(ProblemCheck.Result result) {
        new ToolText(out).checked(result);
    }

    @Override
    public void generated(String problem, List<CasePlan.Case> cases) {
        new ToolText(out).generated(problem, cases);
    }

    @Override
    public void refused(String message) {
        errors.say("judge: " + message);
    }
}
