package prejudge.fuzz;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * The samples worth mutating: the one with the most work in all, the one that runs each block most often, and the
 * slowest by the clock, which covers whatever the counts miss.
 */
final class SlowInputPool {
    /** Below this, a time is mostly noise. */
    private static final double AUDIBLE_MS = 20;

    private final Map<Integer, Scored> byBlock = new TreeMap<>();
    private Scored busiest;
    private Scored slowest;

    /** A sample with what it cost. */
    record Scored(GeneratedInput sample, long[] counts, long work, double timeMs) {}

    SlowInputPool(Scored first) {
        busiest = first;
        slowest = first;
    }

    Scored busiest() {
        return busiest;
    }

    Scored slowest() {
        return slowest;
    }

    boolean wouldLead(Scored next) {
        return next.work() >= busiest.work() || isSlower(next);
    }

    void offer(Scored next) {
        // An equal takes over too, so that the search can drift across a plateau.
        busiest = next.work() >= busiest.work() ? next : busiest;
        slowest = isSlower(next) ? next : slowest;
        for (int block = 0; block < next.counts().length; block++) {
            Scored holder = byBlock.get(block);
            if (next.counts()[block] > (holder == null ? 0 : holder.counts()[block])) {
                byBlock.put(block, next);
            }
        }
    }

    private boolean isSlower(Scored next) {
        return next.timeMs() > Math.max(AUDIBLE_MS, slowest.timeMs() * 1.1);
    }

    GeneratedInput pick(Random random) {
        int choice = random.nextInt(10);
        if (choice == 0 || (busiest.work() == 0 && slowest.timeMs() > AUDIBLE_MS)) {
            return slowest.sample();
        }
        List<Scored> holders = List.copyOf(byBlock.values());
        return (choice < 7 || holders.isEmpty() ? busiest : holders.get(random.nextInt(holders.size()))).sample();
    }
}
