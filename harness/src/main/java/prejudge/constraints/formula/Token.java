package prejudge.constraints.formula;

/**
 * One word of a line. {@code text} is the plain spelling, so {@code \leq} is {@code <=}.
 *
 * @param at where it starts in the line
 * @param afterBlank whether a blank stands before it
 */
public record Token(Kind kind, String text, int at, boolean afterBlank) {
    public enum Kind {
        NUMBER,
        NAME,
        SYMBOL,
        /** Text in quotes. The token has the text without them. */
        QUOTED,
        END
    }

    /** Whether it is this symbol, or this word in any letter case. */
    public boolean is(String word) {
        return (kind == Kind.SYMBOL || kind == Kind.NAME) && text.equalsIgnoreCase(word);
    }

    public boolean isAny(String... words) {
        for (String word : words) {
            if (is(word)) {
                return true;
            }
        }
        return false;
    }
}
