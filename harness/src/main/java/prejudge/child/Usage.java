package prejudge.child;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** What this process has used so far; negative where the system does not tell. */
final class Usage {
    static final boolean HAS_PROC = new File("/proc/self/status").exists();
    private static final long NANOS_A_TICK = 10_000_000;

    private Usage() {}

    static long cpuNanos() {
        if (!HAS_PROC) {
            Optional<Duration> used = ProcessHandle.current().info().totalCpuDuration();
            return used.isPresent() ? used.get().toNanos() : -1;
        }
        String stat = read("/proc/self/stat");
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).split(" ");
        long ticks = 0;
        // User and system time, of this process and of the children it has waited for.
        for (int i = 12; i < 16 && i < fields.length; i++) {
            ticks += Long.parseLong(fields[i]);
        }
        return stat.isEmpty() ? -1 : ticks * NANOS_A_TICK;
    }

    static long peakKb() {
        String status = read("/proc/self/status");
        int at = status.indexOf("VmHWM:");
        return at < 0
                ? -1
                : Long.parseLong(status.substring(at + "VmHWM:".length(), status.indexOf("kB", at))
                        .trim());
    }

    private static String read(String file) {
        try (FileInputStream in = new FileInputStream(file)) {
            byte[] bytes = new byte[2048];
            return new String(bytes, 0, in.readNBytes(bytes, 0, bytes.length), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
