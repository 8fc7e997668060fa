package prejudge.statement.methods;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.literal.Signature;

/**
 * Replaces the names and quoted characters of a sentence with codes, so that no pattern takes them for English, and
 * puts them back into a translated line.
 *
 * <p>Parameter number 0 is {@code s0} if it is one string and {@code p0} otherwise. The character 'A' is {@code c65}. A
 * letter such as N that is not a parameter is {@code v78}.
 */
record Terms(Signature method) {
    private static final int MAX_AMBIGUOUS_WORDS = 5;
    private static final Pattern TOKEN = Pattern.compile(
            "(?<!\\w)'[ -~]'|\"[ -!#-~]*\"|(?<![\\d,])\\d{1,3}(,\\d{3})+(?!\\d)|\\d[eE](?=-?\\d)|[A-Za-z_]\\w*|[{}~$;]");
    private static final Pattern MARKED = Pattern.compile("N\\{([^}]*)}");
    private static final Pattern PARAMETER = Pattern.compile("(?<![A-Za-z])[ps](\\d+)");
    private static final Pattern CHARACTERS = Pattern.compile("(?:c\\d+(?:-c\\d+)?)+");
    private static final Pattern RANGE = Pattern.compile("c(\\d+)(?:-c(\\d+))?");

    /** The readings of a sentence. There are several if a parameter has a name such as "a" or "length". */
    List<String> mark(String sentence) {
        String text = sentence.replace("\u2264", "<=")
                .replace("\u2265", ">=")
                .replaceAll("[\u2212\u2013]", "-")
                .replaceAll("[\u2018\u2019]", "'");
        List<Integer> ambiguous = TOKEN.matcher(text)
                .results()
                .filter(token -> indexOf(token) >= 0 && SentencePatterns.hasWord(token.group()))
                .map(MatchResult::start)
                .filter(start -> start > 0)
                .limit(MAX_AMBIGUOUS_WORDS)
                .toList();
        List<String> readings = new ArrayList<>();
        for (int mask = 0; mask < 1 << ambiguous.size(); mask++) {
            int english = mask;
            readings.add(TOKEN.matcher(text).replaceAll(token -> {
                int place = ambiguous.indexOf(token.start());
                return place >= 0 && (english >> place & 1) == 1 ? token.group().toLowerCase(Locale.ROOT) : mark(token);
            }));
        }
        return readings;
    }

    private String mark(MatchResult token) {
        String text = token.group();
        int index = indexOf(token);
        if (index >= 0) {
            return switch (method.parameters().get(index).type().toString()) {
                case "String", "char" -> "S{s" + index + "}";
                case "String[]" -> "L{p" + index + "}";
                case "int", "long", "double" -> "N{p" + index + "}";
                default -> "A{p" + index + "}";
            };
        }
        if (text.startsWith("'") || text.startsWith("\"")) {
            return text.substring(1, text.length() - 1)
                    .chars()
                    .mapToObj(c -> "c" + c)
                    .collect(joining("", text.length() == 3 ? "K{" : "W{", "}"));
        }
        if (text.matches("[B-HJ-Zb-hk-z]")) {
            return "N{v" + (int) text.charAt(0) + "}";
        }
        return switch (text) {
            case ";" -> ".";
            case "{", "}", "~", "$" -> "?";
            default -> text.replace(",", "").toLowerCase(Locale.ROOT);
        };
    }

    private int indexOf(MatchResult token) {
        return method.parameters().stream()
                .map(Signature.Parameter::name)
                .toList()
                .indexOf(token.group());
    }

    /** Removes the marks around the numbers of a line. The codes stay. */
    static String unmark(String line) {
        return MARKED.matcher(line)
                .replaceAll("$1")
                .replaceAll("(?<=\\d)(?=[pv]\\d)", "*")
                .strip();
    }

    String restore(String line) {
        String[] parts = line.split("(?= matches | in \\{\")", 2);

        // Each part is restored in one pass, because a name or a quoted text may look like a code.
        String subject = Pattern.compile("'c(\\d+)'|" + PARAMETER)
                .matcher(parts[0])
                .replaceAll(code -> Matcher.quoteReplacement(
                        code.group(1) != null
                                ? "'" + escaped(Integer.parseInt(code.group(1)), "\\'") + "'"
                                : name(Integer.parseInt(code.group(2)), line, code.end())));
        if (parts.length == 1) {
            return subject;
        }
        if (line.contains(" matches ")) {
            return subject
                    + CHARACTERS
                            .matcher(parts[1])
                            .replaceAll(codes -> Matcher.quoteReplacement(characterClass(codes.group())));
        }
        return subject
                + RANGE.matcher(parts[1])
                        .replaceAll(code -> Matcher.quoteReplacement(escaped(Integer.parseInt(code.group(1)), "\\")));
    }

    /** An array that stands for each of its elements is written with {@code [i]}. */
    private String name(int index, String line, int end) {
        Signature.Parameter parameter = method.parameters().get(index);
        boolean whole = line.contains(" is ")
                || line.substring(end).matches("[.\\[].*|, '.*")
                || line.substring(0, end).matches(".*sum\\(p\\d+");
        return parameter.name() + (parameter.type().javaClass().isArray() && !whole ? "[i]" : "");
    }

    private static String characterClass(String codes) {
        BitSet set = new BitSet();
        RANGE.matcher(codes).results().forEach(range -> {
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            set.set(Math.min(first, last), Math.max(first, last) + 1);
        });
        String special = "\\^-[]";
        StringBuilder text = new StringBuilder();
        for (int first = set.nextSetBit(0); first >= 0; ) {
            int last = set.nextClearBit(first) - 1;
            text.append(escaped(first, special));
            if (last > first) {
                text.append(last > first + 1 ? "-" : "").append(escaped(last, special));
            }
            first = set.nextSetBit(last + 1);
        }
        return text.toString();
    }

    private static String escaped(int character, String special) {
        return (special.indexOf(character) >= 0 ? "\\" : "") + (char) character;
    }
}
