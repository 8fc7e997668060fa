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
    Sample withAnswer(String text) {
        return new Sample(input, text, draws, bounds);
    }

    /** Fewer draws first, then shorter text, then lower draws. */
    boolean isSimplerThan(Sample other) {
        int order = draws.length != other.draws.length
                ? draws.length - other.draws.length
                : input.length() - other.input.length();
        return order != 0 ? order < 0 : Arrays.compare(draws, other.draws) < 0;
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
