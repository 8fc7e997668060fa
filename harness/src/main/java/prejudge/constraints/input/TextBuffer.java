package prejudge.constraints.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * Collects the text of an input. It prints integers more quickly than a {@code StringBuilder}, because it uses no
 * division for each digit, and the quick JIT compiler does not remove divisions.
 */
final class TextBuffer {

    /** For an int, a product with this number and a shift by 35 give the quotient by ten. */
    private static final long TENTH = 0xCCCCCCCDL;

    private static final int BILLION = 1_000_000_000;

    private byte[] bytes = new byte[64];
    private int size;

    int size() {
        return size;
    }

    /** Removes its last character, which must be in ASCII. */
    void removeLast() {
        size--;
    }

    void append(char ascii) {
        makeRoom(1);
        bytes[size++] = (byte) ascii;
    }

    void append(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        makeRoom(encoded.length);
        System.arraycopy(encoded, 0, bytes, size, encoded.length);
        size += encoded.length;
    }

    void append(long number) {
        if (number == Long.MIN_VALUE) {
            append(Long.toString(number));
        } else if (number < 0) {
            append('-');
            append(-number);
        } else if (number < BILLION) {
            appendDigits((int) number, digitsOf((int) number));
        } else {
            append(number / BILLION);
            appendDigits((int) (number % BILLION), 9);
        }
    }

    private static int digitsOf(int number) {
        int digits = 1;
        for (int power = 10; power <= number; power *= 10) {
            digits++;
        }
        return digits;
    }

    private void appendDigits(int number, int digits) {
        makeRoom(digits);
        long rest = number;
        for (int at = size + digits - 1; at >= size; at--) {
            long tenth = rest * TENTH >>> 35;
            bytes[at] = (byte) ('0' + rest - 10 * tenth);
            rest = tenth;
        }
        size += digits;
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * size + more);
        }
    }

    @Override
    public String toString() {
        return new String(bytes, 0, size, UTF_8);
    }
}
