package prejudge.verify;

import prejudge.io.Countdown;

/**
 * The time of a check that runs large inputs. If it is the solution that takes the time, the check may end up to one time
 * limit later, because a slow solution is the one that most needs those inputs.
 */
public final class Overtime {
    private final Countdown time;
    private final double limit;
    private double total;
    private double slowest;

    public Overtime(Context context, Allowance allowance) {
        limit = context.problem().limits().seconds();
        time = new Countdown(() -> allowance.secondsIf(context.secondsLeft() + earned()));
    }

    public Countdown time() {
        return time;
    }

    public synchronized void ran(double seconds) {
        total += seconds;
        slowest = Math.max(slowest, seconds);
    }

    /** The last input must still fit, and it may run twice. */
    private synchronized double earned() {
        return Math.max(0, Math.min(total, limit - 2 * slowest));
    }
}
