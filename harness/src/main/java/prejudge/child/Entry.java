package prejudge.child;

/** Where a Java program starts. */
public record Entry(Style style, String className, String methodName) {
    /** How the method is called. */
    public enum Style {
        /** A {@code main}; the run ends with the last thread. */
        MAIN,
        /** A method of a new instance; the run ends when it returns. */
        METHOD,
        /** A method that takes a {@code Random}; its arguments are a {@link RecordingRandom}'s. */
        GENERATOR
    }
}
