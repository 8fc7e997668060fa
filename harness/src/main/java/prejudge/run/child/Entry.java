package prejudge.run.child;

/** Where a Java program starts. {@code parameters} has the descriptors of a METHOD's parameters, to tell overloads apart. */
public record Entry(Kind kind, String className, String methodName, String parameters) {
    public Entry(Kind kind, String className, String methodName) {
        this(kind, className, methodName, "");
    }

    /** How the method is called. */
    public enum Kind {
        /** A {@code main}; the run ends with the last thread. */
        MAIN,
        /** A method of a new instance; the run ends when it returns. */
        METHOD,
        /** A method that takes a {@code Random}. The job's arguments are used to create a {@link RecordingRandom}. */
        GENERATOR
    }
}
