package prejudge.verify;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prejudge.grade.CaseResult;
import prejudge.grade.Doubt;
import prejudge.inputs.store.SavedCase;
import prejudge.run.lang.SourcePlace;

/**
 * A run that failed, or on which the sanitizer has a finding. A check gives only the run, and {@link Diagnosis} adds the rest.
 *
 * @param check the name of the check that found it
 * @param doubt why the arena may not count it as a failure
 * @param input its start, if it is very long
 * @param originalLength the length of the input before it was shrunk, or 0 if it was not shrunk
 */
public record Failure(
        String check,
        Run run,
        @Nullable Doubt doubt,
        String input,
        @Nullable String expected,
        long originalLength,
        SavedCase saved,
        @Nullable Cause cause) {

    /** A line of the solution, and what the sanitizer or the profile says about it. */
    public record Cause(SourcePlace place, String explanation) {}

    public CaseResult result() {
        return run.result();
    }

    /** Whether the arena would reject the solution for it. */
    public boolean isCertain() {
        return doubt == null && run.verdict().isFailure();
    }

    public Optional<SourcePlace> place() {
        return Optional.ofNullable(cause).map(Cause::place);
    }
}
