package prejudge.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Finds the items of a statement's Constraints section. */
final class ConstraintsSection {
    private static final Pattern START = Pattern.compile("(?im)^[ \\t]*Constraints:?[ \\t]*$");
    private static final Pattern END = Pattern.compile("(?im)^[ \\t]*(Examples|Notes|Test cases|Limits):?[ \\t]*$");
    private static final Pattern BULLET = Pattern.compile("[-\u2022]|\\* ");

    private ConstraintsSection() {}

    /** Each item is one line with no control characters. */
    static List<String> sentences(String saved) {
        String text = StatementText.of(saved, ConstraintsSection::keepMarkupAsText);
        Matcher start = START.matcher(text);
        Matcher end = END.matcher(text);
        if (!start.find(Math.max(0, text.indexOf("Method signature"))) || !end.find(start.end())) {
            return List.of();
        }
        List<String> lines = text.substring(start.end(), end.start())
                .lines()
                .map(line -> line.replaceAll("[\\p{C}\\p{Z}]+", " ").strip())
                .filter(line -> !line.isEmpty())
                .toList();
        boolean bullets = !lines.isEmpty() && BULLET.matcher(lines.get(0)).lookingAt();
        List<String> items = new ArrayList<>();
        for (String line : lines) {
            String previous = items.isEmpty() ? "." : items.get(items.size() - 1);
            Matcher bullet = BULLET.matcher(line);
            // A wrapped line may start with a minus sign.
            boolean minus = line.matches("- ?\\d.*") && !previous.endsWith(".");
            if (bullets && bullet.lookingAt() && !minus) {
                items.add(line.substring(bullet.end()).strip());
            } else if (!bullets && previous.endsWith(".")) {
                items.add(line);
            } else {
                items.set(items.size() - 1, (previous + " " + line).strip());
            }
        }
        return items.stream().filter(item -> !item.isEmpty()).toList();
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
