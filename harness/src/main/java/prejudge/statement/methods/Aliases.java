package prejudge.statement.methods;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces a letter that is not a parameter, as in "where N is the number of elements in x", with its meaning. */
final class Aliases {
    private static final Pattern ALIAS = Pattern.compile("v\\d+");
    private static final String VALUE = "[ps]\\d+(?:\\.length)?";
    private static final Pattern DEFINITION = Pattern.compile("(v\\d+) == (" + VALUE + "(?: ?[-+] ?\\d+)?)");
    private static final Pattern SIZE =
            Pattern.compile("([ps]\\d+(?:\\[i])?\\.length) == \\(?(v\\d+)(?: ?([-+]) ?(\\d+))?\\)?");

    private Aliases() {}

    /**
     * A sentence's own definition is used first. A sentence with an unknown letter loses all its lines, and one that
     * only defines a letter becomes a comment.
     */
    static List<List<String>> resolve(List<List<String>> sentences) {
        List<String> all = sentences.stream().flatMap(List::stream).toList();
        List<List<String>> resolved = new ArrayList<>();
        for (List<String> lines : sentences) {
            Map<String, String> meanings = new HashMap<>();
            define(lines, meanings);
            define(all, meanings);
            all.forEach(line -> defineBySize(line, meanings));
            List<String> replaced = lines.stream()
                    .filter(line -> !isDefinition(line, meanings))
                    .map(line -> replace(line, meanings))
                    .toList();
            if (replaced.stream().anyMatch(line -> ALIAS.matcher(line).find())) {
                resolved.add(List.of());
            } else {
                resolved.add(replaced.isEmpty() && !lines.isEmpty() ? List.of("#") : replaced);
            }
        }
        return resolved;
    }

    private static void define(List<String> lines, Map<String, String> meanings) {
        lines.stream()
                .map(DEFINITION::matcher)
                .filter(Matcher::matches)
                .forEach(line -> meanings.putIfAbsent(line.group(1), line.group(2)));
    }

    /** "x will contain N-1 elements" also says what N is. */
    private static void defineBySize(String line, Map<String, String> meanings) {
        Matcher size = SIZE.matcher(line);
        if (size.matches()) {
            meanings.putIfAbsent(size.group(2), solved(size).replace("[i]", "[0]"));
        }
    }

    private static String solved(Matcher size) {
        if (size.group(3) == null) {
            return size.group(1);
        }
        String inverse = size.group(3).equals("-") ? "+" : "-";
        return size.group(1) + inverse + size.group(4);
    }

    private static boolean isDefinition(String line, Map<String, String> meanings) {
        Matcher definition = DEFINITION.matcher(line);
        Matcher size = SIZE.matcher(line);
        return (definition.matches() && definition.group(2).equals(meanings.get(definition.group(1))))
                || (size.matches() && solved(size).equals(meanings.get(size.group(2))));
    }

    private static String replace(String line, Map<String, String> meanings) {
        String replaced = ALIAS.matcher(line).replaceAll(alias -> {
            String meaning = meanings.getOrDefault(alias.group(), alias.group());
            return meaning.matches(".*[-+].*") ? "(" + meaning + ")" : meaning;
        });
        // The generator chooses sizes from plain bounds, so simpler forms are used where they mean the same.
        return replaced.replaceAll("^(p\\d+)\\[i]\\.length == \\1\\[0]\\.length$", "$1 is rectangular")
                .replaceAll("^(\\d+ <= p\\d+)\\[0](\\.length <= \\d+)$", line.equals(replaced) ? "$0" : "$1[i]$2");
    }
}
