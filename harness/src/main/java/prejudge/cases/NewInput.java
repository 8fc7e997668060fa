package prejudge.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * An input that is not a case yet.
 *
 * @param answer the answer, when the generator knows it by construction
 * @param draws empty unless a generator made it from the judge's random numbers
 */
public record NewInput(String input, @Nullable String answer, long[] draws, long[] bounds) {
    public static NewInput of(String text) {
        return new NewInput(text, null, new long[0], new long[0]);
    }

    /** Unchanged unless there is an answer. */
    public NewInput with(Answer result) {
        return result instanceof Answer.Answered answered ? new NewInput(input, answered.text(), draws, bounds) : this;
    }

    /** A 64-bit hash of the input, so that many inputs can be remembered in little memory. */
    public long fingerprint() {
        CRC32 checksum = new CRC32();
        checksum.update(input.getBytes(UTF_8));
        return checksum.getValue() << 32 | Integer.toUnsignedLong(input.hashCode());
    }

    /** An input is simpler if it has fewer draws, then if its text is shorter, then if its draws are lower. */
    public boolean isSimplerThan(NewInput other) {
        int order = draws.length != other.draws.length
                ? draws.length - other.draws.length
                : input.length() - other.input.length();
        return order != 0 ? order < 0 : Arrays.compare(draws, other.draws) < 0;
    }

    /** How many draws from {@code from} on have the same bound, as the items of one list do. */
    public int runLength(int from) {
        int end = from;
        while (end < bounds.length && bounds[end] == bounds[from]) {
            end++;
        }
        return end - from;
    }
}
