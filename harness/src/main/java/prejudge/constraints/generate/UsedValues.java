package prejudge.constraints.generate;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongLongHashMap;

/** The numbers of a range that are taken. It finds a free one near any number in almost constant time. */
final class UsedValues {
    private final long low;
    private final long high;
    private final LongHashSet taken = new LongHashSet();

    /** For some taken numbers, a number further up that may be free. For the others, that is the next number. */
    private final LongLongHashMap skipsUp = new LongLongHashMap();

    private final LongLongHashMap skipsDown = new LongLongHashMap();

    UsedValues(long low, long high) {
        this.low = low;
        this.high = high;
    }

    boolean has(long number) {
        return taken.contains(number);
    }

    boolean isFull() {
        return Long.compareUnsigned(taken.size(), high - low) > 0;
    }

    /** It searches towards the middle of the range first. There must be a free number. */
    long freeNear(long wanted) {
        boolean goesUp = wanted / 2 - low / 2 <= high / 2 - wanted / 2;
        long free = wanted;
        while (has(free)) {
            free = next(free, goesUp);
        }
        for (long at = wanted; at != free; ) {
            long passed = at;
            at = next(at, goesUp);
            (goesUp ? skipsUp : skipsDown).put(passed, free);
        }
        return free;
    }

    private long next(long number, boolean goesUp) {
        if (goesUp) {
            return skipsUp.getOrDefault(number, number == high ? low : number + 1);
        }
        return skipsDown.getOrDefault(number, number == low ? high : number - 1);
    }

    void take(long number) {
        taken.add(number);
    }
}
