package prejudge.verify;

/**
 * When a check on many inputs ends.
 *
 * @param least until it has this many rounds, it may take a few times its seconds
 */
public record Rounds(double seconds, long least, long most) {
    private static final int MAX_TIME_FACTOR = 4;

    public static Rounds exactly(long count) {
        return new Rounds(Double.POSITIVE_INFINITY, count, count);
    }

    public boolean isTimed() {
        return Double.isFinite(seconds);
    }

    public boolean areOver(long done, double elapsed) {
        return done >= most || elapsed >= (done < least ? MAX_TIME_FACTOR : 1) * seconds;
    }
}
