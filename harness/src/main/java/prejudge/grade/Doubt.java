package prejudge.grade;

/** Why something that looks like a failure may not be one in the arena. {@code text} also says how to find out. */
public record Doubt(Kind kind, String text) {
    public enum Kind {
        /** The generated input may break a {@code ?} line. */
        UNCHECKED_RULE,
        /** The output differs from the answer, but it may be another right answer. */
        SEVERAL_ANSWERS,
        /** The answer comes from a reference that has been changed or removed since. */
        OLD_ANSWER,
        /** No answer is known, and the output is unlike the stored answers. */
        UNUSUAL_FORM,
        /** The input is made against a hash table, and nobody can add such a test in this arena. */
        NO_HACKS,
        /** The arena would accept the run if its output were right, and there is no answer to check that. */
        NO_ANSWER
    }
}
