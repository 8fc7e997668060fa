package prejudge.grade.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The lines and the token around one byte of a text, found in bounded memory. */
record Excerpt(long line, long tokenNumber, String token, List<OutputResult.Line> lines) {
    private static final int CONTEXT_LINES = 2;
    private static final int WIDTH = 60;
    private static final int LEAD = 16;
    private static final String CUT = "...";

    /** Reads and closes the stream. */
    static Excerpt of(InputStream stream, long offset) throws IOException {
        try (ByteCursor text = new ByteCursor(stream, Long.MAX_VALUE)) {
            Deque<OutputResult.Line> lines = new ArrayDeque<>();
            byte[] head = new byte[WIDTH];
            byte[] recent = new byte[LEAD];
            long line = 1;
            long column = 0;
            long tokens = 0;
            long inToken = 0;
            for (long i = 0; i < offset; i++, text.at++) {
                int b = text.peek();
                inToken = ByteCursor.isSpace(b) ? 0 : inToken + 1;
                tokens += inToken == 1 ? 1 : 0;
                if (b == '\n') {
                    // Only the last few lines before the offset are needed.
                    if (offset - i < 1 << 20) {
                        lines.add(new OutputResult.Line(line, decode(head, column), false));
                    }
                    if (lines.size() > CONTEXT_LINES) {
                        lines.remove();
                    }
                    line++;
                    column = 0;
                    tokens = 0;
                } else {
                    if (column < WIDTH) {
                        head[(int) column] = (byte) b;
                    }
                    recent[(int) (column++ % LEAD)] = (byte) b;
                }
            }
            int first = text.peek();
            String rest = restOfLine(text);
            lines.add(new OutputResult.Line(line, last(recent, column, column) + rest, true));
            for (int i = 1; i <= CONTEXT_LINES && text.peek() >= 0; i++) {
                lines.add(new OutputResult.Line(line + i, restOfLine(text), false));
            }
            String token = last(recent, column, inToken) + rest.split("[ \\t\\x0B\\f\\r]", 2)[0];
            long tokenNumber = inToken == 0 ? tokens + 1 : tokens;
            return new Excerpt(line, tokenNumber, token.isEmpty() ? nameOf(first) : token, List.copyOf(lines));
        }
    }

    private static String nameOf(int b) {
        return switch (b) {
            case -1 -> "the end";
            case '\n' -> "a line break";
            case '\r' -> "a carriage return";
            case ' ' -> "a blank";
            default -> "a tab or other space";
        };
    }

    /** The last {@code count} bytes before {@code column}, from the ring buffer. */
    private static String last(byte[] ring, long column, long count) {
        byte[] bytes = new byte[(int) Math.min(count, LEAD)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = ring[(int) ((column - bytes.length + i) % LEAD)];
        }
        return (count > LEAD ? CUT : "") + new String(bytes, UTF_8);
    }

    private static String restOfLine(ByteCursor text) throws IOException {
        byte[] bytes = new byte[WIDTH];
        long length = 0;
        for (int b = text.peek(); b >= 0; b = text.peek()) {
            text.at++;
            if (b == '\n') {
                break;
            }
            if (length++ < WIDTH) {
                bytes[(int) length - 1] = (byte) b;
            }
        }
        return decode(bytes, length);
    }

    private static String decode(byte[] head, long length) {
        return new String(head, 0, (int) Math.min(length, WIDTH), UTF_8) + (length > WIDTH ? CUT : "");
    }
}
