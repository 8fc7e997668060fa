package prejudge.run.lang.java.source;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Replacements in one text. All positions refer to the original text. */
public final class TextEdits {
    private final String text;
    private final NavigableMap<Integer, Edit> edits = new TreeMap<>();
    private final Map<Integer, String> insertions = new HashMap<>();

    private record Edit(int end, String replacement) {}

    public TextEdits(String text) {
        this.text = text;
    }

    public void replace(int start, int end, String replacement) {
        edits.put(start, new Edit(end, replacement));
    }

    public void insert(int at, String addition) {
        insertions.merge(at, addition, String::concat);
    }

    /** Inserts before everything else that was inserted here. */
    public void insertFirst(int at, String addition) {
        insertions.merge(at, addition, (earlier, added) -> added + earlier);
    }

    /** Removes a piece with the blanks and the line break after it. */
    public void remove(int start, int end) {
        int stop = end;
        while (stop < text.length() && text.charAt(stop) == ' ') {
            stop++;
        }
        replace(start, text.startsWith("\n", stop) ? stop + 1 : stop, "");
    }

    /** The whole text, with its edits applied. */
    public String apply() {
        return apply(0, text.length());
    }

    /** A part of the text, with its edits applied. */
    public String apply(int from, int to) {
        StringBuilder out = new StringBuilder();
        for (int at = from; at < to; ) {
            Edit edit = edits.get(at);
            out.append(insertions.getOrDefault(at, "")).append(edit == null ? text.charAt(at) : edit.replacement());
            at = edit == null ? at + 1 : edit.end();
        }
        return out.toString();
    }
}
