package prejudge.report;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.app.Progress;
import prejudge.bench.Bench;
import prejudge.fuzz.CasePlan;
import prejudge.io.UserInputException;
import prejudge.judge.CaseResult;
import prejudge.judge.ProblemVerifier;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;

/** Shows the progress of a command as text. */
public final class ProgressText implements Progress {
    private final Terminal out;
    private final Terminal errors;
    private final boolean showPasses;
    private RunText run;

    /** @param showPasses whether a case with the verdict AC gets a line */
    public ProgressText(Terminal out, Terminal errors, boolean showPasses) {
        this.out = out;
        this.errors = errors;
        this.showPasses = showPasses;
        run = new RunText(out);
    }

    @Override
    public void started(Problem problem, @Nullable Path solution) {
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
    }

    @Override
    public void benchmarked(Bench.Result bench) {
        new ToolText(out).bench(bench);
    }

    @Override
    public void checked(ProblemVerifier.Item item) {
        new ToolText(out).checked(item);
    }

    @Override
    public void checked(ProblemVerifier.Result result) {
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
