package prejudge.statement.rules;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prejudge.statement.sites.CharacterRange;
import prejudge.statement.sites.PlainStatement.Section;

/** The phrases about the characters and the lengths of strings. */
final class TextPhrases {
    private static final String QUOTE = "[\"'`\\u2018\\u2019\\u201c\\u201d\\u00ab\\u00bb$]";
    private static final String QUOTED = QUOTE + "+(?:\\\\(?:texttt|mathtt|text)\\{)?\\\\?([^\\s$])}?" + QUOTE + "+";
    private static final Pattern LETTER = Pattern.compile("(?<!\\w)" + QUOTED
            + "(?:(?: to | through |-|,? \\$?(?:\\.\\.\\.|\\\\l?dots)\\$?,? (?:or |and )?)" + QUOTED + ")?");
    private static final Pattern BARE_RANGE = Pattern.compile(" ([aA])[-\\u2013]([b-zB-Z])\\b");
    private static final Map<String, String> CLASSES = new TreeMap<>(Map.of(
            "(lower[- ]?case|small)(?= and|,| or|.{0,20}(letter|alphabet|character|symbol))", "a-z",
            "(upper[- ]?case|capital|large|big)(?= and|,| or|.{0,20}(letter|alphabet|character|symbol))", "A-Z",
            "\\bdigits\\b(?! \\W+\\d)", "0-9",
            "\\bbinary\\b|zero(e?s)? (and|or) ones?", "01"));

    private final Draft draft;
    private final Map<Declaration, String> alphabets = new LinkedHashMap<>();
    private final Set<Sentence> aboutAlphabets = new HashSet<>();

    /** The description of the input is asked first, and then the story. */
    TextPhrases(Draft draft) {
        this.draft = draft;
        List<Sentence> sentences = new ArrayList<>(draft.sentences);
        sentences.removeIf(sentence -> !sentence.describesInput() && sentence.section() != Section.STORY);
        sentences.sort(Comparator.comparing(sentence -> !sentence.describesInput()));
        for (Declaration text : draft.variables().stream().filter(draft::isText).toList()) {
            findAlphabet(
                    text,
                    sentences.stream()
                            .filter(sentence -> isAbout(sentence, text))
                            .toList());
        }
    }

    private boolean isAbout(Sentence sentence, Declaration text) {
        return draft.namedIn(sentence).stream().noneMatch(draft::isText)
                || draft.subjectsOf(sentence, draft::isText).contains(text);
    }

    /** One sentence may have all the characters, or several together, as in a list of what each one means. */
    private void findAlphabet(Declaration text, List<Sentence> sentences) {
        List<Sentence> telling = sentences.stream()
                .filter(sentence -> !lettersIn(sentence).isEmpty())
                .toList();
        List<List<Sentence>> groups = new ArrayList<>();
        for (boolean describesInput : List.of(true, false)) {
            List<Sentence> own = telling.stream()
                    .filter(sentence -> sentence.describesInput() == describesInput)
                    .toList();
            own.stream()
                    .filter(sentence ->
                            draft.subjectsOf(sentence, draft::isText).contains(text))
                    .forEach(sentence -> groups.add(List.of(sentence)));
            groups.add(own);
        }
        for (List<Sentence> group : groups) {
            String letters = group.stream()
                    .flatMap(sentence -> lettersIn(sentence).stream())
                    .distinct()
                    .collect(joining());
            if (!letters.isEmpty() && draft.add(text.name() + " matches [" + letters + "]+")) {
                alphabets.put(text, letters);
                aboutAlphabets.addAll(group);
                return;
            }
        }
    }

    /** The parts of a character class. Listed characters replace a word such as "letters", which then only describes them. */
    private List<String> lettersIn(Sentence sentence) {
        boolean isBinary = sentence.text().matches(".*\\$[01]\\$,? (and|or) \\$[01]\\$.*");
        List<String> listed = LETTER.matcher(sentence.text())
                .results()
                .filter(letter -> !letter.group().startsWith("$")
                        || letter.group().contains("\\")
                        || (isBinary && letter.group(1).matches("[01]")))
                .map(letter -> CharacterRange.text(letter.group(1), letter.group(2)))
                .toList();
        List<String> parts = new ArrayList<>(listed);
        BARE_RANGE
                .matcher(sentence.text())
                .results()
                .forEach(range -> parts.add(range.group(1) + "-" + range.group(2)));
        CLASSES.forEach((words, letters) -> {
            if (Pattern.compile(words, Pattern.CASE_INSENSITIVE)
                            .matcher(sentence.text())
                            .find()
                    && listed.stream().noneMatch(letter -> letter.matches("[" + letters + "].*"))) {
                parts.add(letters);
            }
        });
        return parts;
    }

    List<Phrase> all() {
        String length = "(?:lengths?|size)\\b(?:(?!length)[^.$]|\\$[^$]+\\$){0,60}?";
        String letters = " (?:[a-z-]+ ){0,3}(?:characters?|letters?|symbols?|digits?)( long)?";
        String range = "(?:between |from |at least |(?<=length ))" + Phrase.NUMBER + " (?:and|to|and at most) "
                + Phrase.NUMBER;
        return List.of(
                Phrase.of(length + range + "( \\(?inclusive\\)?)?|" + range + letters, this::range),
                Phrase.of(
                        length + NumberPhrases.AT_MOST + " " + Phrase.NUMBER + "|" + NumberPhrases.AT_MOST + " "
                                + Phrase.NUMBER + letters,
                        (found, sentence) ->
                                !sentence.text().matches("(?i).*\\b(sum\\w*|total|overall|together|combined).*")
                                        && length(sentence, "%s <= " + firstNumber(found, 1, 2))),
                Phrase.of(
                        "(?:length|size) (?:of \\$[^$]+\\$ is |is |of |equal to |exactly )*" + Phrase.NUMBER
                                + "|(?:exactly )?" + Phrase.NUMBER + letters,
                        (found, sentence) -> length(sentence, "%s = " + firstNumber(found, 1, 2))),
                Phrase.of(
                        "(same|equal) lengths?|lengths? [^.$]{0,30}are (all )?(equal|the same)",
                        (found, sentence) -> sameLengths(sentence)),
                Phrase.of("non-? ?empty", (found, sentence) -> !alphabets.isEmpty()),
                Phrase.of(
                        "(?:exactly|only) (?:one|\\$1\\$) (?:character |cell |letter )?" + QUOTED,
                        (found, sentence) -> count(sentence, found.group(1), "= 1")),
                Phrase.of(
                        "at least (?:one|\\$1\\$) (?:character |cell |letter |occurrence of )?" + QUOTED,
                        (found, sentence) -> count(sentence, found.group(1), ">= 1")),
                Phrase.of(
                        QUOTED + " (?:occurs|appears) (at least|exactly) once",
                        (found, sentence) ->
                                count(sentence, found.group(1), found.group(2).equals("exactly") ? "= 1" : ">= 1")),
                Phrase.of(
                        QUOTED
                                + "|\\b(consists?|consisting|contains?|containing|composed|made|only|either|each|of|or|from|to|characters?|letters?|symbols?|digits?|strings?"
                                + "|(lower|upper)[- ]?case|small|capital|english|latin|alphabet|binary)\\b|\\.\\.\\.",
                        (found, sentence) -> aboutAlphabets.contains(sentence)));
    }

    private static String firstNumber(MatchResult found, int group, int otherwise) {
        return Phrase.formulaOf(requireNonNullElse(found.group(group), found.group(otherwise)));
    }

    private boolean range(MatchResult found, Sentence sentence) {
        return length(sentence, firstNumber(found, 1, 4) + " <= %s <= " + firstNumber(found, 2, 5));
    }

    private boolean length(Sentence sentence, String rule) {
        List<Declaration> texts = draft.subjectsOf(sentence, draft::isText);
        return sentence.describesInput()
                && draft.add(texts.stream()
                        .map(text -> rule.replace("%s", draft.lengthOf(text)))
                        .toList());
    }

    private boolean sameLengths(Sentence sentence) {
        List<Declaration> texts = draft.subjectsOf(sentence, draft::isText);
        if (texts.size() == 1) {
            return draft.add(texts.get(0).name() + " is rectangular");
        }
        return texts.size() == 2 && draft.add(draft.lengthOf(texts.get(0)) + " = " + draft.lengthOf(texts.get(1)));
    }

    private boolean count(Sentence sentence, String letter, String comparison) {
        List<Declaration> texts = draft.subjectsOf(sentence, draft::isText);
        return texts.size() == 1
                && !letter.matches("['\\\\]")
                && draft.add("count(" + texts.get(0).name() + ", '" + letter + "') " + comparison);
    }

    /** Adds what only the format or the samples show, and returns what the user must check. */
    List<String> finish() {
        List<String> doubts = new ArrayList<>();
        for (Declaration text : draft.variables().stream().filter(draft::isText).toList()) {
            boolean isOneLetter = draft.wordsOf(text).allMatch(word -> word.length() == 1)
                    && draft.sentences.stream()
                            .noneMatch(sentence -> aboutAlphabets.contains(sentence)
                                    && sentence.text().matches("(?i).*\\b(string|word|name|consist).*"));
            if (isOneLetter && draft.allows(draft.lengthOf(text) + " >= 10^9")) {
                draft.add(draft.lengthOf(text) + " = 1");
            } else if (draft.allows(draft.lengthOf(text) + " >= 10^9")) {
                Stream<String> written = text.extents().stream()
                        .skip(draft.layout.isList(text) ? 1 : 0)
                        .flatMap(List::stream)
                        .map(Declaration.Count::last);
                Stream<String> singles = draft.variables().stream()
                        .filter(each -> !draft.layout.isList(each) && !draft.isText(each))
                        .map(Declaration::name);
                List<String> rules = Stream.concat(written, singles)
                        .distinct()
                        .map(length -> draft.lengthOf(text) + " = " + length)
                        .filter(rule -> draft.holds(List.of(rule)))
                        .toList();
                if (rules.size() == 1 || (!rules.isEmpty() && text.extents().size() == 2)) {
                    draft.add(rules.get(0));
                }
            }
            if (!alphabets.containsKey(text)) {
                draft.add(text.name() + " matches .+");
                doubts.add("The characters of " + text.name()
                        + " were not found in the statement; replace .+ with them, as in [a-z]+");
            }
        }
        return doubts;
    }
}
