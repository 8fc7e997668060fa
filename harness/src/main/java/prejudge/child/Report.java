package prejudge.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What a child saw of one call.
 *
 * @param cpuNanos negative where the system does not tell
 * @param peakKb negative where the system does not tell
 * @param exitCode what the program gave to {@code System.exit} in a shared JVM
 * @param trace an uncaught exception, with the program's own frames
 * @param counts executed blocks, when the program was metered
 */
public record Report(
        End end,
        long wallNanos,
        long cpuNanos,
        long peakKb,
        int exitCode,
        String trace,
        @Nullable Object value,
        long[] counts,
        boolean spoilt) {

    /** How the call ended. */
    public enum End {
        RETURNED,
        EXITED,
        THREW,
        OUT_OF_MEMORY,
        /** A shared JVM cannot say what a fresh one would have done. */
        UNSURE
    }

    public void write(DataOutputStream out) throws IOException {
        ValueCodec.write(
                out, new Object[] {end.ordinal(), wallNanos, cpuNanos, peakKb, exitCode, trace, value, counts, spoilt});
        out.flush();
    }

    public static Report read(DataInputStream in) throws IOException {
        Object[] fields = ValueCodec.readFields(in);
        return new Report(
                End.values()[(Integer) fields[0]],
                (Long) fields[1],
                (Long) fields[2],
                (Long) fields[3],
                (Integer) fields[4],
                (String) fields[5],
                fields[6],
                (long[]) fields[7],
                (Boolean) fields[8]);
    }
}
