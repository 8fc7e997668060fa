package prejudge.statement.methods;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.literal.Signature;
import prejudge.statement.NewProblem;
import prejudge.statement.rules.Describer;
import prejudge.statement.rules.Translation;
import prejudge.statement.sites.CharacterRange;

/** Translates the constraints of a LeetCode statement. Most are formulas already, and a few phrases give the rest. */
final class LeetCodeRules {
    private static final String NAMES = "(\\w+(?:\\[\\w])*(?:,? (?:and )?\\w+(?:\\[\\w])*)*?)";
    private static final Pattern TEXT =
            Pattern.compile(NAMES + " (?:only |will |each |both )*(consists?|contains?|is|are|has|have|be) (.*)");
    private static final Pattern QUOTED = Pattern.compile("['\"](.)['\"](?:(?: ?- ?| to )['\"](.)['\"])?");
    private static final Pattern FILLERS = Pattern.compile(
            "(?i)\\b(only|of|from|composed|and|or|either|an?|the|english|letters?|characters?|symbols?|digits?|lower-? ?case|upper-? ?case|spaces?|binary|string|one|alphabet)\\b|[ ,/()]");
    private static final Pattern DISTINCT = Pattern.compile(
            "(?i)(?:all (?:of )?)?(?:the )?(?:(?:values|integers|elements|numbers|strings|words|pairs|points|given) ?)*(?:(?:of|in) (?:the array )?)?(\\w+)?(?:\\[i]|[(\\[][\\w, \\[\\]]+[)\\]])? ?(?:values )?(?:are|is|consists of|contains) (?:all |pairwise )?(?:unique|distinct)(?: \\w+)?");
    private static final Pattern SORTED = Pattern.compile(
            "(?:[Bb]oth )?" + NAMES
                    + " (?:both )?(?:is|are) (?:both )?(?:sorted )?(?:in )?(?:an? )?(strictly )?(non-?decreasing|non-?increasing|ascending|increasing) (?:order|array)");
    private static final Pattern NODES = Pattern.compile(
            "(?i)the number of (?:the )?nodes in (?:the |each |both )?(?:given )?(?:linked |binary )?(?:lists?|trees?)(?: will be| is)? (?:in the range (?:of )?\\[(.+), ?(.+)]|(?:equal to )?(\\w+))");
    private static final Pattern TREE = Pattern.compile(
            "(?:The input is generated such that |It is guaranteed that )?(\\w+) (?:represents?|forms?) a valid (?:undirected )?tree");
    private static final Pattern TOTAL_SIZE = Pattern.compile(
            "There (?:will be|are|is) at most (?<limit>\\S+(?: \\* \\S+)?) (?:integers|numbers|elements|values) in all (?:of )?the (?<rows>\\w+)");
    private static final Pattern PROMISE =
            Pattern.compile("(?i)guarantee|\\b(may|can) (safely )?assume|(are|is) generated (such|so)");
    private static final Pattern LIST_OF_PROMISES = Pattern.compile(
            "(?i)\\b(given|guaranteed)\\b(?!.*\\breturn\\b).*\\bfollowing (\\w+ )?(properties|constraints|conditions):");
    private static final Pattern DESCRIBES =
            Pattern.compile("(?i)\\b(given|there (is|are|exists?)|you have|represents?)\\b");
    private static final Map<String, String> STORY_WORDS = Map.of(
            "sorted|(in|de)creasing order|ascending order", " is (sorted|increasing|non-increasing)",
            "distinct|unique|permutation", " is (distinct|increasing|a permutation)",
            "(?<!binary )(?<!the )tree\\b", " is a tree",
            "binary search tree|BST|connected (\\w+ )?graph|acyclic|non-overlapping|\\b(valid|balanced|perfect|complete|rotated|traversal|exactly one|palindromic string|even length|encoded)\\b",
                    "\\?never");

    private final Signature method;
    private final String story;
    private final List<String> rules;
    private final LeetCodeNames names;

    LeetCodeRules(Signature method, String story, List<String> rules) {
        this.method = method;
        this.story = story.replaceAll("\\s+", " ");
        this.rules = rules;
        names = new LeetCodeNames(method, this.story, rules);
    }

    Translation translate(List<NewProblem.Example> examples) {
        Optional<String> lost = Describer.lostExponents(String.join("\n", rules), false);
        if (lost.isPresent() || rules.isEmpty() || rules.size() > Translator.MAX_SENTENCES) {
            return Translation.none(lost.orElse("the statement has no short list of constraints"));
        }
        if (!method.parameters().stream().allMatch(each -> each.type().hasAtMostTwoIndexes())) {
            return Translation.none("they cannot describe these types; write a generator");
        }
        List<String> sentences = new ArrayList<>(shapes());
        List<List<String>> coded =
                new ArrayList<>(sentences.stream().map(List::of).toList());
        for (String rule : rules) {
            sentences.add(rule);
            coded.add(linesFor(rule));
        }
        String lines = coded.stream().flatMap(List::stream).collect(joining("\n"));
        boolean isInList = false;
        for (String sentence : story.split("(?<=[.?!]) (?=[A-Z])", -1)) {
            isInList = LIST_OF_PROMISES.matcher(sentence).find()
                    || (isInList && !sentence.matches("(Given|Return|You|Find)\\b.*"));
            if (isInList || isPromise(sentence, lines)) {
                sentences.add(sentence.strip());
            }
        }
        while (coded.size() < sentences.size()) {
            coded.add(List.of());
        }
        return new Translator(method, examples).keep(sentences, coded);
    }

    /** These come first, because the other lines depend on them. */
    private List<String> shapes() {
        List<String> shapes = new ArrayList<>();
        for (Signature.Parameter parameter : method.parameters()) {
            String name = parameter.name();
            boolean isCalledGrid = parameter.type().depth() == 2
                    && Pattern.compile("(?i)(matrix|grid|board) " + name + "\\b|\\b(?=" + name
                                    + "\\b)(matrix|mat|grid|board)\\b|\\w ?x ?\\w\\b[^.]{0,40}\\b" + name + "\\b")
                            .matcher(story)
                            .find();
            if (names.widths().containsKey(name)) {
                shapes.add(name + "[i].length == " + names.widths().get(name));
            } else if (isCalledGrid || names.namesWidthOf(name)) {
                shapes.add(name + " is rectangular");
            }
        }
        return shapes;
    }

    /** Whether a sentence of the story may limit the input in a way that the lines do not. */
    private boolean isPromise(String sentence, String lines) {
        String given = sentence.replaceFirst("(?i)\\b(return|find|determine|check)\\b.*", "");
        boolean hasNode =
                method.parameters().stream().anyMatch(each -> each.type().isNode());
        return PROMISE.matcher(sentence).find()
                || (DESCRIBES.matcher(given).find()
                        && STORY_WORDS.entrySet().stream()
                                .anyMatch(words -> Pattern.compile(words.getKey())
                                                .matcher(hasNode ? given.replaceAll("(?<!search )tree", "") : given)
                                                .find()
                                        && !Pattern.compile(words.getValue())
                                                .matcher(lines)
                                                .find()));
    }

    private List<String> linesFor(String written) {
        if (names.isDefinition(written)) {
            return List.of("# " + written);
        }
        String rule = names.resolved(written).replaceAll("(?<![\\w.])(\\S+\\.length) == \\1(?= <)", "$1");
        Matcher tree = TREE.matcher(rule);
        if (tree.matches()) {
            return tree(tree.group(1));
        }
        Matcher total = TOTAL_SIZE.matcher(rule);
        if (total.matches()) {
            return List.of("sum(" + total.group("rows") + "[i].length) <= " + total.group("limit"));
        }
        List<String> nodes = method.parameters().stream()
                .filter(each -> each.type().isNode())
                .map(Signature.Parameter::name)
                .toList();
        Matcher count = NODES.matcher(LeetCodeNames.normalized(written));
        if (count.matches()) {
            String form = count.group(3) == null
                    ? count.group(1) + " <= %s.length <= " + count.group(2)
                    : "%s.length == " + count.group(3);
            return nodes.stream()
                    .flatMap(node -> linesFor(form.replace("%s", node)).stream())
                    .toList();
        }
        if (rule.matches(".*\\b[Nn]ode\\.val\\b.*")) {
            return nodes.stream()
                    .flatMap(node -> linesFor(written.replaceAll("\\b[Nn]ode\\.val\\b", node + "[i]")).stream())
                    .toList();
        }
        Matcher distinct = DISTINCT.matcher(rule);
        Matcher sorted = SORTED.matcher(rule);
        Matcher text = TEXT.matcher(rule);
        if (distinct.matches()) {
            return distinct(distinct.group(1), rule.contains(","));
        } else if (sorted.matches()) {
            String order = sorted.group(3).matches("non-?increasing") ? "non-increasing" : "sorted";
            return namesIn(sorted.group(1))
                    .map(name -> name + " is " + (sorted.group(2) == null ? order : "increasing"))
                    .toList();
        } else if (text.matches() && namesIn(text.group(1)).allMatch(this::isText)) {
            return letters(text.group(1), text.group(3));
        }
        String values = rule.replaceFirst("^(\\S+) is (?:either )?(-?\\d+(?:,? (?:or )?-?\\d+)+)$", "$1 in {$2}");
        List<String> sides = Stream.of(rule.split(" ==? ", -1)).distinct().toList();
        if (sides.size() == 1 && rule.contains(" =")) {
            return rule.matches(".*(<|>).*") ? List.of(rule) : List.of("# " + written);
        }
        return List.of(values.equals(rule) ? String.join(" == ", sides) : values.replaceAll(",? or ", ", "));
    }

    /** The vertices are numbered from 0 unless a rule starts them at 1. */
    private List<String> tree(String edges) {
        boolean startsAtOne =
                rules.stream().anyMatch(rule -> names.resolved(rule).startsWith("1 <= " + edges + "[i][0]"));
        return List.of(
                "(%s[i][0], %<s[i][1]) is a tree on %<s.length + 1".formatted(edges) + (startsAtOne ? "" : " from 0"));
    }

    private static Stream<String> namesIn(String list) {
        return Stream.of(list.split(",? and |, | "));
    }

    private boolean isText(String subject) {
        return names.parameter(subject.replaceFirst("\\[.*", ""))
                .filter(each -> each.type().isText())
                .isPresent();
    }

    /** With no name, or with a word such as "tree", it is about the only list. */
    private List<String> distinct(@Nullable String subject, boolean isAboutPairs) {
        List<Signature.Parameter> lists = method.parameters().stream()
                .filter(each -> each.type().depth() > 0)
                .toList();
        List<Signature.Parameter> named =
                names.parameter(requireNonNullElse(subject, "")).map(List::of).orElse(lists);
        if (named.size() != 1
                || (isAboutPairs
                        && !Objects.equals(names.widths().get(named.get(0).name()), 2))) {
            return List.of();
        }
        String name = named.get(0).name();
        Integer width = names.widths().get(name);
        return List.of((width == null
                        ? name
                        : IntStream.range(0, width)
                                .mapToObj(at -> name + "[i][" + at + "]")
                                .collect(joining(", ", "(", ")")))
                + " is distinct");
    }

    /** Empty if the words say more than which characters there are. */
    private List<String> letters(String subjects, String words) {
        String listed = QUOTED.matcher(words)
                .results()
                .map(found -> CharacterRange.text(found.group(1), found.group(2)))
                .collect(joining());
        String rest = QUOTED.matcher(words).replaceAll(" ").toLowerCase(Locale.ROOT);
        StringBuilder letters = new StringBuilder(listed);
        boolean hasAnyCase =
                rest.contains("letter") && !rest.matches(".*(lower|upper).*") && !listed.matches(".*[a-zA-Z].*");
        letters.append(rest.contains("lower") || hasAnyCase ? "a-z" : "")
                .append(rest.contains("upper") || hasAnyCase ? "A-Z" : "")
                .append(rest.contains("digit") && !listed.matches(".*\\d.*") ? "0-9" : "")
                .append(rest.contains("binary") ? "01" : "")
                .append(rest.contains("space") && !listed.contains(" ") ? " " : "");
        if (letters.isEmpty()
                || rest.contains("symbol")
                || !FILLERS.matcher(rest).replaceAll("").isEmpty()) {
            return List.of();
        }
        return namesIn(subjects)
                .map(subject ->
                        subject.replaceFirst("(?<=\\w)\\[[a-z]](\\[[a-z]])*$", "") + " matches [" + letters + "]*")
                .toList();
    }
}
