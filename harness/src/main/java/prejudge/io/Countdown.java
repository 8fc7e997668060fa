package prejudge.io;

/** A time limit that starts when the object is created. */
public final class Countdown {
    private final long start = System.nanoTime();
    private final double seconds;

    public Countdown(double seconds) {
        this.seconds = seconds;
    }

    public double elapsed() {
        return (System.nanoTime() - start) / 1e9;
    }

    public boolean isOver() {
        return elapsed() >= seconds;
    }
}
