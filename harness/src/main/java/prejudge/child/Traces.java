package prejudge.child;

/** Describes an uncaught exception by the program's own frames. */
final class Traces {
    private static final int MAX_FRAMES = 8;
    private static final int MAX_CAUSES = 4;
    private static final int MAX_HEADLINE = 500;

    private Traces() {}

    static Report.End endOf(Throwable thrown) {
        Throwable cause = thrown;
        for (int i = 0; cause != null && i < MAX_CAUSES; i++, cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                return Report.End.OUT_OF_MEMORY;
            }
        }
        return Report.End.THREW;
    }

    static String describe(Throwable thrown) {
        StringBuilder text = new StringBuilder();
        Throwable cause = thrown;
        for (int i = 0; cause != null && i < MAX_CAUSES; i++, cause = cause.getCause()) {
            String headline = String.valueOf(cause);
            text.append(i == 0 ? "" : "\ncaused by ").append(headline, 0, Math.min(headline.length(), MAX_HEADLINE));
            int frames = 0;
            for (StackTraceElement frame : cause.getStackTrace()) {
                String owner = frame.getClassName();
                boolean own = frame.getModuleName() == null
                        && !owner.startsWith("prejudge.child.")
                        && !owner.startsWith("jdk.");
                if (own && ++frames <= MAX_FRAMES) {
                    text.append("\n  at ").append(owner).append('.').append(frame.getMethodName());
                    text.append('(')
                            .append(frame.getFileName())
                            .append(':')
                            .append(frame.getLineNumber())
                            .append(')');
                }
            }
            text.append(frames > MAX_FRAMES ? "\n  ..." : "");
        }
        return text.toString();
    }
}
