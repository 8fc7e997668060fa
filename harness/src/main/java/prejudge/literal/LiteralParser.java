package prejudge.literal;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads values one after another from a text. */
public final class LiteralParser {
    private static final Pattern WHOLE = Pattern.compile("[+-]?[0-9]+");
    private static final Pattern REAL =
            Pattern.compile("[+-]?(([0-9]++\\.?[0-9]*+|\\.[0-9]++)([Ee][+-]?[0-9]++)?|Infinity)|NaN");
    private static final Pattern CODE_UNIT = Pattern.compile("[0-9a-fA-F]{4}");

    private final String text;
    private int at;

    public LiteralParser(String text) {
        this.text = text;
    }

    /** One value for each parameter, with blanks or a comma between them. */
    public List<Object> arguments(Signature signature) {
        List<Object> values = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            if (!values.isEmpty()) {
                skip(",");
            }
            values.add(value(parameter.type()));
        }
        return values;
    }

    public Object value(ValueType type) {
        skipBlanks();
        ValueType element = type.element();
        if (element != null) {
            return array(type, element);
        }
        return switch (type) {
            case STRING -> quoted('"', "a String in double quotes");
            case CHAR -> character();
            default -> number(type);
        };
    }

    /** Moves past {@code word} if it comes next. */
    public boolean skip(String word) {
        skipBlanks();
        boolean found = text.startsWith(word, at);
        if (found) {
            at += word.length();
        }
        return found;
    }

    /** The text that has not been read. */
    public String rest() {
        return text.substring(at);
    }

    void end(String message) {
        skipBlanks();
        if (at < text.length()) {
            throw new LiteralException(at, message);
        }
    }

    private Object array(ValueType type, ValueType element) {
        if (!skip("{")) {
            throw expected("'{' to open the " + type);
        }
        List<Object> items = new ArrayList<>();
        while (!skip("}")) {
            if (!items.isEmpty() && !skip(",")) {
                throw expected("',' or '}'");
            }
            items.add(value(element));
        }
        Object array = Array.newInstance(element.javaClass(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private Object number(ValueType type) {
        String token = token();
        String digits = type == ValueType.LONG ? token.replaceFirst("(LL?|ll?)$", "") : token;
        if (!(type == ValueType.DOUBLE ? REAL : WHOLE).matcher(digits).matches()) {
            throw expected((type == ValueType.INT ? "an " : "a ") + type);
        }
        try {
            Object value = switch (type) {
                case INT -> Integer.valueOf(digits);
                case LONG -> Long.valueOf(digits);
                default -> Double.valueOf(digits);
            };
            at += token.length();
            return value;
        } catch (NumberFormatException e) {
            throw expected("a number within the range of " + type);
        }
    }

    private Character character() {
        if (text.startsWith("'''", at)) {
            at += 3;
            return '\'';
        }
        // Old statements write a char without quotes.
        boolean isAlone = at + 1 == text.length()
                || (at + 1 < text.length() && (isBlank(text.charAt(at + 1)) || text.charAt(at + 1) == ','));
        if (isAlone && text.charAt(at) != '\'') {
            return text.charAt(at++);
        }
        int start = at;
        String content = quoted('\'', "a char in single quotes");
        if (content.length() != 1) {
            throw new LiteralException(start, "a char must have exactly one character");
        }
        return content.charAt(0);
    }

    private String quoted(char quote, String what) {
        if (at == text.length() || text.charAt(at) != quote) {
            throw expected(what);
        }
        int start = at++;
        StringBuilder content = new StringBuilder();
        while (at < text.length() && text.charAt(at) != '\n') {
            char next = text.charAt(at++);
            if (next == quote) {
                return content.toString();
            }
            if (next == '\\' && at < text.length()) {
                content.append(escape());
            } else {
                // Text that is copied from a page has non-breaking spaces where the data has plain ones.
                content.append(next == Literals.NO_BREAK ? ' ' : next);
            }
        }
        throw new LiteralException(start, "this quote is not closed on its line; add the closing " + quote);
    }

    private char escape() {
        char code = text.charAt(at++);
        int simple = Literals.ESCAPE_CODES.indexOf(code);
        if (simple >= 0) {
            return Literals.ESCAPED.charAt(simple);
        }
        if (code == 'u' && CODE_UNIT.matcher(text).region(at, text.length()).lookingAt()) {
            at += 4;
            return (char) Integer.parseInt(text, at - 4, at, 16);
        }
        throw new LiteralException(at - 2, "unknown escape; write a backslash as \\\\");
    }

    private String token() {
        int end = at;
        while (end < text.length() && !isBlank(text.charAt(end)) && ",{}".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return text.substring(at, end);
    }

    private LiteralException expected(String what) {
        if (at == text.length()) {
            return new LiteralException(text.stripTrailing().length(), "expected " + what + ", but the text ends");
        }
        int length = Math.max(1, Math.min(token().length(), 30));
        return new LiteralException(at, "expected " + what + ", but found " + text.substring(at, at + length));
    }

    private void skipBlanks() {
        while (at < text.length() && isBlank(text.charAt(at))) {
            at++;
        }
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
