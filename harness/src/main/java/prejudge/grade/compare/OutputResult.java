package prejudge.grade.compare;

import java.util.List;

/**
 * Whether an output is right, and if not, why.
 *
 * @param expected the answer's lines around the first difference, when there is one
 * @param received the output's lines around it
 */
public record OutputResult(boolean accepted, String message, List<Line> expected, List<Line> received) {
    public static final OutputResult ACCEPTED = new OutputResult(true, "", List.of(), List.of());

    /** One numbered line, clipped; {@code differs} marks the one that holds the difference. */
    public record Line(long number, String text, boolean differs) {}

    public static OutputResult wrong(String message) {
        return new OutputResult(false, message, List.of(), List.of());
    }

    /** Puts words before the message. */
    public OutputResult after(String start) {
        return new OutputResult(accepted, start + message, expected, received);
    }
}
