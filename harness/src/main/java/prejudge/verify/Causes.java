package prejudge.verify;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import prejudge.grade.CaseResult;
import prejudge.grade.Verdict;
import prejudge.io.UserInputException;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.SourcePlace;
import prejudge.run.lang.Unavailable;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.tools.profile.Profile;
import prejudge.tools.profile.Profiler;

/** Finds the line of the solution that makes a run fail: in the trace, with the profiler or with the sanitizer. */
public record Causes(Context context) {

    Optional<Failure.Cause> of(Run run, Consumer<String> warnings) throws IOException, CompileError {
        CaseResult result = run.result();
        String trace = result.message() + "\n"
                + (result.evidence() == null ? "" : result.evidence().trace());
        Optional<Failure.Cause> traced =
                SourcePlace.firstIn(trace, context.solution()).map(place -> new Failure.Cause(place, ""));
        if (traced.isPresent() || !run.verdict().isFailure() || context.budget().shrinking() == Budget.Shrinking.NONE) {
            return traced;
        }
        if (run.verdict() == Verdict.TLE) {
            return slowLine(run.test(), warnings);
        }
        try {
            return context.runners().sanitizer().check(run.test()).findings().stream()
                    .map(finding -> new Failure.Cause(finding.place(), finding.message()))
                    .findFirst();
        } catch (Unavailable e) {
            return Optional.empty();
        }
    }

    /** The line that takes most of the time. Empty unless the solution is in Java. */
    public Optional<Failure.Cause> slowLine(TestCase test, Consumer<String> warnings) throws IOException, CompileError {
        if (!JavaLanguage.isJava(context.solution().path())) {
            return Optional.empty();
        }
        try {
            Profile profile = new Profiler(context.session(), context.problem(), context.solution()).profile(test);
            String remedy = profile.remedies().stream()
                    .findFirst()
                    .map(first -> "; " + placeOf(first.place()) + ": " + first.message())
                    .orElse("");
            return profile.lines().stream()
                    .findFirst()
                    .map(line -> new Failure.Cause(
                            placeOf(line.place()),
                            "this line takes " + Math.round(100 * line.share()) + "% of the time" + remedy));
        } catch (UserInputException e) {
            warnings.accept("the slow line was not found: " + e.getMessage());
            return Optional.empty();
        }
    }

    private static SourcePlace placeOf(Profile.Place place) {
        return new SourcePlace(place.file(), place.line());
    }
}
