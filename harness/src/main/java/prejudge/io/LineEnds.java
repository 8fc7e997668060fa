package prejudge.io;

import java.io.IOException;
import java.io.InputStream;

/** Turns CRLF and a lone CR into LF. */
final class LineEnds extends InputStream {
    private final InputStream in;
    private boolean afterReturn;

    LineEnds(InputStream in) {
        this.in = in;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int kept = offset;
        while (kept == offset && length > 0) {
            int count = in.read(buffer, offset, length);
            if (count < 0) {
                return -1;
            }
            int end = offset + count;
            while (!afterReturn && kept < end && buffer[kept] != '\r') {
                kept++;
            }
            for (int i = kept; i < end; i++) {
                byte next = buffer[i];
                if (next != '\n' || !afterReturn) {
                    buffer[kept++] = next == '\r' ? (byte) '\n' : next;
                }
                afterReturn = next == '\r';
            }
        }
        return kept - offset;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
