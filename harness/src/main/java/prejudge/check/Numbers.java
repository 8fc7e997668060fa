package prejudge.check;

import java.util.stream.DoubleStream;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Reads numbers as the ICPC format defines them, which leaves out {@code nan}, {@code inf}, {@code 1d} and hex. */
final class Numbers {
    private static final int EXACT_DIGITS = 15;
    private static final double[] POWERS = DoubleStream.iterate(1, power -> power * 10).limit(EXACT_DIGITS + 1).toArray();

    private Numbers() {}

    /** The value of a token, or NaN when it is no number. */
    static double parse(byte[] bytes, int from, int to) {
        int at = from < to && (bytes[from] == '+' || bytes[from] == '-') ? from + 1 : from;
        long mantissa = 0;
        int digits = 0;
        int point = -1;
        for (; at < to && (isDigit(bytes[at]) || (bytes[at] == '.' && point < 0)); at++) {
            if (bytes[at] == '.') {
                point = digits;
            } else {
                mantissa = mantissa * 10 + (bytes[at] - '0');
                digits++;
            }
        }
        if (digits == 0 || (at < to && !((bytes[at] == 'e' || bytes[at] == 'E') && isWhole(bytes, at + 1, to)))) {
            return Double.NaN;
        }
        if (at < to || digits > EXACT_DIGITS) {
            return Double.parseDouble(new String(bytes, from, to - from, ISO_8859_1));
        }
        // Both operands are exact, so the one rounding of the division gives the nearest double.
        return (bytes[from] == '-' ? -mantissa : mantissa) / POWERS[point < 0 ? 0 : digits - point];
    }

    static boolean isWhole(byte[] bytes, int from, int to) {
        int first = from < to && (bytes[from] == '+' || bytes[from] == '-') ? from + 1 : from;
        int at = first;
        while (at < to && isDigit(bytes[at])) {
            at++;
        }
        return at == to && to > first;
    }

    private static boolean isDigit(byte b) {
        return b >= '0' && b <= '9';
    }
}
