package prejudge.run.child;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A {@code Random} that records each bounded draw and can replay an edited list of them. A draw is a number from 0
 * up to its bound, and 0 stands for the lowest value. The sequence for a seed is the same on every JDK.
 */
public final class RecordingRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final int MAX_RECORDED = 1 << 22;

    /** The distribution of random draws. Every value stays possible, so a loop that retries still ends. */
    public enum Bias {
        UNIFORM,
        TINY,
        SMALL,
        EDGES
    }

    private final Bias bias;
    private final long[] replayed;
    private final int fixed;
    private final long fixedValue;
    private long state;
    private long[] values = new long[64];
    private long[] bounds = new long[64];
    private int count;

    /** Draws {@code replayed}, then {@code fixed} times the value nearest to {@code fixedValue}, then freely from the seed. */
    public RecordingRandom(long seed, Bias bias, long[] replayed, int fixed, long fixedValue) {
        super(0);
        this.state = seed;
        this.bias = bias;
        this.replayed = replayed;
        this.fixed = fixed;
        this.fixedValue = fixedValue;
    }

    public long[] values() {
        return Arrays.copyOf(values, count);
    }

    public long[] bounds() {
        return Arrays.copyOf(bounds, count);
    }

    private long draw(long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        long value;
        if (count < replayed.length) {
            value = Math.min(replayed[count], bound - 1);
        } else if (count < replayed.length + fixed) {
            value = Math.min(fixedValue, bound - 1);
        } else {
            value = free(bound);
        }
        if (count < MAX_RECORDED) {
            if (count == values.length) {
                values = Arrays.copyOf(values, 2 * count);
                bounds = Arrays.copyOf(bounds, 2 * count);
            }
            values[count] = value;
            bounds[count++] = bound;
        }
        return value;
    }

    private long free(long bound) {
        long choice = bias == Bias.UNIFORM ? 0 : below(12);
        if (choice == 0 || (bias == Bias.EDGES && choice < 4)) {
            return below(bound);
        }
        if (bias == Bias.EDGES) {
            return choice < 7 ? 0 : bound - 1;
        }
        return below(Math.min(bound, bias == Bias.TINY ? 3 : 12));
    }

    /** SplitMix64. */
    private long below(long bound) {
        state += 0x9e3779b97f4a7c15L;
        long bits = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return Long.remainderUnsigned(bits ^ (bits >>> 31), bound);
    }

    @Override
    protected int next(int bits) {
        return (int) draw(1L << bits);
    }

    @Override
    public int nextInt(int bound) {
        return (int) draw(bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) (origin + draw((long) bound - origin));
    }

    @Override
    public long nextLong(long bound) {
        return draw(bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        long width = origin < bound ? bound - origin : 0;
        boolean tooWide = width < 0;
        return tooWide ? super.nextLong(origin, bound) : origin + draw(width);
    }

    @Override
    public double nextDouble() {
        return draw(1L << 53) * 0x1.0p-53;
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return IntStream.generate(() -> nextInt(origin, bound)).limit(size);
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return ints(Long.MAX_VALUE, origin, bound);
    }

    @Override
    public LongStream longs(long size, long origin, long bound) {
        return LongStream.generate(() -> nextLong(origin, bound)).limit(size);
    }

    @Override
    public LongStream longs(long origin, long bound) {
        return longs(Long.MAX_VALUE, origin, bound);
    }
}
