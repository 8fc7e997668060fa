package prejudge.constraints;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/** Hands out each number of a range once. If the wanted one is taken, it finds a free one nearby in almost constant time. */
final class UsedValues {
    private final long low;
    private final long high;

    /** For each taken number, a number further up, and one further down, that may be free. */
    private final Map<Long, long[]> next = new HashMap<>();

    UsedValues(long low, long high) {
        this.low = low;
        this.high = high;
    }

    /** There must be a free number. It searches towards the middle of the range first. */
    long take(long wanted) {
        int direction = wanted / 2 - low / 2 <= high / 2 - wanted / 2 ? 0 : 1;
        long free = wanted;
        while (next.containsKey(free)) {
            free = next.get(free)[direction];
        }
        for (long at = wanted; at != free; ) {
            long[] skips = requireNonNull(next.get(at));
            at = skips[direction];
            skips[direction] = free;
        }
        long above = free == high ? low : free + 1;
        long below = free == low ? high : free - 1;
        next.put(free, new long[] {above, below});
        return free;
    }
}
