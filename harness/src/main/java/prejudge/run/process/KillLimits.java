package prejudge.run.process;

import prejudge.problem.Arena;
import prejudge.problem.Problem;

/**
 * When to kill a run. These are not the problem's limits: the verdict compares those with what was measured.
 *
 * @param countsAllOutput whether stderr and written files count towards {@code outputBytes}
 */
public record KillLimits(
        double cpuSeconds,
        double wallSeconds,
        long memoryKb,
        long outputBytes,
        long debugBytes,
        boolean countsAllOutput) {
    /** Debug text over this size is cut in the middle, and does not stop the run. */
    private static final long DEBUG_BYTES = 4 << 20;

    private static final double NO_TIME_LIMIT = Double.POSITIVE_INFINITY;
    private static final long MAX_OUTPUT_BYTES = 2L << 30;

    /** Late enough that only a run that has already failed is killed. */
    public static KillLimits ofArena(Problem problem) {
        double limit = problem.limits().seconds();
        KillLimits limits = ofWallTime(limit + 0.5).withMemory(problem.processLimitKb());
        if (problem.setup().arena().clock() == Arena.Clock.CALL) {
            return limits;
        }
        return limits.withTime(limit + 0.05, problem.style().isInteractive() ? 3 * limit + 2 : 2 * limit + 1);
    }

    public static KillLimits ofWallTime(double seconds) {
        return new KillLimits(NO_TIME_LIMIT, seconds, Long.MAX_VALUE, MAX_OUTPUT_BYTES, DEBUG_BYTES, false);
    }

    public KillLimits withTime(double cpu, double wall) {
        return new KillLimits(cpu, wall, memoryKb, outputBytes, debugBytes, countsAllOutput);
    }

    public KillLimits withMemory(long kb) {
        return new KillLimits(cpuSeconds, wallSeconds, kb, outputBytes, debugBytes, countsAllOutput);
    }

    public KillLimits withOutput(long bytes) {
        return new KillLimits(cpuSeconds, wallSeconds, memoryKb, bytes, debugBytes, countsAllOutput);
    }

    /** Stderr is then never cut, because that would hide its size. */
    public KillLimits countingAllOutput() {
        return new KillLimits(cpuSeconds, wallSeconds, memoryKb, outputBytes, Long.MAX_VALUE, true);
    }

    public KillLimits withDebugText(long bytes) {
        return new KillLimits(cpuSeconds, wallSeconds, memoryKb, outputBytes, bytes, countsAllOutput);
    }
}
