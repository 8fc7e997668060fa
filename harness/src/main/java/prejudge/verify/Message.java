package prejudge.verify;

/** Something that a check tells the user. Its kind decides what it means for the advice. */
public record Message(Kind kind, String text) {
    public enum Kind {
        NOTE,
        WARNING,
        /** Something was not checked, so the advice cannot be {@code passed}. */
        GAP,
        /** The solution may fail in the arena. */
        RISK,
        /** A mistake in the problem's files kept the check from its work. */
        ERROR,
        COMPILE_ERROR
    }
}
