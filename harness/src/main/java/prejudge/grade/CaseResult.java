package prejudge.grade;

import org.jspecify.annotations.Nullable;
import prejudge.grade.compare.OutputResult;
import prejudge.io.Clipped;

/**
 * The verdict on one case.
 *
 * @param memoryKb negative if it could not be measured
 * @param warm whether the time was measured in a warm process
 * @param debug the start of what the solution printed beside its result
 * @param evidence present for a failure, and for a case with no answer
 * @param inFull whether the user asked to see its texts with no further cut
 */
public record CaseResult(
        String name,
        Verdict verdict,
        double timeMs,
        long memoryKb,
        boolean warm,
        String message,
        @Nullable Warning warning,
        Clipped debug,
        @Nullable Evidence evidence,
        boolean inFull) {
    /** The name of a random input. */
    public static final String GENERATED = "generated";

    /** What a contestant needs to see, clipped. A text is empty if there is none. */
    public record Evidence(
            Clipped input,
            Clipped expected,
            Clipped received,
            String trace,
            OutputResult outcome,
            @Nullable Doubt doubt,
            @Nullable FailedTest test) {}

    /** Whether this failure, an exception in another thread, would be a pass if an answer showed the output to be right. */
    public boolean needsAnswer() {
        return verdict.isFailure() && warning != null && warning.kind() == Warning.Kind.THREAD_EXCEPTION;
    }

    /** Adds a note to the first line of the message. */
    public CaseResult withNote(String note) {
        int end = message.contains("\n") ? message.indexOf('\n') : message.length();
        String text = message.substring(0, end) + "; " + note + message.substring(end);
        return new CaseResult(name, verdict, timeMs, memoryKb, warm, text, warning, debug, evidence, inFull);
    }

    CaseResult with(Warning other) {
        return new CaseResult(name, verdict, timeMs, memoryKb, warm, message, other, debug, evidence, inFull);
    }

    /** The text of the warning, or an empty text. */
    public String warningText() {
        return warning == null ? "" : warning.text();
    }

    /** The start of the output, if it was kept. */
    public String received() {
        return evidence == null ? "" : evidence.received().text();
    }

    /** Why an output that differs from the answer got RAN and not WA. Null for any other result. */
    public @Nullable Doubt doubt() {
        return evidence == null ? null : evidence.doubt();
    }

    /** The number of the test that failed, counted from 1, if it is known. */
    public @Nullable Integer testNumber() {
        return evidence == null || evidence.test() == null
                ? null
                : evidence.test().number();
    }

    /** The first line of the message. */
    public String headline() {
        return message.lines().findFirst().orElse("");
    }

    /** The input's name, as a part of a sentence. */
    public String place() {
        return name.equals(GENERATED) ? "a generated input" : name;
    }
}
