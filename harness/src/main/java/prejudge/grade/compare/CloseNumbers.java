package prejudge.grade.compare;

import java.util.stream.IntStream;
import prejudge.problem.Comparison;

/**
 * Skips pairs of plain decimal numbers that are clearly within the tolerance. The digits that both start with are read
 * only once. It never rejects: at any other pair it stops, and {@link TokenComparator} decides.
 */
final class CloseNumbers {
    /** A longer token is not skipped. */
    private static final int MAX_LENGTH = 48;

    /** So many digits fit in a long. The later ones are ignored, and that is added to the error. */
    private static final int READ_LENGTH = 18;

    /** Below this, whole numbers have no special rule and no digit before the point is ignored. */
    private static final int MAX_WHOLE_DIGITS = 15;

    /** More than the relative error of the few roundings here, and of reading the numbers exactly. */
    private static final double ROUNDING = 1e-14;

    /** The value of the last digit, by the number of digits after the point. */
    private static final double[] UNITS = IntStream.rangeClosed(0, READ_LENGTH)
            .mapToDouble(digits -> Math.pow(10, -digits))
            .toArray();

    private final ByteCursor answer;
    private final ByteCursor output;
    private final double absolute;
    private final double relative;
    private final boolean spaceSensitive;

    // Set by readRest().
    private int tokenEnd;
    private double ignored;

    CloseNumbers(ByteCursor answer, ByteCursor output, Comparison rules) {
        this.answer = answer;
        this.output = output;
        absolute = rules.absolute();
        relative = rules.relative();
        spaceSensitive = rules.spaceSensitive();
    }

    /** Both cursors must be at the start of a token or at white space, and they are left like that. It reads only what is buffered. */
    void skip() {
        while (answer.end - answer.at > MAX_LENGTH + 2 && output.end - output.at > MAX_LENGTH + 2) {
            if (!skipPair()) {
                return;
            }
        }
    }

    private boolean skipPair() {
        byte[] expected = answer.bytes;
        byte[] received = output.bytes;
        int sign = expected[answer.at] == '-' && received[output.at] == '-' ? 1 : 0;
        int first = answer.at + sign;
        int shift = output.at - answer.at;
        int at = first;
        int point = -1;
        long digits = 0;
        for (int end = first + READ_LENGTH; at < end && expected[at] == received[at + shift]; at++) {
            int digit = expected[at] - '0';
            if (digit >= 0 && digit <= 9) {
                digits = digits * 10 + digit;
            } else if (digit == '.' - '0' && point < 0) {
                point = at - first;
            } else {
                break;
            }
        }
        if (point > 0 && point <= MAX_WHOLE_DIGITS) {
            // Both numbers lie between their common start and one unit of its last digit more.
            double unit = UNITS[at - first - point - 1];
            if (isClose(unit, digits * unit)) {
                return moveTo(afterDigits(expected, at, first), afterDigits(received, at + shift, first + shift));
            }
        }
        double wanted = readRest(expected, first, at - first, point, digits);
        int answerEnd = tokenEnd;
        double answerIgnored = ignored;
        double given = readRest(received, first + shift, at - first, point, digits);
        return isClose(Math.abs(wanted - given) + answerIgnored + ignored, wanted) && moveTo(answerEnd, tokenEnd);
    }

    private boolean isClose(double maxDifference, double wanted) {
        double error = maxDifference + ROUNDING * (wanted + maxDifference);
        return error < absolute || error < relative * wanted;
    }

    /** Moves only if both tokens end there. It also skips the separators, unless they differ and that matters. */
    private boolean moveTo(int answerEnd, int outputEnd) {
        byte expected = answer.bytes[answerEnd];
        byte received = output.bytes[outputEnd];
        if (!ByteCursor.isSpace(expected) || !ByteCursor.isSpace(received)) {
            return false;
        }
        int separator = expected == received || !spaceSensitive ? 1 : 0;
        answer.at = answerEnd + separator;
        output.at = outputEnd + separator;
        return true;
    }

    private static int afterDigits(byte[] text, int from, int tokenStart) {
        int at = from;
        while (at < tokenStart + MAX_LENGTH && text[at] >= '0' && text[at] <= '9') {
            at++;
        }
        return at;
    }

    /** Continues a token of which {@code read} characters are known. Returns NaN if it has no digit before the point, or too many. */
    private double readRest(byte[] text, int first, int read, int knownPoint, long knownDigits) {
        int length = read;
        int point = knownPoint;
        long digits = knownDigits;
        for (; length < READ_LENGTH; length++) {
            int digit = text[first + length] - '0';
            if (digit >= 0 && digit <= 9) {
                digits = digits * 10 + digit;
            } else if (digit == '.' - '0' && point < 0) {
                point = length;
            } else {
                break;
            }
        }
        double unit = UNITS[point < 0 ? 0 : length - point - 1];
        tokenEnd = afterDigits(text, first + length, first);
        int wholeDigits = point < 0 ? tokenEnd - first : point;
        if (wholeDigits == 0 || wholeDigits > MAX_WHOLE_DIGITS) {
            return Double.NaN;
        }
        ignored = tokenEnd > first + length ? unit : 0;
        return digits * unit;
    }
}
