package prejudge.report;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintStream;
import java.util.List;
import prejudge.grade.Verdict;
import prejudge.io.Clipped;

/** Prints lines for a person to read. Colour and the status line are used only on a real terminal. */
public final class Terminal {
    private static final long STATUS_NANOS = 100_000_000;
    private static final int BLOCK_LINES = 12;
    private static final int BLOCK_WIDTH = 160;

    private final PrintStream out;
    private final boolean terminal;
    private final boolean colour;
    private long lastStatus = System.nanoTime();
    private boolean statusShown;

    public Terminal(PrintStream out, boolean terminal) {
        this.out = out;
        this.terminal = terminal && !"dumb".equals(System.getenv("TERM"));
        colour = this.terminal
                && requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
    }

    public void say(String text) {
        line(Formats.plain(text));
    }

    public void note(String text) {
        line(faint("note: " + Formats.plain(text)));
    }

    public void warn(String text) {
        line(paint("33", "warning: ") + Formats.plain(text));
    }

    /** {@code text} must be escaped already. */
    synchronized void line(String text) {
        out.print((statusShown ? "\r\033[K" : "") + text.stripTrailing() + "\n");
        out.flush();
        statusShown = false;
    }

    /** A line that the next one replaces. Shown ten times a second at most. */
    synchronized void status(String start, long count, String what) {
        if (terminal && System.nanoTime() - lastStatus > STATUS_NANOS) {
            lastStatus = System.nanoTime();
            step(start + count + " " + what);
        }
    }

    /** The same, but it is shown at once. */
    synchronized void statusNow(String text) {
        if (terminal) {
            step(text);
        }
    }

    /** What is being done now. On a terminal, the next line replaces it. */
    synchronized void step(String text) {
        out.print(terminal ? "\r\033[K  " + Formats.oneLine(text) : Formats.oneLine(text) + " ...\n");
        out.flush();
        statusShown = terminal;
    }

    /** Prints a label and the first lines of a text from a program or a file. Returns whether something was left out. */
    boolean block(String label, String text) {
        List<String> lines = text.lines().toList();
        List<Clipped> shown = lines.stream()
                .limit(BLOCK_LINES)
                .map(line -> Clipped.of(line, BLOCK_WIDTH))
                .toList();
        printLines(label, shown.stream().map(Clipped::text).toList());
        if (lines.size() > BLOCK_LINES) {
            line(" ".repeat(16) + faint("..."));
        }
        return lines.size() > BLOCK_LINES || shown.stream().anyMatch(Clipped::isCut);
    }

    void wholeBlock(String label, String text) {
        printLines(label, text.lines().toList());
    }

    private void printLines(String label, List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            line("       " + faint(Formats.padRight(i == 0 ? label : "", 9)) + Formats.plain(lines.get(i)));
        }
    }

    /** Clears the screen of a real terminal. */
    public synchronized void clear() {
        out.print(terminal ? "\033[H\033[2J" : "");
    }

    String verdict(Verdict verdict) {
        String code = switch (verdict) {
            case AC -> "1;32";
            case RAN, JE -> "1;33";
            default -> "1;31";
        };
        return paint(code, Formats.padRight(verdict.name(), 3));
    }

    String faint(String text) {
        return paint("2", text);
    }

    String bold(String text) {
        return paint("1", text);
    }

    String paint(String code, String text) {
        return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
