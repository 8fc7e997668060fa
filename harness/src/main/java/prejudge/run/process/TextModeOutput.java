package prejudge.run.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * On Windows, C, C++ and Python put a CR before each LF that they print. This stream removes exactly that CR, so it gives
 * the bytes that the program would print in the arena.
 */
final class TextModeOutput extends InputStream {
    private final PushbackInputStream in;

    TextModeOutput(InputStream in) {
        this.in = new PushbackInputStream(in);
    }

    /** Converts a file in place. The result is never longer, so the writing stays behind the reading. */
    static void convert(Path file) throws IOException {
        byte[] buffer = new byte[1 << 16];
        try (InputStream text = new TextModeOutput(Files.newInputStream(file));
                RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
                out.write(buffer, 0, count);
            }
            out.setLength(out.getFilePointer());
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    /** Waits for more input only if the last byte is a CR, so a flushed line is passed on at once. */
    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        if (count <= 0) {
            return count;
        }
        int last = offset + count - 1;
        int kept = offset;
        for (int i = offset; i < last; i++) {
            if (buffer[i] != '\r' || buffer[i + 1] != '\n') {
                buffer[kept++] = buffer[i];
            }
        }
        buffer[kept++] = buffer[last] == '\r' && skipLineFeed() ? (byte) '\n' : buffer[last];
        return kept - offset;
    }

    private boolean skipLineFeed() throws IOException {
        int next = in.read();
        if (next >= 0 && next != '\n') {
            in.unread(next);
        }
        return next == '\n';
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
