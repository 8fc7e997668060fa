package prejudge.run.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import prejudge.run.child.Usage;

/** Compares one run with its {@link KillLimits}. The runner calls {@link #poll} every few milliseconds. */
public final class LimitMonitor {
    public static final int POLL_MILLIS = 10;

    /** Most runs end before this, and then nothing is spent on measuring them. */
    private static final int FIRST_SAMPLE_MILLIS = 100;

    /** A process that waits for a core gets up to this many times its wall time. */
    private static final int MAX_WALL_FACTOR = 8;

    private static final byte[] CUT = "\n[much text is left out here; judge exec shows all of it]\n".getBytes(UTF_8);
    private static final long KEPT_DEBUG_BYTES = 64 << 10;

    private final RunDirectory directory;
    private final KillLimits limits;
    private final boolean stdoutIsDebug;
    private final List<Usage> processes;
    private final long start = System.nanoTime();
    private double sampledAtMs = -1;
    private double allCpuMs;
    private double cpuMs;
    private double starvedMs;
    private long peakKb = -1;
    private BooleanSupplier wallClockRuns = () -> true;
    private double wallStartMs;
    private double starvedAtWallStartMs;

    /**
     * @param stdoutIsDebug whether stdout is debug text like stderr, which is clipped and never stops the run
     * @param processes the process to limit, followed by any process that it may have to wait for
     */
    public LimitMonitor(RunDirectory directory, KillLimits limits, boolean stdoutIsDebug, List<Usage> processes) {
        this.directory = directory;
        this.limits = limits;
        this.stdoutIsDebug = stdoutIsDebug;
        this.processes = new ArrayList<>(processes);
    }

    /** From now on, limits this process in place of its supervisor. */
    void follow(Usage child) {
        processes.set(0, child);
        cpuMs = 0;
        peakKb = -1;
    }

    /** The limited process may have to wait for this one. */
    void addPartner(Usage partner) {
        processes.add(partner);
    }

    /** The time before this condition becomes true does not count towards the wall-clock limit. */
    void startWallClockWhen(BooleanSupplier condition) {
        wallClockRuns = condition;
    }

    public double elapsedMs() {
        return (System.nanoTime() - start) / 1e6;
    }

    double cpuMs() {
        return cpuMs;
    }

    long peakKb() {
        return peakKb;
    }

    /** How long the process was ready to run but had no core, because the machine was busy. */
    double starvedMs() {
        return Math.max(0, starvedMs);
    }

    /** Returns the reason to kill the process, or null if it may continue. */
    public Execution.@Nullable Ending poll() {
        if (!clip(directory.stderr) || (stdoutIsDebug && !clip(directory.stdout)) || isOverOutputLimit()) {
            return Execution.Ending.OUTPUT_LIMIT;
        }
        double nowMs = elapsedMs();
        if (nowMs > FIRST_SAMPLE_MILLIS) {
            sampleTime(nowMs);
        }
        if (nowMs > FIRST_SAMPLE_MILLIS || limits.memoryKb() < Long.MAX_VALUE) {
            peakKb = Math.max(peakKb, processes.get(0).peakKb());
        }
        if (peakKb > limits.memoryKb()) {
            return Execution.Ending.PROCESS_MEMORY_LIMIT;
        }
        if (cpuMs > limits.cpuSeconds() * 1000) {
            return Execution.Ending.CPU_TIME_LIMIT;
        }
        if (!wallClockRuns.getAsBoolean()) {
            wallStartMs = nowMs;
            starvedAtWallStartMs = starvedMs;
        }
        double wallMs = nowMs - wallStartMs;
        if (wallMs - Math.max(0, starvedMs - starvedAtWallStartMs) > limits.wallSeconds() * 1000) {
            return Execution.Ending.WALL_TIME_LIMIT;
        }
        return wallMs > MAX_WALL_FACTOR * limits.wallSeconds() * 1000 ? Execution.Ending.STARVED : null;
    }

    /** Time in which a process was runnable, minus the CPU time that it got, is time spent waiting for a core. */
    private void sampleTime(double nowMs) {
        cpuMs = Math.max(cpuMs, processes.get(0).cpuNanos() / 1e6);
        double all = cpuMs;
        for (Usage other : processes.subList(1, processes.size())) {
            all += Math.max(0, other.cpuNanos() / 1e6);
        }
        all = Math.max(all, allCpuMs);
        if (sampledAtMs >= 0 && processes.stream().anyMatch(Usage::isRunnable)) {
            starvedMs += (nowMs - sampledAtMs) - (all - allCpuMs);
        }
        sampledAtMs = nowMs;
        allCpuMs = all;
    }

    public boolean isOverOutputLimit() {
        if (limits.countsAllOutput()) {
            return directory.writtenBytes() > limits.outputBytes();
        }
        return !stdoutIsDebug && directory.stdout.toFile().length() > limits.outputBytes();
    }

    /** The program appends, so the file can be shortened while it runs. Returns false if the system forbids that. */
    private boolean clip(Path file) {
        if (file.toFile().length() > limits.debugBytes()) {
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                channel.truncate(KEPT_DEBUG_BYTES).write(ByteBuffer.wrap(CUT), KEPT_DEBUG_BYTES - CUT.length);
            } catch (IOException e) {
                return false;
            }
        }
        return true;
    }
}
