package prejudge.io;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern with {@code *}, {@code ?}, {@code [1-3]} and {@code {a,b}}. It also matches all below a folder it matches. */
public final class Glob {
    private final Pattern pattern;

    public Glob(String glob) {
        StringBuilder regex = new StringBuilder();
        boolean inBraces = false;
        boolean inBrackets = false;
        for (char c : glob.replaceFirst("/$", "").toCharArray()) {
            inBraces = c == '{' || (inBraces && c != '}');
            inBrackets = c == '[' || (inBrackets && c != ']');
            regex.append(
                    switch (c) {
                        case '*' -> ".*";
                        case '?' -> ".";
                        case '{' -> "(";
                        case '}' -> ")";
                        case '[', ']', '-' -> String.valueOf(c);
                        case ',' -> inBraces ? "|" : ",";
                        default -> inBrackets && c == '!' ? "^" : Pattern.quote(String.valueOf(c));
                    });
        }
        try {
            pattern = Pattern.compile("(" + regex + "|" + Pattern.quote(glob) + ")(/.*)?");
        } catch (PatternSyntaxException e) {
            throw new UserInputException("'" + glob + "' is no glob; close each bracket and brace");
        }
    }

    public boolean matches(String name) {
        return pattern.matcher(name).matches();
    }
}
