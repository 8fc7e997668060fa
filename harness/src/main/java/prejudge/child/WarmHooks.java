package prejudge.child;

import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an adapted program calls in place of the JDK, and what a metered one reports its work to. */
public final class WarmHooks {
    /** Blocks beyond this many share counters. Counter 0 holds the work estimated inside JDK calls. */
    public static final int COUNTERS = 4096;

    private static final long[] COUNTS = new long[COUNTERS];
    private static final long[] NONE = new long[COUNTERS];
    private static volatile @Nullable InProcessRun current;

    private WarmHooks() {}

    static void enter(InProcessRun stage) {
        current = stage;
    }

    static InProcessRun stage() {
        return requireNonNull(current);
    }

    public static void exit(int status) {
        stage().finish(Report.End.EXITED, status, "", null);
        throw new Error("System.exit");
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static FileDescriptor in() throws IOException {
        return stage().in.getFD();
    }

    public static FileDescriptor out() throws IOException {
        return stage().out.getFD();
    }

    public static FileDescriptor err() throws IOException {
        return stage().err.getFD();
    }

    public static long stack(long bytes) {
        return bytes / stage().shrink;
    }

    public static void caught(Throwable thrown) {
        stage().caught(thrown);
    }

    public static void count(int block) {
        COUNTS[block]++;
    }

    public static void charge(int elements) {
        COUNTS[0] += Math.max(0, elements);
    }

    /** Charges for a JDK call that walks or copies this object. */
    public static void charge(@Nullable Object walked) {
        if (walked == null) {
            return;
        }
        if (walked.getClass().isArray()) {
            charge(Array.getLength(walked));
        } else if (walked.getClass().getClassLoader() == null) {
            // Only the JDK's own classes are asked: the program's could run any code.
            if (walked instanceof CharSequence text) {
                charge(text.length());
            } else if (walked instanceof Collection<?> items && !(walked instanceof Set<?>)) {
                charge(items.size());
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
