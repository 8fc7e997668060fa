package prejudge.grade;

/** Something that the arena does not count as a failure. */
public record Warning(Kind kind, String text) {
    public enum Kind {
        THREAD_EXCEPTION,
        MEMORY,
        STATIC_STATE,
        STATIC_STATE_UNCHECKED
    }
}
