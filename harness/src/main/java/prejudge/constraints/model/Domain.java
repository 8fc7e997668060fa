package prejudge.constraints.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Relation;

/** A set of 64-bit integers, as ranges in ascending order that do not touch. It is never empty. */
public final class Domain {
    /** The lowest and the highest value of each range, in turn. */
    private final long[] ends;

    private final long size;

    private Domain(long[] ends) {
        this.ends = ends;
        size = countBetween(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public static Domain of(long low, long high) {
        return new Domain(new long[] {low, high});
    }

    /** The union of one or more ranges, each a pair of its lowest and its highest value. */
    public static Domain of(List<long[]> ranges) {
        List<long[]> sorted = new ArrayList<>(ranges);
        sorted.sort(Comparator.comparingLong(range -> range[0]));
        long[] ends = new long[2 * ranges.size()];
        int size = 0;
        for (long[] range : sorted) {
            size = append(ends, size, range[0], range[1]);
        }
        return new Domain(Arrays.copyOf(ends, size));
    }

    public long low() {
        return ends[0];
    }

    public long high() {
        return ends[ends.length - 1];
    }

    public int ranges() {
        return ends.length / 2;
    }

    public Domain range(int which) {
        return of(ends[2 * which], ends[2 * which + 1]);
    }

    /** The number of values, or {@code Long.MAX_VALUE} if there are more. */
    public long size() {
        return size;
    }

    private long countBetween(long from, long to) {
        long count = 0;
        for (int at = 0; at < ends.length; at += 2) {
            long low = Math.max(from, ends[at]);
            long high = Math.min(to, ends[at + 1]);
            if (low <= high) {
                count += high - low + 1;
                if (high - low + 1 <= 0 || count < 0) {
                    return Long.MAX_VALUE;
                }
            }
        }
        return count;
    }

    /** The lowest value that is not below this one, or else the highest. */
    public long ceiling(long value) {
        for (int at = 0; at < ends.length; at += 2) {
            if (value <= ends[at + 1]) {
                return Math.max(value, ends[at]);
            }
        }
        return high();
    }

    /** The highest value that is not above this one, or else the lowest. */
    public long floor(long value) {
        for (int at = ends.length - 2; at >= 0; at -= 2) {
            if (value >= ends[at]) {
                return Math.min(value, ends[at + 1]);
            }
        }
        return low();
    }

    public long nearest(long value) {
        if (ends.length == 2) {
            return Math.max(ends[0], Math.min(value, ends[1]));
        }
        long above = ceiling(value);
        long below = floor(value);
        return (double) above - value < (double) value - below ? above : below;
    }

    /** The value that is this share of the way from the lowest to the highest. */
    public long at(double share) {
        return share >= 1 ? high() : nearest(low() + (long) (share * ((double) high() - low()) + 0.5));
    }

    /** The values in order of their distance from zero: 0, -1, 1, -2, and so on. {@code rank} is below the size. */
    public long ranked(long rank) {
        if (low() >= 0) {
            return upFromZero(rank);
        }
        long notNegative = countBetween(0, Long.MAX_VALUE);
        long pairs = Math.min(notNegative, countBetween(Long.MIN_VALUE, -1));
        if (rank / 2 < pairs) {
            return rank % 2 == 0 ? upFromZero(rank / 2) : downFromZero(rank / 2);
        }
        return notNegative > pairs ? upFromZero(rank - pairs) : downFromZero(rank - pairs);
    }

    private long upFromZero(long steps) {
        long left = steps;
        for (int at = 0; at < ends.length; at += 2) {
            long low = Math.max(0, ends[at]);
            if (low <= ends[at + 1]) {
                if (left <= ends[at + 1] - low) {
                    return low + left;
                }
                left -= ends[at + 1] - low + 1;
            }
        }
        return high();
    }

    private long downFromZero(long steps) {
        long left = steps;
        for (int at = ends.length - 2; at >= 0; at -= 2) {
            long high = Math.min(-1, ends[at + 1]);
            if (ends[at] <= high) {
                if (left <= high - ends[at]) {
                    return high - left;
                }
                left -= high - ends[at] + 1;
            }
        }
        return low();
    }

    /** The {@code count} values that are nearest to zero, or all of them if there are no more. */
    public Domain simplest(long count) {
        if (count >= size()) {
            return this;
        }
        long first = ranked(0);
        long last = ranked(count - 1);
        long beforeLast = ranked(Math.max(0, count - 2));
        long low = Math.min(first, Math.min(last, beforeLast));
        long high = Math.max(first, Math.max(last, beforeLast));
        // Beyond the shorter side, the last two values have the same sign.
        boolean hasBothSigns = count > 1 && (ranked(0) < 0) != (ranked(1) < 0);
        if (hasBothSigns && (last < 0) == (beforeLast < 0)) {
            return last < 0 ? between(low, high()) : between(low(), high);
        }
        return between(low, high);
    }

    /** The values from {@code from} to {@code to}. There must be one. */
    public Domain between(long from, long to) {
        if (ends.length == 2) {
            return of(Math.max(from, low()), Math.min(to, high()));
        }
        List<long[]> ranges = new ArrayList<>();
        for (int at = 0; at < ends.length; at += 2) {
            if (Math.max(from, ends[at]) <= Math.min(to, ends[at + 1])) {
                ranges.add(new long[] {Math.max(from, ends[at]), Math.min(to, ends[at + 1])});
            }
        }
        return of(ranges);
    }

    /** The values that stand in this relation to a number. Null if there are none. */
    public @Nullable Domain where(Relation relation, long other) {
        if (ends.length == 2 && relation == Relation.AT_LEAST) {
            return other > high() ? null : of(Math.max(low(), other), high());
        }
        long[] kept = new long[ends.length + 2];
        int size = 0;
        for (int at = 0; at < ends.length; at += 2) {
            if (ends[at] < other && relation.holds(-1)) {
                size = append(kept, size, ends[at], Math.min(ends[at + 1], other - 1));
            }
            if (ends[at] <= other && other <= ends[at + 1] && relation.holds(0)) {
                size = append(kept, size, other, other);
            }
            if (ends[at + 1] > other && relation.holds(1)) {
                size = append(kept, size, Math.max(ends[at], other + 1), ends[at + 1]);
            }
        }
        return size == 0 ? null : new Domain(Arrays.copyOf(kept, size));
    }

    /** The values x for which {@code factor * x} stands in this relation to a number. Null if there are none. */
    public @Nullable Domain where(long factor, Relation relation, long other) {
        if (factor == 0) {
            return relation.holds(Long.compare(0, other)) ? this : null;
        }
        if (factor < 0) {
            return where(-factor, relation.reversed(), -other);
        }
        long quotient = Math.floorDiv(other, factor);
        if (other % factor == 0) {
            return where(relation, quotient);
        }
        return switch (relation) {
            case LESS, AT_MOST -> where(Relation.AT_MOST, quotient);
            case AT_LEAST, GREATER -> where(Relation.GREATER, quotient);
            case EQUAL -> null;
            case NOT_EQUAL -> this;
        };
    }

    public Domain union(Domain other) {
        long[] both = new long[ends.length + other.ends.length];
        int size = 0;
        for (int own = 0, others = 0; own + others < both.length; ) {
            if (others == other.ends.length || (own < ends.length && ends[own] <= other.ends[others])) {
                size = append(both, size, ends[own], ends[own + 1]);
                own += 2;
            } else {
                size = append(both, size, other.ends[others], other.ends[others + 1]);
                others += 2;
            }
        }
        return new Domain(Arrays.copyOf(both, size));
    }

    /** Adds a range that starts no lower than the last one, and returns the new number of ends. */
    private static int append(long[] ends, int size, long low, long high) {
        if (size > 0 && (low <= ends[size - 1] || low - 1 == ends[size - 1])) {
            ends[size - 1] = Math.max(ends[size - 1], high);
            return size;
        }
        ends[size] = low;
        ends[size + 1] = high;
        return size + 2;
    }
}
