package prejudge.grade.compare;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import prejudge.problem.Spacing;

/** Compares the whitespace between the tokens of two texts that have the same number of tokens. */
final class SpacingComparator {
    private SpacingComparator() {}

    /** The byte offsets, and the output's line, where the whitespace that differs starts. */
    record Difference(long inAnswer, long inOutput, long line, String cause) {}

    /**
     * The whitespace before, between or after tokens.
     *
     * @param tail a hash of the blanks after its last newline, or of all of it if it has none; 0 for no blanks
     * @param endsLineWithBlank whether a blank stands before one of its newlines
     */
    private record Gap(long newlines, long tail, boolean endsLineWithBlank, boolean isLast) {
        static Gap read(ByteCursor text) throws IOException {
            long newlines = 0;
            long tail = 0;
            boolean endsLineWithBlank = false;
            int next = text.peek();
            for (; next >= 0 && ByteCursor.isSpace(next); text.at++, next = text.peek()) {
                endsLineWithBlank |= next == '\n' && tail != 0;
                newlines += next == '\n' ? 1 : 0;
                tail = next == '\n' ? 0 : tail * 131 + next;
            }
            return new Gap(newlines, tail, endsLineWithBlank, next < 0);
        }
    }

    static @Nullable Difference find(ByteCursor answer, ByteCursor output, Spacing spacing) throws IOException {
        long line = 1;
        for (boolean first = true; ; first = false) {
            long inAnswer = answer.offset();
            long inOutput = output.offset();
            Gap expected = Gap.read(answer);
            Gap received = Gap.read(output);
            String cause = switch (spacing) {
                case TOKENS_IN_LINES -> first || received.isLast() ? null : compareBreaks(expected, received);
                case STRICT_LINES -> compareStrictLines(expected, received);
                default -> compareLines(expected, received);
            };
            if (cause != null || received.isLast()) {
                return cause == null ? null : new Difference(inAnswer, inOutput, line, cause);
            }
            line += received.newlines();
            skipToken(answer);
            skipToken(output);
        }
    }

    private static @Nullable String compareBreaks(Gap expected, Gap received) {
        if ((expected.newlines() > 0) == (received.newlines() > 0)) {
            return null;
        }
        return expected.newlines() > 0 ? "a line break is missing" : "it ends, but the answer's line goes on";
    }

    private static @Nullable String compareStrictLines(Gap expected, Gap received) {
        if (received.endsLineWithBlank() || (received.isLast() && received.tail() != 0)) {
            return "it ends with a blank";
        }
        boolean endsWithEmptyLine = received.isLast() && received.newlines() > 1;
        return endsWithEmptyLine ? "an extra empty line follows it" : compareLines(expected, received);
    }

    private static @Nullable String compareLines(Gap expected, Gap received) {
        if (received.isLast()) {
            return null;
        }
        if (expected.newlines() != received.newlines()) {
            return requireNonNullElse(
                    compareBreaks(expected, received),
                    expected.newlines() > received.newlines()
                            ? "an empty line is missing after it"
                            : "an extra empty line follows it");
        }
        if (expected.tail() == received.tail()) {
            return null;
        }
        return received.newlines() > 0
                ? "the blanks at the start of the next line differ"
                : "its blanks differ from the answer's";
    }

    private static void skipToken(ByteCursor text) throws IOException {
        while (text.peek() >= 0 && !ByteCursor.isSpace(text.peek())) {
            text.at++;
        }
    }
}
