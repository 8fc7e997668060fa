package prejudge.run.child;

import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The method that a program calls in place of each comparison of two integers. A comparison has three cases: less, equal
 * and greater. A run either changes the result of one such case, or changes nothing and lists the cases that it meets.
 */
public final class ComparisonHooks {
    /** A file in the working folder: the number of the case to change, or -1, and the most comparisons that may run. */
    public static final String CHANGE = "comparison-change";

    /** A file in the runner's folder. It has the number of each case, and negated, the count of comparisons from time to time. */
    public static final String MET = "comparisons-met";

    public static final int CASES = 3;

    private static int changed;
    private static long maxSteps;
    private static long steps;
    private static boolean[] met = new boolean[0];

    static {
        try (DataInputStream in = new DataInputStream(new FileInputStream(CHANGE))) {
            changed = in.readInt();
            maxSteps = in.readLong();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ComparisonHooks() {}

    /** {@code results} has one bit for each case, the lowest for less. */
    public static boolean holds(int left, int right, int results, int comparison) {
        int order = Integer.compare(left, right) + 1;
        int number = CASES * comparison + order;
        if (++steps > maxSteps) {
            Runtime.getRuntime().halt(1);
        }
        if (changed < 0 && (number >= met.length || !met[number])) {
            met = Arrays.copyOf(met, Math.max(met.length, number + 1));
            met[number] = true;
            write(number);
        }
        if (changed < 0 && steps >= 1 << 10 && Long.bitCount(steps) == 1) {
            write(-steps);
        }
        boolean result = ((results >> order) & 1) == 1;
        return number == changed ? !result : result;
    }

    private static synchronized void write(long value) {
        try (OutputStream out = new FileOutputStream("../" + MET, true)) {
            out.write(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
