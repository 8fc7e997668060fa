package prejudge.statement.rules;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import prejudge.statement.sites.PlainStatement.Section;

/** The phrases about numbers and lists: sums over the tests, ranges in words, distinct values, order and permutations. */
record NumberPhrases(Draft draft) {
    static final String AT_MOST =
            "(?:(?:does|do|will|would|should|must|can) ?(?:not|n['\\u2019]t) exceed|won['\\u2019]t exceed|not exceeding|never exceeds|at most|up to"
                    + "|(?:no|not) (?:more|greater|larger|longer|bigger) than|less than or equal to)";
    private static final Pattern ROWS = Pattern.compile(
            "(?i)\\b(point|pair|cell|square|coordinate|position|segment|range|location|edge|road)s?\\b|\\$\\(");

    List<Phrase> all() {
        return List.of(
                Phrase.of(
                        "\\b(?:sum|summation|total|overall)\\b(.{0,130}?)" + AT_MOST + " " + Phrase.NUMBER, this::sum),
                Phrase.of(
                        "(?:between|from|(?:in the )?range (?:from|of)) " + Phrase.NUMBER + " (?:and|to|through) "
                                + Phrase.NUMBER + "(?:,? \\(?inclusive(?:ly)?\\)?)?",
                        (found, sentence) -> bound(
                                sentence,
                                Phrase.formulaOf(found.group(1)) + " <= %s <= " + Phrase.formulaOf(found.group(2)))),
                Phrase.of(
                        AT_MOST + " " + Phrase.NUMBER + "(?: (?:by|in) (?:their |its )?absolute value)?",
                        (found, sentence) -> bound(
                                sentence,
                                (sentence.text().contains("absolute value") ? "abs(%s)" : "%s") + " <= "
                                        + Phrase.formulaOf(found.group(1)))),
                Phrase.of("\\b(positive|natural|non-?negative)\\b", this::sign),
                Phrase.of(
                        "\\bpermutations?\\b( of (the )?(\\w+ )?(from )?\\$[^$]+\\$( (to|through) \\$[^$]+\\$)?)?",
                        this::permutation),
                Phrase.of(
                        "(pairwise )?\\b(distinct|different|unique)\\b|no two (of the )?\\w+ (coincide|are (the same|equal|(located )?(at|in) the same point))|(appears?|occurs?) (exactly|at most) once",
                        this::distinct),
                Phrase.of(
                        "(sorted )?(in (a |the )?)?(strictly )?\\b(non-?)?(increasing|decreasing|ascending|descending)( order)?",
                        this::order),
                Phrase.of(
                        "(\\$[^$]+\\$) is (?:an? |always )?(odd|even|prime)( number| integer)?",
                        (found, sentence) -> draft.add(Phrase.formulaOf(found.group(1)) + " is " + found.group(2))));
    }

    private boolean isNumbers(Declaration variable) {
        return draft.layout.isList(variable) && !draft.isText(variable);
    }

    private boolean sum(MatchResult found, Sentence sentence) {
        Sentence terms = sentence.with(found.group(1));
        boolean isOverTests =
                !draft.layout.tests().isEmpty() && sentence.text().matches("(?i).*(test|case|quer|set|input|all).*");
        List<String> sums = new ArrayList<>();
        if (terms.text().matches("(?i).*\\b(lengths?|characters|letters)\\b.*")
                && terms.formulas().size() <= 1) {
            List<Declaration> texts = terms.formulas().isEmpty() ? draft.variables() : draft.namedIn(terms);
            boolean hasList = texts.stream().anyMatch(text -> draft.isText(text) && draft.layout.isList(text));
            texts.stream()
                    .filter(draft::isText)
                    .filter(text -> !hasList || draft.layout.isList(text))
                    .map(text -> "|" + text.name() + "|")
                    .reduce((a, b) -> a + " + " + b)
                    .ifPresent(sums::add);
        }
        if (sums.isEmpty()) {
            terms.formulas().stream()
                    .map(term -> Formulas.plain(term.group(1)))
                    .filter(term -> !term.equals(draft.layout.tests()))
                    .forEach(sums::add);
        }
        // "The sum of n and m" has two meanings. The joint limit gives inputs that are legal under both.
        if (sums.size() == 2
                && terms.text().matches("(?i)(?!.*\\b(sum|both|each|nor)\\b).*\\$ and \\$.*")
                && !sentence.text().matches("(?i).*\\b(neither|both|respectively).*")) {
            sums = List.of(String.join(" + ", sums));
        }
        boolean isOfLists = draft
                .subjectsOf(
                        terms,
                        each -> terms.formulas().isEmpty()
                                ? draft.isText(each)
                                : draft.namedIn(terms).contains(each))
                .stream()
                .anyMatch(draft.layout::isList);
        String form = isOverTests && isOfLists ? "sum(sum(%s)) <= %s" : "sum(%s) <= %s";
        return draft.add(sums.stream()
                .map(term -> form.formatted(term, Phrase.formulaOf(found.group(2))))
                .toList());
    }

    /** The numbers that have no upper bound yet. If each has one, the words only repeat a formula or mean something else. */
    private boolean bound(Sentence sentence, String rule) {
        List<Declaration> open =
                draft.subjectsOf(sentence, each -> !draft.isText(each) && draft.allows(each.name() + " >= 9*10^18"));
        boolean isClear = open.size() == 1
                || sentence.section() == Section.CONSTRAINTS
                || sentence.text().matches("(?i).*\\b(all|each|every|both)\\b.*");
        return isClear
                && sentence.describesInput()
                && draft.add(open.stream()
                        .map(each -> rule.replace("%s", each.name()))
                        .toList());
    }

    private boolean sign(MatchResult found, Sentence sentence) {
        List<Declaration> open =
                draft.subjectsOf(sentence, each -> !draft.isText(each) && draft.allows(each.name() + " <= -9*10^18"));
        String lowest = found.group(1).toLowerCase(Locale.ROOT).startsWith("non") ? "0" : "1";
        return open.isEmpty()
                || draft.add(
                        open.stream().map(each -> lowest + " <= " + each.name()).toList());
    }

    private boolean permutation(MatchResult found, Sentence sentence) {
        boolean isAdded = false;
        for (Declaration list : draft.subjectsOf(sentence, this::isNumbers)) {
            isAdded |=
                    draft.add(list.name() + " is a permutation") || draft.add(list.name() + " is a permutation from 0");
        }
        return isAdded;
    }

    /** If the sentence does not show whether it is about columns, rows or the values of a row, each that the samples allow is added. */
    private boolean distinct(MatchResult found, Sentence sentence) {
        if (sentence.text().matches("(?i).*\\b(adjacent|consecutive|neighbou?r\\w*)\\b.*")) {
            return false;
        }
        List<Declaration> lists = draft.subjectsOf(sentence, draft.layout::isList);
        List<Declaration> singles = draft.namedIn(sentence).stream()
                .filter(each -> !draft.layout.isList(each))
                .toList();
        boolean isAboutTwo = sentence.text().matches("(?i).*\\b(two|three) (\\S+ )?(distinct|different).*");
        if (((lists.isEmpty() && Leftovers.isGuarantee(sentence)) || isAboutTwo) && sentence.describesInput()) {
            List<Declaration> values = isAboutTwo ? draft.subjectsOf(sentence, each -> true) : singles;
            return draft.add(values.stream()
                    .flatMap(one -> values.stream()
                            .takeWhile(other -> other != one)
                            .map(other -> other.name() + " != " + one.name()))
                    .toList());
        }
        boolean isOneTable = lists.size() > 1
                && lists.stream().map(draft.layout::rowOf).distinct().count() == 1;
        if (isOneTable && (sentence.has(ROWS) || found.group().contains("same point"))) {
            return draft.add(lists.stream()
                    .limit(lists.size() == 3 && !sentence.text().contains("z") ? 2 : 4)
                    .map(Declaration::name)
                    .collect(joining(", ", "(", ") is distinct")));
        }
        return !isOneTable
                && draft.add(
                        lists.stream().map(list -> list.name() + " is distinct").toList());
    }

    private boolean order(MatchResult found, Sentence sentence) {
        boolean isNegated = found.group(5) != null;
        boolean rises = found.group(6).matches("(?i)increasing|ascending") != isNegated;
        List<String> properties =
                new ArrayList<>(List.of(rises ? "increasing" : "decreasing", rises ? "sorted" : "non-increasing"));
        properties.removeIf(property -> property.matches("(in|de)creasing") ? isNegated : found.group(4) != null);
        List<Declaration> lists = draft.subjectsOf(sentence, this::isNumbers);
        return lists.size() == 1
                && properties.stream()
                        .anyMatch(property -> draft.add(lists.get(0).name() + " is " + property));
    }
}
