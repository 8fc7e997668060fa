package prejudge.fuzz;

/** A span of time that starts when it is made. */
final class Countdown {
    private final long start = System.nanoTime();
    private final double seconds;

    Countdown(double seconds) {
        this.seconds = seconds;
    }

    double elapsed() {
        return (System.nanoTime() - start) / 1e9;
    }

    boolean isOver() {
        return elapsed() >= seconds;
    }
}
