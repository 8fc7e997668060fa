package prejudge.statement.sites;

import org.jspecify.annotations.Nullable;

/** Writes characters that a statement lists as a part of a character class, such as {@code a-z}. */
public final class CharacterRange {
    private CharacterRange() {}

    /** One character if {@code last} is null. */
    public static String text(String first, @Nullable String last) {
        return escaped(first) + (last == null ? "" : "-" + escaped(last));
    }

    private static String escaped(String letter) {
        return letter.matches("[-\\\\\\[\\]^&]") ? "\\" + letter : letter;
    }
}
