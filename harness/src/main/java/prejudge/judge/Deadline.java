package prejudge.judge;

import prejudge.problem.Arena;
import prejudge.problem.Problem;

/** When a run is killed. The time limit, this deadline and the measured time are three different numbers. */
public record Deadline(double cpuSeconds, double wallSeconds) {
    /** More than a JVM's start, and more than the quick ways save of it. */
    private static final double START_MS = 150;

    private static final int MARGIN = 3;

    /** Late enough that only a run that has failed is killed. */
    public static Deadline ofArena(Problem problem) {
        double limit = problem.limits().seconds();
        if (problem.rules().arena().clock() == Arena.Clock.CALL) {
            return new Deadline(Double.POSITIVE_INFINITY, limit + 0.5);
        }
        return new Deadline(limit + 0.05, problem.checking().interactor() == null ? 2 * limit + 1 : 3 * limit + 2);
    }

    public static Deadline after(double seconds) {
        return new Deadline(Double.POSITIVE_INFINITY, seconds);
    }

    /** The most that a quick way may measure for a case that is clearly inside the limit. */
    public static double clearMs(Problem problem) {
        return (problem.limits().millis() - START_MS) / MARGIN;
    }
}
