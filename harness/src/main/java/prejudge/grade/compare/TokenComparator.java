package prejudge.grade.compare;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import prejudge.io.TextFiles;
import prejudge.problem.Comparison;
import prejudge.problem.Spacing;

/**
 * Compares tokens as the ICPC default validator does, in constant memory. Parts with equal bytes are skipped quickly.
 */
public final class TokenComparator {
    private static final double LAST_EXACT_WHOLE = 0x1p53;

    /** Few statements allow a larger error. */
    private static final double HINT_TOLERANCE = 1e-4;

    private final ByteCursor answer;
    private final ByteCursor output;
    private final Comparison rules;
    private final CloseNumbers closeNumbers;

    /** The byte offsets of a difference. */
    private record Mismatch(long inAnswer, long inOutput) {}

    private TokenComparator(ByteCursor answer, ByteCursor output, Comparison rules) {
        this.answer = answer;
        this.output = output;
        this.rules = rules;
        closeNumbers = new CloseNumbers(answer, output, rules);
    }

    public static OutputResult compare(Path answer, Path output, Comparison rules) throws IOException {
        Mismatch mismatch = find(answer, output, rules);
        if (mismatch == null) {
            return compareLayout(answer, output, rules);
        }
        Excerpt expected = Excerpt.of(TextFiles.open(answer), mismatch.inAnswer());
        Excerpt received = Excerpt.of(new FileInputStream(output.toFile()), mismatch.inOutput());
        String place = "line " + received.line() + ", token " + received.tokenNumber()
                + (expected.line() == received.line() ? "" : " (line " + expected.line() + " of the answer)");
        String message = place + ": expected " + expected.token() + ", received " + received.token();
        if (Files.size(output) == 0) {
            message = "no output, but expected " + expected.token()
                    + "; in Java, did you flush your PrintWriter or BufferedWriter?";
        } else if (rules.spaceSensitive() && find(answer, output, withAnySpace(rules)) == null) {
            message = "only whitespace differs, which matters in this problem; " + message;
        } else if (rules.caseSensitive()
                && find(answer, output, withAnySpace(rules).withCase(false)) == null) {
            message = "only letter case differs; " + message + "; if the statement allows any case, add --ignore-case";
        } else if (!rules.hasTolerance()
                && (expected.token() + received.token()).contains(".")
                && find(answer, output, rules.withTolerance(HINT_TOLERANCE)) == null) {
            message +=
                    "; the numbers are close, so if the statement allows an error, add it, as in --float-tolerance 1e-6";
        }
        return new OutputResult(false, message, expected.lines(), received.lines());
    }

    /** A problem with a tolerance has its own checker in the arenas that compare whole lines. */
    private static OutputResult compareLayout(Path answer, Path output, Comparison rules) throws IOException {
        if (rules.spacing() == Spacing.TOKENS || (rules.hasTolerance() && rules.spacing() != Spacing.TOKENS_IN_LINES)) {
            return OutputResult.ACCEPTED;
        }
        SpacingComparator.Difference difference;
        try (ByteCursor expected = new ByteCursor(TextFiles.open(answer), Files.size(answer));
                ByteCursor received = new ByteCursor(new FileInputStream(output.toFile()), Files.size(output))) {
            difference = SpacingComparator.find(expected, received, rules.spacing());
        }
        if (difference == null) {
            return OutputResult.ACCEPTED;
        }
        Excerpt expected = Excerpt.of(TextFiles.open(answer), difference.inAnswer());
        Excerpt received = Excerpt.of(new FileInputStream(output.toFile()), difference.inOutput());
        String message = "only whitespace differs, which matters in this arena; line " + difference.line() + ": "
                + difference.cause();
        return new OutputResult(false, message, expected.lines(), received.lines());
    }

    private static Comparison withAnySpace(Comparison rules) {
        return new Comparison(
                rules.caseSensitive(),
                false,
                rules.absolute(),
                rules.relative(),
                rules.exactLongs(),
                rules.margin(),
                Spacing.TOKENS);
    }

    private static @Nullable Mismatch find(Path answer, Path output, Comparison rules) throws IOException {
        try (ByteCursor expected = new ByteCursor(TextFiles.open(answer), Files.size(answer));
                ByteCursor received = new ByteCursor(new FileInputStream(output.toFile()), Files.size(output))) {
            return new TokenComparator(expected, received, rules).match()
                    ? null
                    : new Mismatch(expected.offset(), received.offset());
        }
    }

    /** Leaves both cursors at the difference, if there is one. */
    private boolean match() throws IOException {
        while (true) {
            skipEqualTokens();
            if (rules.hasTolerance() && matchSpace()) {
                closeNumbers.skip();
            }
            if (!matchSpace()) {
                return false;
            }
            if (answer.peek() < 0 || output.peek() < 0) {
                return answer.peek() == output.peek();
            }
            if (!matchToken()) {
                return false;
            }
        }
    }

    /** The common case, in one loop over the buffers. It stops at the start of a token in both. */
    private void skipEqualTokens() throws IOException {
        answer.fill();
        output.fill();
        byte[] expected = answer.bytes;
        byte[] received = output.bytes;
        boolean anySpace = !rules.spaceSensitive();
        int shift = output.at - answer.at;
        int end = Math.min(answer.end, output.end - shift);
        int settled = answer.at;
        for (int i = settled; i < end; i++) {
            byte b = expected[i];
            byte other = received[i + shift];
            if (b != other && !(anySpace && ByteCursor.isSpace(b) && ByteCursor.isSpace(other))) {
                break;
            }
            if (b <= ' ' && ByteCursor.isSpace(b)) {
                settled = i + 1;
            }
        }
        answer.at = settled;
        output.at = settled + shift;
    }

    private boolean matchSpace() throws IOException {
        if (!rules.spaceSensitive()) {
            answer.skipSpace();
            output.skipSpace();
            return true;
        }
        for (; ByteCursor.isSpace(answer.peek()) || ByteCursor.isSpace(output.peek()); answer.at++, output.at++) {
            if (answer.peek() != output.peek()) {
                return false;
            }
        }
        return true;
    }

    private boolean matchToken() throws IOException {
        if (rules.hasTolerance()) {
            double expected = answer.number();
            double error = Math.abs(expected - output.number());

            if (Double.isFinite(expected) && !areLongs(expected)) {
                boolean close = error <= rules.absolute() + rules.margin()
                        || (rules.relative() >= 0 && error <= (rules.relative() + rules.margin()) * Math.abs(expected));
                if (close) {
                    answer.at = answer.numberEnd;
                    output.at = output.numberEnd;
                }
                return close;
            }
        }
        for (; ; answer.at++, output.at++) {
            int expected = answer.peek();
            int received = output.peek();
            if (expected < 0 || ByteCursor.isSpace(expected)) {
                return received < 0 || ByteCursor.isSpace(received);
            }
            if (expected != received && (rules.caseSensitive() || lower(expected) != lower(received))) {
                return false;
            }
        }
    }

    private boolean areLongs(double expected) {
        return rules.exactLongs()
                && Math.abs(expected) >= LAST_EXACT_WHOLE
                && answer.numberIsWhole
                && output.numberIsWhole;
    }

    private static int lower(int b) {
        return b >= 'A' && b <= 'Z' ? b + ('a' - 'A') : b;
    }
}
