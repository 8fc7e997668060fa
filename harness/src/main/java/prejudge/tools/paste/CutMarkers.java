package prejudge.tools.paste;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import prejudge.io.UserInputException;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.source.SourceText;

/** Removes the text from each {@code BEGIN CUT HERE} comment to its {@code END CUT HERE}. */
final class CutMarkers {
    private static final String BEGIN = "BEGIN CUT HERE";
    private static final String END = "END CUT HERE";
    private static final Pattern MARKER = Pattern.compile(BEGIN + "|" + END);

    /** If a marker has no partner, {@code error} says so and the source is not changed. */
    record Cut(Source source, @Nullable String error) {}

    private CutMarkers() {}

    static Source remove(Source source) {
        Cut cut = tryToRemove(source);
        if (cut.error() != null) {
            throw new UserInputException(cut.error());
        }
        return cut.source();
    }

    /** A marker inside a string is the program's data, so only comments are searched. */
    static Cut tryToRemove(Source source) {
        String text = source.text();
        if (!MARKER.matcher(text).find()) {
            return new Cut(source, null);
        }
        SourceText parts = new SourceText(text);
        StringBuilder kept = new StringBuilder();
        int copied = 0;
        int openedAt = 0;
        int depth = 0;
        for (SourceText.Range comment : parts.comments()) {
            Matcher marker = MARKER.matcher(text).region(comment.start(), comment.end());
            while (marker.find()) {
                if (marker.group().equals(BEGIN)) {
                    if (depth++ == 0) {
                        openedAt = marker.start();
                        kept.append(text, copied, Math.max(copied, comment.start()));
                    }
                } else if (--depth < 0) {
                    return unmatched(source, parts.lineOf(marker.start()), END, BEGIN);
                } else if (depth == 0 && copied < comment.end()) {
                    copied = closeGap(kept, text, comment.end());
                }
            }
        }
        if (depth > 0) {
            return unmatched(source, parts.lineOf(openedAt), BEGIN, END);
        }
        kept.append(text, copied, text.length());
        return new Cut(new Source(source.name(), kept.toString()), null);
    }

    /** Leaves no empty line where the cut was, and joins no two words. Returns the place to continue from. */
    private static int closeGap(StringBuilder kept, String text, int end) {
        int lineEnd = text.indexOf('\n', end) < 0 ? text.length() : text.indexOf('\n', end);
        if (!text.substring(end, lineEnd).isBlank()) {
            kept.append(Character.isWhitespace(text.charAt(end)) ? "" : " ");
            return end;
        }
        int lineStart = kept.lastIndexOf("\n") + 1;
        String before = kept.substring(lineStart).stripTrailing();
        kept.setLength(lineStart + before.length());
        return before.isEmpty() ? Math.min(text.length(), lineEnd + 1) : lineEnd;
    }

    private static Cut unmatched(Source source, int line, String marker, String missing) {
        return new Cut(
                source,
                source.name() + ":" + line + ": " + marker + " has no " + missing + "; add it or remove this line");
    }
}
