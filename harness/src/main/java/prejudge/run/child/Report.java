package prejudge.run.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What a child JVM reports about one call.
 *
 * @param cpuNanos negative if the system does not report it
 * @param waitNanos how long the main thread waited for a core during the call; 0 if that is not known
 * @param peakKb negative if the system does not report it
 * @param exitCode the argument of {@code System.exit}, in the warm JVM
 * @param trace an uncaught exception, with the program's own frames
 * @param counts how often each block ran, if the program counts its work
 * @param jvmUnusable whether the warm JVM must be replaced
 */
public record Report(
        End end,
        long wallNanos,
        long cpuNanos,
        long waitNanos,
        long peakKb,
        int exitCode,
        String trace,
        @Nullable Object value,
        long[] counts,
        boolean jvmUnusable) {

    /** How the call ended. */
    public enum End {
        RETURNED,
        EXITED,
        THREW,
        OUT_OF_MEMORY,
        /** The warm JVM cannot tell what a fresh one would have done. */
        UNSURE
    }

    public void write(DataOutputStream out) throws IOException {
        ValueCodec.write(out, new Object[] {
            end.ordinal(), wallNanos, cpuNanos, waitNanos, peakKb, exitCode, trace, value, counts, jvmUnusable
        });
        out.flush();
    }

    public static Report read(DataInputStream in) throws IOException {
        Object[] fields = ValueCodec.readFields(in);
        return new Report(
                End.values()[(Integer) fields[0]],
                (Long) fields[1],
                (Long) fields[2],
                (Long) fields[3],
                (Long) fields[4],
                (Integer) fields[5],
                (String) fields[6],
                fields[7],
                (long[]) fields[8],
                (Boolean) fields[9]);
    }
}
