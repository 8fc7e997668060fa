package prejudge.run.process;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import prejudge.io.TextFiles;

/**
 * What a run did. Its files exist until the runner's next job.
 *
 * @param timeMs by the arena's clock
 * @param possibleWaitMs the part of that time that may have been spent waiting for a core
 * @param memoryKb the peak resident size; negative if it could not be measured
 * @param trace an uncaught exception or a signal, with a summary as its first line, or empty
 * @param threadTrace the first uncaught exception in a thread that the program started, or empty
 * @param counts how often each block ran, if the program counts its work
 */
public record Execution(
        Ending ending,
        int exitCode,
        double timeMs,
        double possibleWaitMs,
        long memoryKb,
        String trace,
        String threadTrace,
        @Nullable Object value,
        long[] counts,
        Path stdout,
        Path stderr) {

    /** How a run ended. */
    public enum Ending {
        /** The process ended by itself, with {@code exitCode}. */
        EXITED,
        /** The entry method returned {@code value}. */
        RETURNED,
        THREW,
        OUT_OF_MEMORY,
        CPU_TIME_LIMIT,
        WALL_TIME_LIMIT,
        OUTPUT_LIMIT,
        PROCESS_MEMORY_LIMIT,
        /** A program without a JVM needed more than the memory limit. The first line of {@code trace} says how. */
        MEMORY_LIMIT,
        /** The machine was too busy to give the process enough CPU time. */
        STARVED,
        /** The runtime did not start the program. */
        NOT_STARTED,
        /** A warm run cannot tell what a fresh one would do. */
        UNSURE;

        public boolean isTimeOut() {
            return this == CPU_TIME_LIMIT || this == WALL_TIME_LIMIT || this == STARVED;
        }

        /** Whether the run says nothing about the program. */
        public boolean isUnknown() {
            return this == STARVED || this == NOT_STARTED || this == UNSURE;
        }
    }

    public Execution withEnding(Ending other) {
        return withFailure(other, trace);
    }

    public Execution withFailure(Ending other, String text) {
        return new Execution(
                other, exitCode, timeMs, possibleWaitMs, memoryKb, text, threadTrace, value, counts, stdout, stderr);
    }

    public Execution withUsage(int code, double millis, long peakKb) {
        return new Execution(ending, code, millis, 0, peakKb, trace, threadTrace, value, counts, stdout, stderr);
    }

    public Execution withStdout(Path file) {
        return new Execution(
                ending, exitCode, timeMs, possibleWaitMs, memoryKb, trace, threadTrace, value, counts, file, stderr);
    }

    public Execution withThreadTrace(String text) {
        return new Execution(
                ending, exitCode, timeMs, possibleWaitMs, memoryKb, trace, text, value, counts, stdout, stderr);
    }

    /** The trace of the program, or else that of one of its threads. */
    public String anyTrace() {
        return trace.isEmpty() ? threadTrace : trace;
    }

    /** Whether it ended normally, and so did all its threads. */
    public boolean isClean() {
        return succeeded() && threadTrace.isEmpty();
    }

    public boolean succeeded() {
        return ending == Ending.RETURNED || (ending == Ending.EXITED && exitCode == 0);
    }

    /** The start of its stderr. */
    public String errors() throws IOException {
        return TextFiles.head(stderr, 1000).strip();
    }
}
