package prejudge.run.child;

/** The names of the files in a runner's folder, which is the parent of a program's working folder. */
public final class RunFiles {
    public static final String STDIN = "stdin";
    public static final String STDOUT = "stdout";
    public static final String STDERR = "stderr";
    public static final String REQUEST = "request";
    public static final String REPORT = "report";

    /** The first exception in a thread that the program started. It is written at once, since the run may be killed. */
    public static final String THREAD_TRACE = "thread-trace";

    private RunFiles() {}
}
