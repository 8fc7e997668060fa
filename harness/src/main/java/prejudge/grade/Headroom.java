package prejudge.grade;

import java.util.Collection;
import java.util.List;
import prejudge.problem.Problem;

/**
 * The most that a solution used in its runs in fresh processes.
 *
 * @param memoryKb negative if it was not measured
 */
public record Headroom(Problem problem, double timeMs, long memoryKb) {
    /** The arena's machine may be this many times slower than the user's, and its tests may need more memory. */
    private static final int SAFE_FACTOR = 2;

    public static Headroom of(Problem problem, Collection<CaseResult> results) {
        List<CaseResult> fresh =
                results.stream().filter(result -> !result.warm()).toList();
        return new Headroom(
                problem,
                fresh.stream().mapToDouble(CaseResult::timeMs).max().orElse(0),
                fresh.stream().mapToLong(CaseResult::memoryKb).max().orElse(-1));
    }

    /** How many times the slowest run fits into the limit. */
    public double inTime() {
        return problem.limits().millis() / timeMs;
    }

    public boolean isLowInTime() {
        return timeMs * SAFE_FACTOR > problem.limits().millis();
    }

    /** Where only the heap is limited, the size of the process says little, because it includes garbage. */
    public boolean isLowInMemory() {
        return memoryKb * SAFE_FACTOR > problem.processLimitKb();
    }

    public boolean isLow() {
        return isLowInTime() || isLowInMemory();
    }
}
