package prejudge.inputs;

/** What came of asking for the answer to an input. */
public sealed interface Answer {
    record Answered(String text) implements Answer {}

    /** The input is too large for the reference, in time or in memory. */
    record TooSlow(String reason) implements Answer {}

    /** The reference crashed, or the interactor or the checker rejected it. */
    record Crashed(String reason) implements Answer {}

    record NoReference() implements Answer {}

    /** Why the reference gave no answer. It is empty if the reference did not fail. */
    default String reason() {
        return "";
    }

    default boolean hasFailed() {
        return !reason().isEmpty();
    }
}
