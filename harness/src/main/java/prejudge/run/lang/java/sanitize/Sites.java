package prejudge.run.lang.java.sanitize;

import com.sun.source.tree.LineMap;
import java.util.BitSet;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.run.lang.Finding;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.source.SourceText;

/** Numbers the checked expressions of one file, and makes their messages. */
final class Sites {
    private static final int SHOWN_CHARS = 80;
    private static final Pattern SILENCER = Pattern.compile("(?i)\\boverflow[ \\t]+ok\\b");

    private final List<Site> all;
    private final String file;
    private final LineMap lines;
    private final BitSet silenced = new BitSet();

    /** One checked expression. {@code message} makes the message from the two operands that the run reported. */
    record Site(String kind, String file, int line, BinaryOperator<String> message) {
        Finding finding(String first, String second) {
            return new Finding(kind, file, line, message.apply(first, second));
        }
    }

    /** New sites are added to {@code all}, and their numbers are their indexes there. */
    Sites(List<Site> all, Source source, LineMap lines) {
        this.all = all;
        this.lines = lines;
        file = source.name();
        for (Matcher token = SourceText.COMMENT_OR_LITERAL.matcher(source.text()); token.find(); ) {
            if (token.group(1) != null && SILENCER.matcher(token.group()).find()) {
                silenced.set(lineAt(token.start()));
            }
        }
    }

    /** Whether one of the expression's lines has the comment. */
    boolean isSilenced(Node node) {
        int next = silenced.nextSetBit(lineAt(node.start()));
        return next >= 0 && next <= lineAt(node.end() - 1);
    }

    int overflow(Node node) {
        String start = quote(node) + " overflows " + node.computedType() + ": ";
        String symbol = node.operator.symbol;
        return add(
                "overflow", node, (a, b) -> start + a + " " + symbol + " " + (b.startsWith("-") ? "(" + b + ")" : b));
    }

    /** For an operation that fails on only one value, so that the operation can be shown before the run. */
    int overflow(Node node, String operation) {
        String message = quote(node) + " overflows " + node.number() + ": " + operation;
        return add("overflow", node, (a, b) -> message);
    }

    int narrowing(Node node) {
        String start = quote(node) + " changes the value: ";
        NumberType type = node.number();
        return add("narrowing", node, (a, b) -> start + a + " does not fit in " + type);
    }

    int shift(Node node) {
        String start = quote(node) + " shifts " + (node.number() == NumberType.LONG ? "a long" : "an int") + " by ";
        int last = node.number().bits() - 1;
        return add("shift", node, (a, b) -> start + a + ", but the distance must be from 0 to " + last);
    }

    int sort(Node node) {
        String start = quote(node) + " sorts ";
        return add(
                "sort",
                node,
                (length, b) -> start + length
                        + " numbers. Before Java 14, a prepared input makes that take quadratic time; shuffle the array first");
    }

    int identity(Node node) {
        String start = quote(node) + " compares two different ";
        return add(
                "identity",
                node,
                (value, type) -> start + type + " objects that are both "
                        + (type.equals("String") ? '"' + oneLine(value) + '"' : oneLine(value)) + "; use equals");
    }

    /** Gives a site the operands that a run would report, since those of a constant are known now. */
    int withOperands(int number, Object first, Object second) {
        Site site = all.get(number);
        String message = site.message().apply(first.toString(), second.toString());
        all.set(number, new Site(site.kind(), site.file(), site.line(), (a, b) -> message));
        return number;
    }

    private int add(String kind, Node node, BinaryOperator<String> message) {
        all.add(new Site(kind, file, lineAt(node.start()), message));
        return all.size() - 1;
    }

    private int lineAt(int position) {
        return (int) lines.getLineNumber(position);
    }

    private static String quote(Node node) {
        String text = SourceText.COMMENT_OR_LITERAL
                .matcher(node.text())
                .replaceAll(token -> token.group(1) == null ? "$0" : " ")
                .replaceAll("\\s+", " ");
        return "`" + (text.length() > SHOWN_CHARS ? text.substring(0, SHOWN_CHARS) + "..." : text) + "`";
    }

    private static String oneLine(String value) {
        return value.replace("\n", "\\n").replaceAll("\\p{Cc}", "?");
    }
}
