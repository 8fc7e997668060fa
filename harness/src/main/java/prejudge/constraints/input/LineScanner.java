package prejudge.constraints.input;

import java.util.List;
import prejudge.constraints.formula.Operator;

/** Moves through the text of an input, by words and by lines. */
final class LineScanner {
    /** Every number with this many digits fits in a {@code long}. */
    private static final int SAFE_DIGITS = 18;

    private final String text;
    private int at;
    private int line = 1;
    private int firstSkippedLine;

    LineScanner(String text) {
        this.text = text;
    }

    int line() {
        return line;
    }

    /** The first empty line that was skipped to reach more text, or 0. */
    int firstSkippedLine() {
        return firstSkippedLine;
    }

    int charactersLeft() {
        return text.length() - at;
    }

    /** The place of the next character that is not a blank or a line break. */
    private int nextWord() {
        int place = at;
        while (place < text.length() && text.charAt(place) <= ' ') {
            place++;
        }
        return place;
    }

    boolean hasMoreWords() {
        return nextWord() < text.length();
    }

    /** The next word of this line, without moving past it. */
    String peekWord() {
        int before = at;
        String word = word();
        at = before;
        return word;
    }

    /** The words of the next line that has any. */
    List<String> nextWords() {
        int start = nextWord();
        return List.of(text.substring(start, endOfLine(start)).strip().split("\\s+"));
    }

    private int endOfLine(int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) != '\n') {
            end++;
        }
        return end;
    }

    boolean isRestOfLineBlank() {
        int place = at;
        while (place < text.length() && text.charAt(place) <= ' ' && text.charAt(place) != '\n') {
            place++;
        }
        return place == text.length() || text.charAt(place) == '\n';
    }

    void skipEmptyLines() {
        if (!isRestOfLineBlank()) {
            return;
        }
        int word = nextWord();
        while (word < text.length() && isRestOfLineBlank()) {
            firstSkippedLine = firstSkippedLine == 0 ? line : firstSkippedLine;
            nextLine();
        }
    }

    void nextLine() {
        at = Math.min(text.length(), endOfLine(at) + 1);
        line++;
    }

    String restOfLine() {
        return text.substring(at, endOfLine(at));
    }

    /**
     * Reads the next word of this line if it is a plain integer of at most 18 digits, which needs no string. For any other
     * word, it returns {@link Operator#NO_LONG} and stays before the word.
     */
    long plainInteger() {
        skipBlanks();
        boolean isNegative = at < text.length() && text.charAt(at) == '-';
        int start = isNegative ? at + 1 : at;
        int end = start;
        long number = 0;
        for (char digit; end < text.length() && (digit = text.charAt(end)) > ' '; end++) {
            if (digit < '0' || digit > '9') {
                return Operator.NO_LONG;
            }
            number = 10 * number + digit - '0';
        }
        if (end == start || end - start > SAFE_DIGITS) {
            return Operator.NO_LONG;
        }
        at = end;
        return isNegative ? -number : number;
    }

    private void skipBlanks() {
        while (at < text.length() && text.charAt(at) <= ' ' && text.charAt(at) != '\n') {
            at++;
        }
    }

    /** The next word of this line, or an empty string. */
    String word() {
        skipBlanks();
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ') {
            at++;
        }
        return text.substring(start, at);
    }

    Violation missing(String what) {
        return mismatch("expected " + what + ", but the " + (hasMoreWords() ? "line" : "input") + " ends");
    }

    Violation mismatch(String message) {
        return new Violation("line " + line + " of the input: " + message);
    }
}
