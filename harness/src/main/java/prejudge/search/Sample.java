package prejudge.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One generated input.
 *
 * @param answer the answer, when the generator knows it by construction
 * @param draws empty for a generator that is a plain program
 */
public record Sample(String input, @Nullable String answer, long[] draws, long[] bounds) {
    /** Shorter text first, then fewer draws, then lower ones. */
    boolean isSimplerThan(Sample other) {
        if (input.length() != other.input.length()) {
            return input.length() < other.input.length();
        }
        return draws.length != other.draws.length ? draws.length < other.draws.length : Arrays.compare(draws, other.draws) < 0;
    }

    /** How many draws from {@code from} on have the same bound, as the items of one list do. */
    int runLength(int from) {
        int end = from;
        while (end < bounds.length && bounds[end] == bounds[from]) {
            end++;
        }
        return end - from;
    }
}
