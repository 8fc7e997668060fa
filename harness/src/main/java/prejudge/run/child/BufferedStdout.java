package prejudge.run.child;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * {@code System.out} as DMOJ sets it up: nothing is flushed before the exit, and a character outside ASCII is printed as
 * {@code ?}. Bytes pass unchanged. In a subclass, {@code println}, {@code printf} and {@code append} call these methods.
 */
public final class BufferedStdout extends PrintStream {
    /** The system property that switches it on. */
    public static final String PROPERTY = "prejudge.bufferedStdout";

    BufferedStdout(BufferedOutputStream buffer) {
        super(buffer, false, UTF_8);
    }

    @Override
    public void print(@Nullable String text) {
        byte[] bytes = String.valueOf(text).getBytes(US_ASCII);
        write(bytes, 0, bytes.length);
    }

    @Override
    public void print(@Nullable Object value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(char letter) {
        print(String.valueOf(letter));
    }

    @Override
    public void print(char[] letters) {
        print(String.valueOf(letters));
    }

    /** Makes it {@code System.out}, and returns its buffer. */
    static BufferedOutputStream install() {
        BufferedOutputStream buffer = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        System.setOut(new BufferedStdout(buffer));
        return buffer;
    }
}
