package prejudge.run.child;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The methods that a rewritten program calls in place of the JDK's, and to count its work. */
public final class WarmHooks {
    /** If a program has more blocks, they share counters. Counter 0 holds the estimated work inside JDK calls. */
    public static final int COUNTERS = 4096;

    private static final long[] COUNTS = new long[COUNTERS];
    private static final long[] NONE = new long[COUNTERS];
    private static volatile @Nullable InProcessRun current;

    private WarmHooks() {}

    static void enter(InProcessRun call) {
        current = call;
    }

    static InProcessRun call() {
        return requireNonNull(current);
    }

    /** On POSIX systems, an exit code has only 8 bits. */
    public static void exit(int status) {
        call().finish(Report.End.EXITED, File.separatorChar == '/' ? status & 0xff : status, "", null);
        throw new Error("System.exit");
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static FileDescriptor in() throws IOException {
        return call().in.getFD();
    }

    public static FileDescriptor out() throws IOException {
        return call().out.getFD();
    }

    public static FileDescriptor err() throws IOException {
        return call().err.getFD();
    }

    public static long stack(long bytes) {
        return bytes / call().stackDivisor;
    }

    public static void caught(Throwable thrown) {
        call().caught(thrown);
    }

    public static void count(int block) {
        COUNTS[block]++;
    }

    public static void addWork(int elements) {
        COUNTS[0] += Math.max(0, elements);
    }

    /** Adds the work of a JDK call that reads or copies this whole object. */
    public static void addWork(@Nullable Object object) {
        if (object == null) {
            return;
        }
        if (object.getClass().isArray()) {
            addWork(Array.getLength(object));
        } else if (object.getClass().getClassLoader() == null) {
            // Only JDK classes are asked for their size, because the program's own classes could run any code.
            if (object instanceof CharSequence text) {
                addWork(text.length());
            } else if (object instanceof Collection<?> items && !(object instanceof Set<?>)) {
                addWork(items.size());
            }
        }
    }

    static long[] takeCounts() {
        int used = Arrays.equals(COUNTS, NONE) ? 0 : COUNTERS;
        while (used > 0 && COUNTS[used - 1] == 0) {
            used--;
        }
        long[] counts = Arrays.copyOf(COUNTS, used);
        Arrays.fill(COUNTS, 0, used, 0);
        return counts;
    }
}
