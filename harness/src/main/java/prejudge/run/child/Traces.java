package prejudge.run.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Describes an uncaught exception by the program's own frames. */
public final class Traces {
    private static final int MAX_FRAMES = 8;
    private static final int MAX_CAUSES = 4;
    private static final int MAX_HEADLINE = 500;

    private Traces() {}

    static synchronized void saveThreadTrace(File folder, Throwable thrown) {
        File file = new File(folder, RunFiles.THREAD_TRACE);
        if (!file.exists()) {
            try (OutputStream out = new FileOutputStream(file)) {
                out.write(describe(thrown).getBytes(UTF_8));
            } catch (IOException e) {
                System.err.println(e);
            }
        }
    }

    static Report.End endOf(Throwable thrown) {
        return isCausedBy(thrown, OutOfMemoryError.class) ? Report.End.OUT_OF_MEMORY : Report.End.THREW;
    }

    static boolean isCausedBy(Throwable thrown, Class<? extends Throwable> type) {
        Throwable cause = thrown;
        for (int i = 0; cause != null && i < MAX_CAUSES; i++, cause = cause.getCause()) {
            if (type.isInstance(cause)) {
                return true;
            }
        }
        return false;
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
                        && !owner.startsWith("prejudge.run.child.")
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
