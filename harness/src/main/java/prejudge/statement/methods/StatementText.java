package prejudge.statement.methods;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** Converts each saved form of a statement to plain text, as it would be copied from the arena. */
final class StatementText {
    private static final Pattern MARKUP = Pattern.compile("(?i)</(td|html|body|pre|li|div)>");
    private static final Pattern COMMENT_MARK = Pattern.compile("(?m)^[ \\t]*(//+|\\*|#)[ \\t]*Method signature");

    private static final Pattern BRACKET_OR_QUOTED = Pattern.compile("[\\[\\]]|\"(?:[^\"\\\\]++|\\\\.)*+\"|'.'");

    private static final Map<String, String> BRACES = Map.of("[", "{", "]", "}");

    private StatementText() {}

    static boolean isHtml(String saved) {
        return MARKUP.matcher(saved).find()
                && (saved.stripLeading().startsWith("<") || saved.matches("(?is).*signature:?\\s*</.*"));
    }

    static String of(String saved) {
        return of(saved, page -> {});
    }

    /** If the statement is a web page, {@code edit} may change it first. */
    static String of(String saved, Consumer<Document> edit) {
        // An editor writes U+FFFD when it reads a Windows-1252 non-breaking space as UTF-8.
        String text = (isHtml(saved) ? flatten(Jsoup.parse(saved), edit) : saved)
                .replace('\u00a0', ' ')
                .replace('\ufffd', ' ');
        Matcher comment = COMMENT_MARK.matcher(text);
        return comment.find() ? text.replaceAll("(?m)^[ \\t]*" + Pattern.quote(comment.group(1)), "") : text;
    }

    private static String flatten(Document page, Consumer<Document> edit) {
        edit.accept(page);
        page.select("script, style, head").remove();
        relabelGreed(page);
        relabelRendered(page);
        StringBuilder text = new StringBuilder();
        page.traverse(new NodeVisitor() {
            @Override
            public void head(Node node, int depth) {
                if (node instanceof TextNode piece) {
                    text.append(piece.getWholeText());
                }
                tail(node, depth);
            }

            @Override
            public void tail(Node node, int depth) {
                if (node instanceof Element element && (element.isBlock() || element.nameIs("br"))) {
                    text.append('\n');
                }
            }
        });
        return text.toString();
    }

    /**
     * Pages rendered from Markdown have Input and Output headings in each example, and write arrays in square brackets.
     */
    private static void relabelRendered(Document page) {
        int number = 0;
        for (Element value : page.select("h4 + p:has(c)")) {
            Element heading = requireNonNull(value.previousElementSibling());
            if (heading.text().equals("Input") || heading.text().equals("Output")) {
                String literal = BRACKET_OR_QUOTED
                        .matcher(value.wholeText())
                        .replaceAll(found -> BRACES.getOrDefault(found.group(), "$0"));
                value.text(heading.text().equals("Input") ? number++ + ")\n" + literal : "Returns: " + literal);
                heading.remove();
            }
        }
    }

    /** Greed numbers its examples by a list, names each argument, and leaves out the colons. */
    private static void relabelGreed(Document page) {
        int number = 0;
        for (Element example : page.select("li.testcase")) {
            example.select(".tag, .name, .testcase-annotation").remove();
            example.select(".testcase-output .prefix").forEach(prefix -> prefix.text("Returns:"));
            example.prependText((number == 0 ? "\nExamples\n" : "\n") + number++ + ")\n");
        }
        page.select(".definition-name, .limit-name").forEach(label -> label.appendText(":"));
    }
}
