package prejudge.verify.checks;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import prejudge.inputs.NewInput;

/**
 * The inputs that are worth mutating: the one with the most work, the one that runs each block most often, and the one
 * with the longest time, in case the counts miss some work.
 */
final class MutationPool {
    /** Below this, a time is mostly noise. */
    private static final double NOISE_MS = 20;

    private final Map<Integer, Scored> byBlock = new TreeMap<>();
    private Scored busiest;
    private Scored slowest;

    /** An input with its work and its time. */
    record Scored(NewInput generated, long[] counts, long work, double timeMs) {}

    MutationPool(Scored first) {
        busiest = first;
        slowest = first;
    }

    Scored busiest() {
        return busiest;
    }

    Scored slowest() {
        return slowest;
    }

    boolean wouldBeBest(Scored next) {
        return next.work() >= busiest.work() || isSlower(next);
    }

    void offer(Scored next) {
        // An input with equal work also replaces the best one, so that the search keeps moving.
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
        return next.timeMs() > Math.max(NOISE_MS, slowest.timeMs() * 1.1);
    }

    NewInput pick(Random random) {
        int choice = random.nextInt(10);
        if (choice == 0 || (busiest.work() == 0 && slowest.timeMs() > NOISE_MS)) {
            return slowest.generated();
        }
        List<Scored> holders = List.copyOf(byBlock.values());
        return (choice < 7 || holders.isEmpty() ? busiest : holders.get(random.nextInt(holders.size()))).generated();
    }
}
