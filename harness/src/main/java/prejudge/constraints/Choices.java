package prejudge.constraints;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Makes the generator's choices: from a {@code Random}, or by the rule of one extreme input. */
final class Choices {
    static final int ATTEMPTS = 14;
    static final int FULL_SIZE_ATTEMPTS = 3;

    private final Random random;
    private final Extreme.@Nullable Sizes sizes;
    private final Extreme.Fill fill;
    private final long sizeSpan;
    private final long valueSpan;

    /** How many earlier attempts failed. Each moves the sizes further from their limits. */
    private final int failures;

    private boolean firstSizeChosen;

    private Choices(
            Random random,
            Extreme.@Nullable Sizes sizes,
            Extreme.Fill fill,
            long sizeSpan,
            long valueSpan,
            int failures) {
        this.random = random;
        this.sizes = sizes;
        this.fill = fill;
        this.sizeSpan = sizeSpan;
        this.valueSpan = valueSpan;
        this.failures = failures;
    }

    /** A size is at most {@code sizeSpan} above its minimum, and a value at most {@code valueSpan} from its simplest. */
    static Choices ofRandom(Random random, long sizeSpan, long valueSpan, int failures) {
        return new Choices(random, null, Extreme.Fill.RANDOM, sizeSpan, valueSpan, failures);
    }

    static Choices of(Extreme extreme, Random random, int failures) {
        Extreme.Fill fill = failures < 2 ? extreme.fill() : Extreme.Fill.RANDOM;
        return new Choices(random, extreme.sizes(), fill, Long.MAX_VALUE, Long.MAX_VALUE, failures);
    }

    /**
     * For another try at one element. It takes nothing from the real {@code Random}, which may be giving only zeros while an
     * input is shrunk. The first tries use small values, so that such an input stays simple.
     */
    Choices retry(int row, int attempt) {
        long span = attempt > 40 ? Long.MAX_VALUE : (2L + row) << attempt / 4;
        long sizeLimit = sizes == null ? 1 + attempt / 2 : Long.MAX_VALUE;
        Random own = new Random(row * 1_000_003L + attempt);
        return new Choices(own, attempt > 100 ? null : sizes, Extreme.Fill.RANDOM, sizeLimit, span, 0);
    }

    /** Whether this is one of the first attempts at a large extreme input. */
    boolean wantsLargest() {
        return sizes != null && sizes != Extreme.Sizes.SMALLEST && failures < FULL_SIZE_ATTEMPTS;
    }

    Extreme.Fill fill() {
        return fill;
    }

    /**
     * A length, or a number that decides a length.
     *
     * @param sharesSum whether it is a number of tests whose sizes have a limited sum
     */
    long size(long low, long high, boolean sharesSum) {
        long span = high - low < 0 ? Long.MAX_VALUE - 1 : high - low;
        if (sizes == null) {
            return low + Math.max(below(Math.min(span, sizeSpan) + 1), Math.min(span, failures));
        }
        long smallest = low + Math.min(span, failures);
        long largest = failures < FULL_SIZE_ATTEMPTS ? high : low + span / 12 * Math.max(0, ATTEMPTS - failures);
        if (sharesSum || span == 0) {
            return sizes == Extreme.Sizes.MANY_TESTS || sizes == Extreme.Sizes.FULL_TESTS ? largest : smallest;
        }
        boolean first = !firstSizeChosen;
        firstSizeChosen = true;
        return switch (sizes) {
            case SMALLEST, MANY_TESTS -> smallest;
            case LARGEST, FULL_TESTS -> largest;
            case SQUARE -> first ? Math.max(low, (long) Math.sqrt(Math.max(0, high))) : largest;
            case WIDE -> first ? smallest : largest;
        };
    }

    /** The value of element {@code index} of {@code count}. A random draw of 0 gives the value nearest to zero. */
    long value(long low, long high, int index, int count) {
        double share = count < 2 ? 0.5 : index / (count - 1.0);
        return switch (fill) {
            case LOWEST -> low;
            case HIGHEST -> high;
            case EQUAL -> at(low, high, 0.5);
            case ASCENDING -> at(low, high, share);
            case DESCENDING -> at(low, high, 1 - share);
            case ALTERNATING -> index % 2 == 0 ? low : high;
            case RANDOM, APART -> randomValue(low, high);
        };
    }

    private static long at(long low, long high, double share) {
        if (share == 0) {
            return low;
        }
        return share == 1 ? high : Math.max(low, Math.min(high, Math.round(low + share * ((double) high - low))));
    }

    private long randomValue(long low, long high) {
        long span = high - low < 0 || high - low == Long.MAX_VALUE ? Long.MAX_VALUE - 1 : high - low;
        long draw = below(Math.min(span, valueSpan) + 1);
        if (low >= 0 || high <= 0) {
            return low >= 0 ? low + draw : high - draw;
        }
        // The order is 0, 1, -1, 2, -2, and then the rest of the longer side.
        long both = Math.min(high, -Math.max(low, -Long.MAX_VALUE));
        if (draw / 2 + draw % 2 <= both) {
            return draw % 2 == 1 ? draw / 2 + 1 : -draw / 2;
        }
        return high > both ? draw - both : both - draw;
    }

    /** One of {@code options} characters, for position {@code index} of {@code count}. */
    int letter(int options, int index, int count) {
        return (int) value(0, options - 1L, index, count);
    }

    /** A free choice, such as a position. It is random in an extreme input too. */
    long below(long bound) {
        return bound <= 1 ? 0 : random.nextLong(bound);
    }
}
