package prejudge.run.lang.java.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comments of a Java text and the places of its words. The compiler's trees store neither. */
public final class SourceText {
    /** Group 1 is a comment. Literals are matched too, because a comment cannot start inside one. */
    public static final Pattern COMMENT_OR_LITERAL = Pattern.compile(String.join(
            "|",
            "(?s)(//[^\\n\\r]*+|/\\*.*?(?:\\*/|\\z))",
            "\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+(?:\"\"\")?",
            "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?",
            "'(?:[^'\\\\\\n]++|\\\\.)*+'?"));

    private static final Pattern ESCAPE = Pattern.compile("\\\\u+(\\p{XDigit}{4})");

    private final String text;
    private final List<Range> comments = new ArrayList<>();

    /** The text with blanks in place of its comments, strings and characters. */
    private final String code;

    public record Range(int start, int end) {}

    public SourceText(String text) {
        this.text = text;
        int[] places = new int[text.length() + 1];
        String plain = withoutEscapes(text, places);
        char[] blanked = text.toCharArray();
        for (Matcher token = COMMENT_OR_LITERAL.matcher(plain); token.find(); ) {
            if (token.group(1) != null) {
                comments.add(new Range(places[token.start()], places[token.end()]));
            }
            Arrays.fill(blanked, places[token.start()], places[token.end()], ' ');
        }
        code = new String(blanked);
    }

    public List<Range> comments() {
        return comments;
    }

    /** Where a word of the code first stands, from a place on. It must be there. */
    public int findWord(String word, int from) {
        return word(word, "", from, code.length())
                .results()
                .findFirst()
                .orElseThrow()
                .start();
    }

    /** Finds a whole word of the code between two places, where the pattern {@code next} follows it. */
    public Matcher word(String word, String next, int from, int to) {
        String letter = "\\p{javaJavaIdentifierPart}";
        return Pattern.compile("(?<!" + letter + ")" + Pattern.quote(word) + "(?!" + letter + ")(?=\\s*" + next + ")")
                .matcher(code)
                .region(from, to);
    }

    /** Where the white space before a place begins. The blanks that end a comment belong to the comment. */
    public int blanksBefore(int place) {
        int start = text.substring(0, place).stripTrailing().length();
        return comments.stream()
                .mapToInt(Range::end)
                .filter(end -> end <= place)
                .reduce(start, Math::max);
    }

    /** Where the white space after a place ends. */
    public int blanksAfter(int place) {
        return text.length() - text.substring(place).stripLeading().length();
    }

    public int lineOf(int place) {
        return 1
                + (int) text.chars()
                        .limit(Math.max(0, place))
                        .filter(c -> c == '\n')
                        .count();
    }

    /** Translates Unicode escapes, as the compiler does first. {@code places} gets each character's place in the text. */
    private static String withoutEscapes(String text, int[] places) {
        StringBuilder plain = new StringBuilder();
        Matcher escape = ESCAPE.matcher(text);
        boolean afterBackslash = false;
        for (int at = 0; at < text.length(); ) {
            places[plain.length()] = at;
            boolean backslash = text.charAt(at) == '\\' && !afterBackslash;
            boolean escaped = backslash && escape.region(at, text.length()).lookingAt();
            plain.append(escaped ? (char) Integer.parseInt(escape.group(1), 16) : text.charAt(at));
            afterBackslash = backslash && !escaped;
            at = escaped ? escape.end() : at + 1;
        }
        places[plain.length()] = text.length();
        return plain.toString();
    }
}
