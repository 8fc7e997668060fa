package prejudge.verify;

import java.util.List;
import prejudge.io.Words;

/** Something that a check tells the user. Its kind decides what it means for the advice. */
public record Message(Kind kind, String text) {
    private static final int NAMED_INPUTS = 3;

    /** For a check that cannot tell how long it would take. */
    public static String noTimeFor(String work, String noun, List<String> names) {
        return leftOut(work, noun, names) + "; run judge verify with more --seconds";
    }

    /** Such as {@code there was no time to run 2 extreme inputs (max-star, max-path)}. */
    public static String leftOut(String work, String noun, List<String> names) {
        String shown = String.join(", ", names.subList(0, Math.min(names.size(), NAMED_INPUTS)))
                + (names.size() > NAMED_INPUTS ? ", ..." : "");
        return "there was no time " + work + " " + Words.count(names.size(), noun) + " (" + shown + ")";
    }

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
