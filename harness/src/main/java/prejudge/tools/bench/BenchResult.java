package prejudge.tools.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.verify.Run;

/**
 * The timings of one solution.
 *
 * @param runs every cold run, and a warm run that crashed
 */
public record BenchResult(
        int coldRuns, List<Timing> timings, Totals totals, List<Run> runs, List<String> notes, List<String> warnings) {

    /** A mean with the half-width of its 99.9% confidence interval. */
    public record Figure(double mean, double error) {}

    /** One case. A figure is null if it could not be measured. */
    public record Timing(
            String name,
            double slowestMs,
            @Nullable Figure coldMs,
            @Nullable Figure warmMs,
            @Nullable Figure bytes) {}

    /** The time for all the measured cases, once for each cold run and each warm JVM. Empty if a case is missing. */
    public record Totals(List<Double> coldMs, List<Double> warmMs) {}

    public double slowestMs() {
        return timings.stream().mapToDouble(Timing::slowestMs).max().orElseThrow();
    }
}
