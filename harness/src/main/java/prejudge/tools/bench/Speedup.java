package prejudge.tools.bench;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The time of one solution against another's, from repeated measurements of both.
 *
 * @param ratio the median time of this solution over the other's
 * @param isClear whether the difference is more than noise
 */
public record Speedup(double ratio, boolean isClear) {
    /** Two JVMs that run the same code often differ by this factor. */
    private static final double NOISE = 1.1;

    /** A cold time is read from a clock with steps of 10 ms. */
    private static final double COLD_STEP_MS = 10;

    public static Optional<Speedup> warm(BenchResult own, BenchResult other) {
        return of(own.totals().warmMs(), other.totals().warmMs(), 0);
    }

    public static Optional<Speedup> cold(BenchResult own, BenchResult other) {
        return of(own.totals().coldMs(), other.totals().coldMs(), COLD_STEP_MS);
    }

    /** A difference is clear only if every time on one side is well above every time on the other. */
    static Optional<Speedup> of(List<Double> own, List<Double> other, double stepMs) {
        if (own.isEmpty() || other.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Speedup(
                median(own) / median(other),
                Collections.min(own) > NOISE * Collections.max(other) + stepMs
                        || Collections.min(other) > NOISE * Collections.max(own) + stepMs));
    }

    static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }
}
