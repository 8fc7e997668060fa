package prejudge.fuzz;

/** A time limit that starts when the object is created. */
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
