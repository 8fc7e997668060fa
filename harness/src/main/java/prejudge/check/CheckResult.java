package prejudge.check;

import java.util.List;

/**
 * Whether an output is right, and if not, why.
 *
 * @param expected the answer's lines around the first difference, when there is one
 * @param received the output's lines around it
 */
public record CheckResult(boolean accepted, String message, List<Line> expected, List<Line> received) {
    public static final CheckResult ACCEPTED = new CheckResult(true, "", List.of(), List.of());

    /** One numbered line, clipped; {@code differs} marks the one that holds the difference. */
    public record Line(long number, String text, boolean differs) {}

    public static CheckResult wrong(String message) {
        return new CheckResult(false, message, List.of(), List.of());
    }
}
