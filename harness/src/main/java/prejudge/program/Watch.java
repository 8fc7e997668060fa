package prejudge.program;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Holds one run to its budget. It is asked every few milliseconds. */
final class Watch {
    static final int POLL_MILLIS = 10;

    private static final long MAX_CHATTER_BYTES = 4 << 20;
    private static final long KEPT_CHATTER_BYTES = 64 << 10;

    private final Slot slot;
    private final Budget budget;
    private final boolean stdoutIsChatter;
    private final long start = System.nanoTime();

    /** With {@code stdoutIsChatter}, stdout is debug text like stderr: clipped, and never a reason to stop. */
    Watch(Slot slot, Budget budget, boolean stdoutIsChatter) {
        this.slot = slot;
        this.budget = budget;
        this.stdoutIsChatter = stdoutIsChatter;
    }

    double elapsedMs() {
        return (System.nanoTime() - start) / 1e6;
    }

    Execution.@Nullable Ending breach(double cpuMs) {
        if (!clip(slot.stderr) || (stdoutIsChatter && !clip(slot.stdout)) || flooded()) {
            return Execution.Ending.FLOODED;
        }
        if (cpuMs > budget.cpuSeconds() * 1000) {
            return Execution.Ending.OUT_OF_CPU_TIME;
        }
        return elapsedMs() > budget.wallSeconds() * 1000 ? Execution.Ending.OUT_OF_WALL_TIME : null;
    }

    boolean flooded() {
        return !stdoutIsChatter && slot.stdout.toFile().length() > budget.outputBytes();
    }

    /** The program appends, so the file can be cut back under it. Returns false where the system forbids that. */
    private static boolean clip(Path file) {
        if (file.toFile().length() > MAX_CHATTER_BYTES) {
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                channel.truncate(KEPT_CHATTER_BYTES);
            } catch (IOException e) {
                return false;
            }
        }
        return true;
    }
}
