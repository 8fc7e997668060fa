package prejudge.verify;

/**
 * When a check on many inputs ends.
 *
 * @param least with a broken reference, it still runs this many rounds, because they can show a crash
 */
public record Rounds(Allowance time, long least, long most) {
    public static Rounds exactly(long count) {
        return new Rounds(Allowance.ENDLESS, count, count);
    }

    public boolean isTimed() {
        return Double.isFinite(time.least());
    }
}
