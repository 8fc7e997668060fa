package prejudge.run.child;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Asks {@code ps} for the CPU time of another process, because the JDK does not report that on macOS. Only the judge uses
 * this class, so it is not copied to a submission's JVM.
 */
final class PsCpuTime {
    /** Each call of {@code ps} starts a process, so its result is reused for this long. */
    private static final long PAUSE_NANOS = 200_000_000;

    private final long pid;
    private long askedAt = System.nanoTime();
    private long nanos = -1;

    PsCpuTime(long pid) {
        this.pid = pid;
    }

    /** Never more than the real time. Negative until there is an answer. */
    long nanos() {
        if (System.nanoTime() - askedAt > PAUSE_NANOS) {
            nanos = Math.max(nanos, ask(pid));
            askedAt = System.nanoTime();
        }
        return nanos;
    }

    static long ask(long pid) {
        ProcessBuilder ps = new ProcessBuilder("/bin/ps", "-o", "time=", "-p", Long.toString(pid))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        try (InputStream out = ps.start().getInputStream()) {
            return parse(new String(out.readAllBytes(), ISO_8859_1));
        } catch (IOException e) {
            return -1;
        }
    }

    /** macOS prints minutes and seconds, as in {@code 1:02.50}. Other systems put the hours first. */
    static long parse(String text) {
        Matcher time = Pattern.compile("(?:(\\d+):)?(\\d+):(\\d+(?:[.,]\\d+)?)").matcher(text.strip());
        if (!time.matches()) {
            return -1;
        }
        long minutes = (time.group(1) == null ? 0 : 60 * Long.parseLong(time.group(1))) + Long.parseLong(time.group(2));
        return Math.round((60 * minutes + Double.parseDouble(time.group(3).replace(',', '.'))) * 1e9);
    }
}
