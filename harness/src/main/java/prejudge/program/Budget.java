package prejudge.program;

/** When to kill a run. These are not the problem's limits: the verdict compares those with the measured time. */
public record Budget(double cpuSeconds, double wallSeconds, long outputBytes) {
    public static Budget ofHelper(double seconds) {
        return new Budget(Double.POSITIVE_INFINITY, seconds, 2L << 30);
    }
}
