package prejudge.statement.methods;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prejudge.literal.Signature;
import prejudge.literal.ValueType;

/** The short names that a LeetCode statement gives to the lengths and the columns of the parameters. */
final class LeetCodeNames {
    private static final Pattern COLUMNS = Pattern.compile("(\\w+)\\[[a-z]] ==? \\[([\\w ,]+,[\\w ,]+)]");
    private static final Pattern ONE_LESS = Pattern.compile("(?m)^(\\w+\\.length) ==? (\\w) ?- ?1$");
    private static final Pattern LENGTH = Pattern.compile("\\w+(\\[i])?\\.length");

    private final Signature method;
    private final Map<String, String> meanings = new LinkedHashMap<>();
    private final Map<String, Integer> widths = new LinkedHashMap<>();

    LeetCodeNames(Signature method, String story, List<String> rules) {
        this.method = method;
        for (String rule : rules) {
            List<String> sides = List.of(normalized(rule)
                    .replaceFirst("^[^=]*<= | <= .*", "")
                    .replaceFirst(" <= .*", "")
                    .split(" ==? ", -1));
            for (String length :
                    sides.stream().filter(LENGTH.asMatchPredicate()).toList()) {
                sides.forEach(side -> define(side, length));
                sides.stream()
                        .filter(side -> side.matches("[1-9]") && length.contains("["))
                        .forEach(side -> width(length.replaceFirst("\\[.*", ""), Integer.parseInt(side)));
            }
        }
        ONE_LESS.matcher(String.join("\n", rules))
                .results()
                .forEach(found -> define(found.group(2), "(" + found.group(1) + " + 1)"));
        COLUMNS.matcher(story + "\n" + String.join("\n", rules)).results().forEach(row -> {
            List<String> columns = List.of(row.group(2).split(" *, *", -1));
            width(row.group(1), columns.size());
            for (String column : widths.containsKey(row.group(1)) ? columns : List.<String>of()) {
                define(column.strip(), row.group(1) + "[i][" + columns.indexOf(column) + "]");
            }
        });
        method.parameters().forEach(parameter -> readStory(story, parameter));
        List<Signature.Parameter> nodes = method.parameters().stream()
                .filter(each -> each.type().isNode())
                .toList();
        if (nodes.size() == 1) {
            Pattern.compile("number of nodes in the [\\w ]+ is (\\w+)\\.?$", Pattern.MULTILINE)
                    .matcher(String.join("\n", rules))
                    .results()
                    .forEach(found -> define(found.group(1), nodes.get(0).name() + ".length"));
        }
    }

    private void readStory(String story, Signature.Parameter parameter) {
        String name = parameter.name();
        Pattern.compile(
                        "\\b" + name
                                + "(?:,| and \\w+,?)?(?: both| each)? (?:of (?:length|size) (\\w)\\b|(?:consisting )?(?:of|with) (\\w) )")
                .matcher(story)
                .results()
                .forEach(found -> define(requireNonNullElse(found.group(1), found.group(2)), name + ".length"));
        Pattern.compile("\\b([a-z]) ?x ?([a-z])\\b(?: [\\w-]+){0,4}? " + name + "\\b")
                .matcher(story)
                .results()
                .forEach(found -> {
                    define(found.group(1), name + ".length");
                    define(found.group(2), name + "[i].length");
                });
    }

    /** A rule about the first row's length is meant for all rows. */
    static String normalized(String rule) {
        return rule.replaceAll("(?<!])\\[[0j]]\\.length", "[i].length")
                .replace(".length()", ".length")
                .replace(".size()", ".length")
                .replaceFirst("\\.$", "");
    }

    /** Whether the rule only names the columns of a parameter. */
    boolean isDefinition(String rule) {
        Matcher columns = COLUMNS.matcher(normalized(rule));
        return columns.matches() && widths.containsKey(columns.group(1));
    }

    Optional<Signature.Parameter> parameter(String name) {
        return method.parameters().stream()
                .filter(each -> each.name().equals(name))
                .findFirst();
    }

    private void define(String name, String meaning) {
        if (name.matches("[A-Za-z]\\w*")
                && parameter(name).isEmpty()
                && parameter(meaning.replaceFirst("^\\(?(\\w+).*", "$1")).isPresent()) {
            meanings.putIfAbsent(name, meaning);
        }
    }

    private void width(String name, int columns) {
        if (parameter(name)
                        .filter(each -> each.type().depth() == 2
                                && each.type().innermost().kind() != ValueType.Kind.CHAR)
                        .isPresent()
                && columns < 10) {
            widths.putIfAbsent(name, columns);
        }
    }

    /** The parameters whose rows have a few columns, each with a meaning of its own, with the number of those. */
    Map<String, Integer> widths() {
        return widths;
    }

    boolean namesWidthOf(String name) {
        return meanings.containsValue(name + "[i].length");
    }

    /** The rule with only the names of the parameters. */
    String resolved(String rule) {
        String text = Pattern.compile("(?<![\\w.'\"])[A-Za-z]\\w*(?![\\w'\"\\[.(])")
                .matcher(normalized(rule))
                .replaceAll(word -> Matcher.quoteReplacement(meaningOf(word.group())));
        for (Map.Entry<String, Integer> width : widths.entrySet()) {
            String name = width.getKey();
            text = text.replaceAll(
                    "\\b" + name + "\\[i]\\[j]",
                    IntStream.range(0, width.getValue())
                            .mapToObj(at -> name + "[i][" + at + "]")
                            .collect(joining(", ")));
        }
        return text;
    }

    /** Copied text has {@code ui} for {@code u_i}, and a rule may leave out the index. */
    private String meaningOf(String word) {
        return parameter(word).isPresent()
                ? word
                : Stream.of(word, word + "_i", word + "i", word + "_j")
                        .map(meanings::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(word);
    }
}
