package prejudge.inputs;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Edits the draws of a generator, or the numbers of an input, so that they get a structure. Slow inputs are rarely random. */
final class Mutator {
    private final Random random;

    Mutator(Random random) {
        this.random = random;
    }

    /** Makes one edit, or sometimes a few. An edit may copy draws from {@code other}. */
    long[] mutate(long[] parent, long[] bounds, long[] other) {
        long[] draws = parent.clone();
        do {
            if (draws.length > 0) {
                edit(draws, bounds, other);
            }
        } while (random.nextInt(3) == 0);
        return draws;
    }

    private void edit(long[] draws, long[] bounds, long[] other) {
        // Sizes and other choices that affect the whole input are drawn first, so the first draws are edited more
        // often.
        int at = random.nextInt(random.nextInt(6) == 0 ? Math.min(4, draws.length) : draws.length);
        long bound = bounds[at];
        int[] span = span(bounds, at);
        switch (random.nextInt(12)) {
            case 0, 1 -> draws[at] = random.nextLong(bound);
            case 2 -> draws[at] = random.nextBoolean() ? 0 : bound - 1;
            case 3 -> draws[at] = Math.max(0, Math.min(bound - 1, draws[at] + random.nextInt(7) - 3));
            case 4 -> {
                int partner = span[random.nextInt(span.length)];
                long value = draws[at];
                draws[at] = draws[partner];
                draws[partner] = value;
            }
            case 5 -> set(draws, span, random.nextBoolean() ? i -> 0 : i -> bound - 1);
            case 6 -> {
                long value = draws[at];
                set(draws, span, i -> value);
            }
            case 7, 8 -> {
                long[] sorted =
                        Arrays.stream(span).mapToLong(i -> draws[i]).sorted().toArray();
                set(draws, span, random.nextBoolean() ? i -> sorted[i] : i -> sorted[sorted.length - 1 - i]);
            }
            case 9 -> {
                double step = (bound - 1.0) / Math.max(1, span.length - 1);
                set(
                        draws,
                        span,
                        random.nextBoolean()
                                ? i -> Math.round(i * step)
                                : i -> Math.round((span.length - 1 - i) * step));
            }
            case 10 -> {
                int period = 1 + random.nextInt(Math.min(span.length, 1 << random.nextInt(8)));
                set(draws, span, i -> draws[span[i % period]]);
            }
            default -> {
                long[] source = random.nextBoolean() ? other : draws.clone();
                int shift = source == other ? 0 : random.nextInt(draws.length) - at;
                set(
                        draws,
                        span,
                        i -> span[i] + shift >= 0 && span[i] + shift < source.length
                                ? source[span[i] + shift]
                                : draws[span[i]]);
            }
        }
    }

    /**
     * Indexes of draws with the same bound as {@code at}, which are probably items of one list: all of them, or some
     * from {@code at} on.
     */
    private int[] span(long[] bounds, int at) {
        boolean whole = random.nextInt(4) == 0;
        int stride = random.nextInt(5) == 0 ? 2 : 1;
        return IntStream.range(whole ? 0 : at, bounds.length)
                .filter(i -> bounds[i] == bounds[at] && (i - at) % stride == 0)
                .limit(whole ? bounds.length : 2L << random.nextInt(32 - Integer.numberOfLeadingZeros(bounds.length)))
                .toArray();
    }

    private static void set(long[] draws, int[] span, IntToLongFunction valueAt) {
        for (int i = 0; i < span.length; i++) {
            draws[span[i]] = valueAt.applyAsLong(i);
        }
    }
}
