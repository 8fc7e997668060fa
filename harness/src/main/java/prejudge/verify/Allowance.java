package prejudge.verify;

import prejudge.io.Countdown;

/**
 * How many seconds of the budget a check may take.
 *
 * @param least it gets these even if the earlier checks have used the whole budget
 * @param reserve it leaves these for the later checks
 */
public record Allowance(double least, double most, double reserve) {
    public static final Allowance ENDLESS = of(Double.POSITIVE_INFINITY);

    public static Allowance of(double seconds) {
        return new Allowance(seconds, seconds, 0);
    }

    public static Allowance atLeast(double least, double reserve) {
        return new Allowance(least, Double.POSITIVE_INFINITY, reserve);
    }

    /** The same without a minimum. */
    public Allowance ifTimeIsLeft() {
        return new Allowance(0, most, reserve);
    }

    public double secondsIf(double secondsLeft) {
        return Math.max(least, Math.min(most, secondsLeft - reserve));
    }

    public Countdown start(Context context) {
        return new Countdown(secondsIf(context.secondsLeft()));
    }
}
