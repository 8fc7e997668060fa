package prejudge.report;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.app.Progress;
import prejudge.grade.CaseResult;
import prejudge.grade.RunResult;
import prejudge.inputs.store.GeneratedCase;
import prejudge.io.UserInputException;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.run.lang.Language;
import prejudge.run.lang.Languages;
import prejudge.tools.problem.ProblemValidation;
import prejudge.tools.sanitize.Findings;

/** Shows the progress of a command as text. */
public final class ProgressText implements Progress {
    private final Terminal out;
    private final Terminal errors;

    private @Nullable ProfileHint hint;
    private RunText run;
    private @Nullable Path solution;

    public ProgressText(Terminal out, Terminal errors) {
        this.out = out;
        this.errors = errors;
        run = new RunText(out);
    }

    /** A slow case then gets a {@code profile} command, and a pass on the samples alone names {@code verify}. */
    public ProgressText withHint(ProfileHint profileHint) {
        hint = profileHint;
        return this;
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
        out.status("", count, what);
    }

    @Override
    public void found(CaseResult failure) {
        if (!failure.name().equals(CaseResult.GENERATED)) {
            out.note("the case " + failure.name() + " fails");
        }
    }

    @Override
    public void judged(CaseResult result) {
        run.judged(result);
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
            Problem problem = result.problem();
            if (result.verdict().isClean() && problem.constraints() != null && problem.hasOnlySamples()) {
                boolean areSamples = problem.cases().stream().allMatch(test -> test.origin() == Origin.SAMPLE);
                out.note("only " + (areSamples ? "the samples" : "a few stored cases")
                        + " were run; judge verify also runs extreme and random inputs");
            }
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
        } else {
            Languages.ofFile(findings.items().get(0).finding().file())
                    .flatMap(Language::howToAllowFinding)
                    .ifPresent(how -> out.note("if a line is meant to do that, " + how));
        }
    }

    @Override
    public void checked(ProblemValidation.Item item) {
        new ToolText(out).checked(item);
    }

    @Override
    public void checked(ProblemValidation.Result result) {
        new ToolText(out).checked(result);
    }

    @Override
    public void generated(String problem, List<GeneratedCase> cases) {
        new ToolText(out).generated(problem, cases);
    }

    @Override
    public void refused(String message) {
        errors.say("judge: " + message);
    }
}
