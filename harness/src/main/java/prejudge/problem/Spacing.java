package prejudge.problem;

/** Which whitespace an arena requires between the tokens of an output. */
public enum Spacing {
    /** Any whitespace. */
    TOKENS,
    /** A line break where the answer has one, and nowhere else. Empty lines and the number of blanks do not matter. */
    TOKENS_IN_LINES,
    /** The answer's lines. Blanks at the end of a line and newlines at the end of the output do not matter. */
    LINES,
    /** The answer's lines, with no blank at their ends, and at most one newline at the end of the output. */
    STRICT_LINES
}
