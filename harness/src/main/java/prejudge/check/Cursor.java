package prejudge.check;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** A window on a stream of bytes, which the comparison reads in place. */
final class Cursor implements Closeable {
    /** A longer token is never taken for a number, and is compared piece by piece. */
    static final int MAX_TOKEN = 4096;

    final byte[] bytes;
    int at;
    int end;
    private final InputStream in;
    private long discarded;
    private boolean drained;

    Cursor(InputStream in, long size) {
        this.in = in;
        bytes = new byte[size < MAX_TOKEN ? 2 * MAX_TOKEN : 1 << 16];
    }

    static boolean isSpace(int b) {
        return b <= ' ' && (b == ' ' || (b >= '\t' && b <= '\r'));
    }

    /** Brings more than a token's worth into the window, or all that is left. */
    void fill() throws IOException {
        if (end - at <= MAX_TOKEN && !drained) {
            System.arraycopy(bytes, at, bytes, 0, end - at);
            discarded += at;
            end -= at;
            at = 0;
            end += in.readNBytes(bytes, end, bytes.length - end);
            drained = end < bytes.length;
        }
    }

    /** The next byte, or -1 at the end. */
    int peek() throws IOException {
        if (at == end) {
            fill();
        }
        return at < end ? bytes[at] & 0xff : -1;
    }

    void skipSpace() throws IOException {
        while (isSpace(peek())) {
            at++;
        }
    }

    /** Where the token at the cursor ends, looking no further than one byte past {@link #MAX_TOKEN}. */
    int tokenEnd() throws IOException {
        fill();
        int limit = Math.min(end, at + MAX_TOKEN + 1);
        int stop = at;
        while (stop < limit && !isSpace(bytes[stop])) {
            stop++;
        }
        return stop;
    }

    long offset() {
        return discarded + at;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
