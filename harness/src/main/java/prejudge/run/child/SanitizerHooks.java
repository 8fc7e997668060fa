package prejudge.run.child;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The methods that a sanitized program calls. Each returns what the plain operator would. A {@code site} is the number
 * of a checked expression. Its first failure is written to {@link #FILE} at once, since the run may be killed.
 */
public class SanitizerHooks {
    /** A file in the runner's folder. Each record is a site as an int, and two operands as UTF strings. */
    public static final String FILE = "findings";

    private static final int SHOWN_CHARS = 40;

    /** A quadratic sort of fewer elements still takes well under a second. */
    private static final int MIN_RISKY_SORT = 50_000;

    /** This also makes the warm JVM start a thread for each run, so no value outlives its run. */
    private static final ThreadLocal<@Nullable Target> TARGET = new ThreadLocal<>();

    private static volatile boolean[] reported = new boolean[0];

    /** The object and the index on the left of a compound assignment. */
    private static final class Target {
        @Nullable
        Object holder;

        int index;
    }

    /** The program calls these methods through a subclass, whose name it does not use for anything else. */
    protected SanitizerHooks() {}

    public static int add(int a, int b, int site) {
        return exact((long) a + b, a, b, site);
    }

    public static int subtract(int a, int b, int site) {
        return exact((long) a - b, a, b, site);
    }

    public static int multiply(int a, int b, int site) {
        return exact((long) a * b, a, b, site);
    }

    public static int divide(int a, int b, int site) {
        if (b == -1 && a == Integer.MIN_VALUE) {
            report(site, a, b);
        }
        return a / b;
    }

    private static int exact(long result, int a, int b, int site) {
        if (result != (int) result) {
            report(site, a, b);
        }
        return (int) result;
    }

    public static long add(long a, long b, int site) {
        long sum = a + b;
        if (((a ^ sum) & (b ^ sum)) < 0) {
            report(site, a, b);
        }
        return sum;
    }

    public static long subtract(long a, long b, int site) {
        long difference = a - b;
        if (((a ^ b) & (a ^ difference)) < 0) {
            report(site, a, b);
        }
        return difference;
    }

    public static long multiply(long a, long b, int site) {
        long product = a * b;
        if (Math.multiplyHigh(a, b) != product >> 63) {
            report(site, a, b);
        }
        return product;
    }

    public static long divide(long a, long b, int site) {
        if (b == -1 && a == Long.MIN_VALUE) {
            report(site, a, b);
        }
        return a / b;
    }

    /** For an operation that fails on only one value, such as {@code -x} or {@code x++}. The type is kept. */
    public static long not(long value, long failing, int site) {
        if (value == failing) {
            report(site, value, 0);
        }
        return value;
    }

    public static int not(int value, long failing, int site) {
        return (int) not((long) value, failing, site);
    }

    public static short not(short value, long failing, int site) {
        return (short) not((long) value, failing, site);
    }

    public static char not(char value, long failing, int site) {
        return (char) not((long) value, failing, site);
    }

    public static byte not(byte value, long failing, int site) {
        return (byte) not((long) value, failing, site);
    }

    public static Integer not(Integer value, long failing, int site) {
        not(value.longValue(), failing, site);
        return value;
    }

    public static Long not(Long value, long failing, int site) {
        not(value.longValue(), failing, site);
        return value;
    }

    /** For the operand of a cast, and the distance of a shift. */
    public static long within(long value, long min, long max, int site) {
        if (value < min || value > max) {
            report(site, value, 0);
        }
        return value;
    }

    /** A fraction may be dropped. */
    public static double within(double value, long min, long max, int site) {
        if (!((value >= min || value > min - 1.0) && value < max + 1.0) && isNew(site)) {
            write(site, Double.toString(value), "");
        }
        return value;
    }

    /** For the array of a sort. Before Java 14, a prepared order makes that sort take quadratic time. */
    public static int[] sorted(int[] array, int site) {
        sorted(array.length, site);
        return array;
    }

    public static long[] sorted(long[] array, int site) {
        sorted(array.length, site);
        return array;
    }

    public static double[] sorted(double[] array, int site) {
        sorted(array.length, site);
        return array;
    }

    /** For the end of the range that is sorted. */
    public static int sorted(int length, int site) {
        if (length >= MIN_RISKY_SORT) {
            report(site, length, 0);
        }
        return length;
    }

    public static boolean same(@Nullable Object a, @Nullable Object b, int site) {
        if (a == b) {
            return true;
        }
        if (a != null && isValue(a) && a.equals(b) && isNew(site)) {
            String text = a.toString();
            String shown =
                    text.length() > SHOWN_CHARS ? text.substring(0, SHOWN_CHARS).concat("...") : text;
            write(site, shown, a.getClass().getSimpleName());
        }
        return false;
    }

    private static boolean isValue(Object value) {
        return value instanceof String
                || value instanceof Integer
                || value instanceof Long
                || value instanceof Double
                || value instanceof Character
                || value instanceof Short
                || value instanceof Float
                || value instanceof Byte;
    }

    /** For a constant expression, whose failure is known before the run. */
    public static void reached(int site) {
        report(site, 0, 0);
    }

    /** Remembers a target that must be evaluated only once. None of the program's code runs before it is read again. */
    public static <T> T hold(T holder, int index) {
        Target target = target();
        target.holder = holder;
        target.index = index;
        return holder;
    }

    /** The argument only gives the result its type. */
    @SuppressWarnings("unchecked")
    public static <T> @Nullable T held(@Nullable T sameType) {
        Target target = target();
        Object holder = target.holder;
        target.holder = null;
        return (T) holder;
    }

    public static int heldIndex() {
        return target().index;
    }

    private static Target target() {
        Target target = TARGET.get();
        if (target == null) {
            target = new Target();
            TARGET.set(target);
        }
        return target;
    }

    private static void report(int site, long a, long b) {
        if (isNew(site)) {
            write(site, Long.toString(a), Long.toString(b));
        }
    }

    private static boolean isNew(int site) {
        boolean[] known = reported;
        return site >= known.length || !known[site];
    }

    private static synchronized void write(int site, String a, String b) {
        try (OutputStream file = new FileOutputStream("../" + FILE, true)) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            out.writeInt(site);
            out.writeUTF(a);
            out.writeUTF(b);
            bytes.writeTo(file);
        } catch (IOException e) {
            // The disk is full. The judge notices that when it reads the output.
            System.err.println(e);
        }
        boolean[] known = Arrays.copyOf(reported, Math.max(reported.length, site + 1));
        known[site] = true;
        reported = known;
    }
}
