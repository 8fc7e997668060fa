package prejudge.literal;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads values one after another from a text. */
public final class LiteralParser {

    private static final Pattern REAL =
            Pattern.compile("[+-]?(([0-9]++\\.?[0-9]*+|\\.[0-9]++)([Ee][+-]?[0-9]++)?|Infinity)|NaN");
    private static final Pattern CODE_UNIT = Pattern.compile("[0-9a-fA-F]{4}");

    private static final Pattern NAME = Pattern.compile("([A-Za-z_]\\w*+)[ \\t\\u00a0]*+=");
    private static final Pattern CHAR_AS_STRING = Pattern.compile("\"([^\\\\\\n]|\\\\[^\\n]{1,5}?)\"");

    private final String text;
    private int at;

    public LiteralParser(String text) {
        this.text = text;
    }

    /** One value for each parameter, with blanks or a comma between them. Each may follow its name and =. */
    public List<Object> arguments(Signature signature) {
        List<Object> values = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            if (!values.isEmpty()) {
                skip(",");
            }
            skipName(signature, parameter);
            values.add(value(parameter.type()));
        }
        return values;
    }

    private void skipName(Signature signature, Signature.Parameter parameter) {
        skipBlanks();
        Matcher name = NAME.matcher(text).region(at, text.length());
        if (name.lookingAt()) {
            if (signature.parameters().stream()
                    .anyMatch(other -> !other.equals(parameter) && other.name().equals(name.group(1)))) {
                throw new LiteralException(
                        at,
                        "expected " + parameter.name() + ", but found " + name.group(1)
                                + "; keep the order of the parameters");
            }
            at = name.end();
        }
    }

    public Object value(ValueType type) {
        skipBlanks();
        ValueType element = type.element();
        if (element != null) {
            return array(type, element);
        }
        return switch (type.kind()) {
            case BOOLEAN -> truth();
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
        String close = text.startsWith("[", at) ? "]" : "}";
        int start = at;
        if (!skip("{") && !skip("[")) {
            throw expected("'{' or '[' to open the " + type);
        }
        boolean isTree = type.kind() == ValueType.Kind.TREE_NODE;
        List<@Nullable Object> items = new ArrayList<>();
        while (!skip(close)) {
            if (!items.isEmpty() && !skip(",")) {
                throw expected("',' or '" + close + "'");
            }
            items.add(isTree && skip("null") ? null : value(element));
        }
        if (isTree) {
            trimTree(items, start);
        }
        Object array = Array.newInstance(type.javaClass().getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    /** The nulls at the end say nothing, so equal trees are equal arrays without them. */
    private static void trimTree(List<@Nullable Object> values, int start) {
        while (!values.isEmpty() && values.get(values.size() - 1) == null) {
            values.remove(values.size() - 1);
        }
        int free = 1;
        for (Object value : values) {
            if (free == 0) {
                throw new LiteralException(start, "this tree has a value below a missing node; remove a null");
            }
            free += value == null ? -1 : 1;
        }
    }

    private Boolean truth() {
        String token = token();
        if (!token.matches("(?i)true|false")) {
            throw expected("true or false");
        }
        at += token.length();
        return Boolean.valueOf(token);
    }

    private Object number(ValueType type) {
        String token = token();
        String digits =
                type.kind() == ValueType.Kind.LONG && !isWhole(token) ? token.replaceFirst("(LL?|ll?)$", "") : token;
        if (!isWhole(digits)
                && !(type.kind() == ValueType.Kind.DOUBLE
                        && REAL.matcher(digits).matches())) {
            throw expected((type.kind() == ValueType.Kind.INT ? "an " : "a ") + type);
        }
        try {
            Object value = switch (type.kind()) {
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

    private static boolean isWhole(String token) {
        int start = token.startsWith("-") || token.startsWith("+") ? 1 : 0;
        for (int at = start; at < token.length(); at++) {
            if (token.charAt(at) < '0' || token.charAt(at) > '9') {
                return false;
            }
        }
        return token.length() > start;
    }

    private Character character() {
        if (text.startsWith("'''", at)) {
            at += 3;
            return '\'';
        }
        // Old statements write a char without quotes.
        boolean isAlone = at + 1 == text.length()
                || (at + 1 < text.length() && (isBlank(text.charAt(at + 1)) || text.charAt(at + 1) == ','));
        boolean isString =
                CHAR_AS_STRING.matcher(text).region(at, text.length()).lookingAt();
        if (isAlone && !isString && text.charAt(at) != '\'') {
            return text.charAt(at++);
        }
        int start = at;
        String content = quoted(isString ? '"' : '\'', "a char in single quotes");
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
        while (end < text.length() && !isBlank(text.charAt(end)) && ",{}[]".indexOf(text.charAt(end)) < 0) {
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
