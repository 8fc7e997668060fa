package prejudge.run.child;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a process has used so far. A value is negative if the system does not report it. */
public final class Usage {
    static final boolean HAS_PROC = File.separatorChar == '/' && new File("/proc/self/status").exists();
    static final Usage SELF = new Usage("/proc/self", null);
    private static final long NANOS_PER_TICK = 10_000_000;

    private final String folder;
    private final @Nullable ProcessHandle process;
    private final @Nullable PsCpuTime ps;

    private Usage(String folder, @Nullable ProcessHandle process) {
        this.folder = folder;
        this.process = process;
        ps = process == null || HAS_PROC || File.separatorChar != '/' ? null : new PsCpuTime(process.pid());
    }

    public static Usage of(ProcessHandle process) {
        return new Usage("/proc/" + process.pid(), process);
    }

    static Usage ofThisThread() {
        try {
            return new Usage(new File("/proc/thread-self").getCanonicalPath(), null);
        } catch (IOException e) {
            return SELF;
        }
    }

    /** How long this thread has been ready to run but had no core. 0 if the system does not report it. */
    long waitNanos() {
        String[] fields = read("schedstat").split(" ");
        return fields.length < 2 ? 0 : Long.parseLong(fields[1]);
    }

    public long cpuNanos() {
        if (!HAS_PROC) {
            Optional<Duration> used =
                    (process == null ? ProcessHandle.current() : process).info().totalCpuDuration();
            if (used.isPresent()) {
                return used.get().toNanos();
            }
            return ps == null ? -1 : ps.nanos();
        }
        String stat = read("stat");
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).split(" ");
        long ticks = 0;
        // User and system time, of this process and of the children it has waited for.
        for (int i = 12; i < 16 && i < fields.length; i++) {
            ticks += Long.parseLong(fields[i]);
        }
        return stat.isEmpty() ? -1 : ticks * NANOS_PER_TICK;
    }

    /** The peak resident size. Without {@code /proc}, a JVM gives the peak of its own heap, which is a part of that size. */
    public long peakKb() {
        if (!HAS_PROC && process == null) {
            return heapPeakKb();
        }
        String status = read("status");
        int at = status.indexOf("VmHWM:");
        int end = status.indexOf("kB", at);
        return at < 0 || end < 0
                ? -1
                : Long.parseLong(status.substring(at + "VmHWM:".length(), end).trim());
    }

    static long heapPeakKb() {
        long bytes = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getType() == MemoryType.HEAP) {
                bytes += pool.getPeakUsage().getUsed();
            }
        }
        return bytes >> 10;
    }

    /** Whether one of its threads is running or is waiting for a free core. False where the system does not tell. */
    public boolean isRunnable() {
        for (String thread : requireNonNullElse(new File(folder, "task").list(), new String[0])) {
            String stat = read("task/" + thread + "/stat");
            if (stat.startsWith(") R", stat.lastIndexOf(')'))) {
                return true;
            }
        }
        return false;
    }

    private String read(String file) {
        try (FileInputStream in = new FileInputStream(new File(folder, file))) {
            byte[] bytes = new byte[2048];
            return new String(bytes, 0, in.readNBytes(bytes, 0, bytes.length), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
