package prejudge.statement.methods;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Finds the items of a statement's Constraints section. */
final class ConstraintsSection {
    private static final Pattern START = Pattern.compile("(?im)^[ \\t]*Constraints:?[ \\t]*$");
    private static final Pattern END = Pattern.compile("(?im)^[ \\t]*(Examples|Notes|Test cases|Limits):?[ \\t]*$");
    private static final Pattern BULLET = Pattern.compile("[-\u2022]|\\* ");

    /** An item that only introduces others, which may then be alternatives, or hold only under a condition. */
    private static final Pattern INTRODUCTION = Pattern.compile("(?i)(:|\\b(the following|of these)[a-z ]*\\.?)$");

    private ConstraintsSection() {}

    /** Each item is one line with no control characters. */
    static List<String> sentences(String saved) {
        String text = StatementText.of(saved, ConstraintsSection::keepMarkupAsText);
        Matcher start = START.matcher(text);
        Matcher end = END.matcher(text);
        if (!start.find(Math.max(0, text.indexOf("Method signature"))) || !end.find(start.end())) {
            return List.of();
        }
        List<String> rawLines = text.substring(start.end(), end.start())
                .lines()
                .filter(line -> !clean(line).isEmpty())
                .toList();
        List<String> lines = rawLines.stream().map(ConstraintsSection::clean).toList();
        boolean hasIndents = !StatementText.isHtml(saved);
        boolean bullets = !lines.isEmpty() && BULLET.matcher(lines.get(0)).lookingAt();
        List<String> items = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            String previous = items.isEmpty() ? "." : items.get(items.size() - 1);
            Matcher bullet = BULLET.matcher(line);
            // A wrapped line may start with a minus sign.
            boolean minus = line.matches("- ?\\d.*") && !previous.endsWith(".");
            boolean nested = hasIndents && indentOf(rawLines.get(at)) > indentOf(rawLines.get(0));
            if (bullets && bullet.lookingAt() && !minus && !nested) {
                items.add(line.substring(bullet.end()).strip());
            } else if (!bullets && previous.endsWith(".")) {
                items.add(line);
            } else {
                items.set(items.size() - 1, (previous + " " + line).strip());
            }
        }
        return joinAfterIntroduction(
                items.stream().filter(item -> !item.isEmpty()).toList());
    }

    /** With no indent to show where its list ends, an introduction takes all the items after it. */
    private static List<String> joinAfterIntroduction(List<String> items) {
        for (int at = 0; at < items.size(); at++) {
            if (INTRODUCTION.matcher(items.get(at)).find()) {
                return Stream.concat(
                                items.stream().limit(at),
                                Stream.of(String.join(" - ", items.subList(at, items.size()))))
                        .toList();
            }
        }
        return items;
    }

    private static String clean(String line) {
        return line.replaceAll("[\\p{C}\\p{Z}]+", " ").strip();
    }

    private static int indentOf(String line) {
        return line.length() - line.stripLeading().length();
    }

    private static void keepMarkupAsText(Document page) {
        for (Element raised : page.select("sup")) {
            String text = raised.text();
            raised.text(text.matches("-?\\w+") ? "^" + text : "^(" + text + ")");
        }
        page.select("sub").forEach(lowered -> lowered.prependText("_"));
        // A list inside an item is a part of that item.
        page.select("li:not(li li):not(td + td li):not(.testcase)").forEach(item -> item.prependText("-\n"));
    }
}
