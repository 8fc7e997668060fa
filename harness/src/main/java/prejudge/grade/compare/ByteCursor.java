package prejudge.grade.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** A buffer over a stream of bytes. The comparison reads it without copying. */
final class ByteCursor implements Closeable {
    /** A longer token is never read as a number, and is compared in parts. */
    private static final int MAX_TOKEN = 4096;

    private static final int EXACT_DIGITS = 15;
    private static final double[] POWERS = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    final byte[] bytes;
    int at;
    int end;

    /** Where the last token that {@link #number} read ends. */
    int numberEnd;

    boolean numberIsWhole;
    private final InputStream in;
    private long discarded;
    private boolean drained;

    ByteCursor(InputStream in, long size) {
        this.in = in;
        bytes = new byte[size < MAX_TOKEN ? 2 * MAX_TOKEN : 1 << 16];
    }

    static boolean isSpace(int b) {
        return b <= ' ' && (b == ' ' || (b >= '\t' && b <= '\r'));
    }

    /** Makes sure that the buffer holds more than {@link #MAX_TOKEN} bytes, or the rest of the stream. */
    void fill() throws IOException {
        if (end - at <= MAX_TOKEN) {
            refill();
        }
    }

    private void refill() throws IOException {
        if (!drained) {
            System.arraycopy(bytes, at, bytes, 0, end - at);
            discarded += at;
            end -= at;
            at = 0;
            end += in.readNBytes(bytes, end, bytes.length - end);
            drained = end < bytes.length;
        }
    }

    /** The next byte, or -1 at the end. */
    int peek() throws IOException {
        if (at == end) {
            fill();
        }
        return at < end ? bytes[at] & 0xff : -1;
    }

    void skipSpace() throws IOException {
        do {
            while (at < end && isSpace(bytes[at])) {
                at++;
            }
        } while (at == end && peek() >= 0);
    }

    /**
     * The value of the token at the cursor, without moving the cursor. It is NaN if the token is not a number in the
     * ICPC format, which does not allow {@code nan}, {@code inf}, {@code 1d} or hex.
     */
    double number() throws IOException {
        fill();
        byte[] text = bytes;
        int limit = Math.min(end, at + MAX_TOKEN);
        int first = afterSign(at);
        int stop = first;
        int point = -1;
        long mantissa = 0;
        for (; stop < limit; stop++) {
            int digit = text[stop] - '0';
            if (digit >= 0 && digit <= 9) {
                mantissa = mantissa * 10 + digit;
            } else if (digit == '.' - '0' && point < 0) {
                point = stop;
            } else {
                break;
            }
        }
        int digits = stop - first - (point < 0 ? 0 : 1);
        numberEnd = stop < limit && (text[stop] | ' ') == 'e' ? afterExponent(stop, limit) : stop;
        numberIsWhole = point < 0 && numberEnd == stop;
        if (digits == 0 || (numberEnd < end && !isSpace(text[numberEnd]))) {
            return Double.NaN;
        }
        if (numberEnd > stop || digits > EXACT_DIGITS) {
            return Double.parseDouble(new String(text, at, numberEnd - at, ISO_8859_1));
        }
        int decimals = point < 0 ? 0 : stop - point - 1;
        // Both operands are exact, so the one rounding of the division gives the nearest double.
        return (text[at] == '-' ? -mantissa : mantissa) / POWERS[decimals];
    }

    private int afterSign(int from) {
        return from < end && (bytes[from] == '+' || bytes[from] == '-') ? from + 1 : from;
    }

    private int afterExponent(int letter, int limit) {
        int first = afterSign(letter + 1);
        int stop = first;
        while (stop < limit && bytes[stop] >= '0' && bytes[stop] <= '9') {
            stop++;
        }
        return stop > first ? stop : letter;
    }

    long offset() {
        return discarded + at;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
