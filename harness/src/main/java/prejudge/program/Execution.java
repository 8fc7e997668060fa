package prejudge.program;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import prejudge.child.Report;
import prejudge.problem.TextFiles;

/**
 * What a run did. Its files last until the runner's next job.
 *
 * @param timeMs by the arena's clock
 * @param memoryKb the peak resident size; negative where it cannot be had
 * @param trace an uncaught exception, or empty
 * @param counts the work of a metered program, by block
 */
public record Execution(
        Ending ending,
        int exitCode,
        double timeMs,
        long memoryKb,
        String trace,
        @Nullable Object value,
        long[] counts,
        Path stdout,
        Path stderr) {

    /** How a run ended. */
    public enum Ending {
        /** The process ended by itself, with {@code exitCode}. */
        EXITED,
        /** The entry method gave {@code value}. */
        RETURNED,
        THREW,
        OUT_OF_MEMORY,
        OUT_OF_CPU_TIME,
        OUT_OF_WALL_TIME,
        FLOODED,
        /** The JVM never reached the program. */
        NOT_STARTED,
        /** A warm JVM cannot say what a fresh one would do. */
        UNSURE;

        static Ending of(Report.End end) {
            return valueOf(end.name());
        }

        public boolean isTimeOut() {
            return this == OUT_OF_CPU_TIME || this == OUT_OF_WALL_TIME;
        }
    }

    public boolean succeeded() {
        return ending == Ending.RETURNED || (ending == Ending.EXITED && exitCode == 0);
    }

    /** The start of what it said on stderr. */
    public String errors() throws IOException {
        return TextFiles.head(stderr, 1000).strip();
    }
}
