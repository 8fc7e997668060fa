package prejudge.io;

import java.util.function.DoubleSupplier;

/** A time limit that starts when the object is created. */
public final class Countdown {
    public static final Countdown ENDLESS = new Countdown(Double.POSITIVE_INFINITY);

    private final long start = System.nanoTime();
    private final DoubleSupplier seconds;

    public Countdown(double seconds) {
        this(() -> seconds);
    }

    /** For a limit that may change while it runs. */
    public Countdown(DoubleSupplier seconds) {
        this.seconds = seconds;
    }

    public double secondsLeft() {
        return seconds.getAsDouble() - elapsed();
    }

    public double elapsed() {
        return (System.nanoTime() - start) / 1e9;
    }

    public boolean isOver() {
        return secondsLeft() <= 0;
    }
}
