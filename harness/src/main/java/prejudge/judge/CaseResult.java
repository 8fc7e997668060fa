package prejudge.judge;

import org.jspecify.annotations.Nullable;
import prejudge.check.Finding;

/**
 * The verdict on one case.
 *
 * @param memoryKb negative where it could not be measured
 * @param warm whether the time is a warm JVM's
 * @param debug the start of what the solution printed beside its result
 * @param evidence present for a failure, and for a case with no answer
 */
public record CaseResult(
        String name,
        Verdict verdict,
        double timeMs,
        long memoryKb,
        boolean warm,
        String message,
        String debug,
        @Nullable Evidence evidence) {

    /** What a contestant needs to see, clipped. An empty text is one that there is none of. */
    public record Evidence(String input, String expected, String received, String trace, Finding finding) {}

    CaseResult withMessage(String text) {
        return new CaseResult(name, verdict, timeMs, memoryKb, warm, text, debug, evidence);
    }
}
