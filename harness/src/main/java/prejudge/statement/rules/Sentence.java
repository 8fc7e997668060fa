package prejudge.statement.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.statement.sites.PlainStatement;
import prejudge.statement.sites.PlainStatement.Section;

/** One sentence of a statement, with its formulas between dollar signs. {@code number} counts through all sections. */
record Sentence(int number, Section section, String text) {
    private static final Pattern FORMULA = Pattern.compile("\\$([^$]+)\\$");
    private static final Pattern BOUND_AFTER_NAME = Pattern.compile("([^(]*)\\((.*)\\)(?:\\\\[ ,;]|[~ .,])*");
    private static final Pattern RAISED_ORDINAL = Pattern.compile("\\^\\{?(\\\\[a-z]+ ?\\{?)?(th|st|nd|rd)}*\\$");
    private static final String TWO_INDEXES = "i ?(?:\\\\neq?|\\u2260) ?j";
    private static final Pattern FOR_TWO_INDEXES = Pattern.compile("\\$" + TWO_INDEXES
            + " ?\\\\(?:implies|Rightarrow)([^$]+)\\$|\\$([^$]+)\\$,? (?:if|for) \\$" + TWO_INDEXES + "\\$");
    /** One bound for two names that is written as two formulas, as in {@code $1 < n$, $q < 9$}. */
    private static final Pattern SPLIT_BOUND = Pattern.compile(
            "\\$(-?\\d+ ?(?:\\\\leq?|[<\\u2264]) ?[A-Za-z](?:_\\w)?)\\$, \\$([A-Za-z](?:_\\w)? ?(?:\\\\leq?|[<\\u2264])[^$]+)\\$");

    private static final Pattern END =
            Pattern.compile("\\$[^$\\n]*\\$|`[^`\\n]*`|((?<!\\b(?:i\\.e|e\\.g|\\.))[.!?]\\s+(?=[A-Z$(]))|(\\n)");
    /** Text that was copied has no dollar signs. There, a formula is what stands around a relation in parentheses. */
    private static final Pattern BARE_FORMULA = Pattern.compile("\\(([^()$]*[<\\u2264\\u2266][^()$]*)\\)");

    static List<Sentence> of(PlainStatement statement) {
        List<Sentence> sentences = new ArrayList<>();
        for (Section section : Section.values()) {
            String text = statement.text(section) + "\n";
            int start = 0;
            for (Matcher end = END.matcher(text); end.find(); ) {
                if (end.group(1) != null || end.group(2) != null) {
                    String own = cleaned(text.substring(start, end.end()), section);
                    start = end.end();
                    if (!own.isEmpty()) {
                        sentences.add(new Sentence(sentences.size(), section, own));
                    }
                }
            }
        }
        return sentences;
    }

    private static String cleaned(String text, Section section) {
        String plain = text.replaceAll("[\\p{C}\\p{Z}]+", " ")
                .strip()
                .replaceFirst("^[-*\\u2022] (?=[$A-Z])", "")
                .replace("**", "")
                .replace(" _ ", "_");
        if (section == Section.FORMAT) {
            return plain.isEmpty()
                    ? ""
                    : "$" + plain.replaceAll("(\\\\[a-z]+)\\$", "$1 ").replace("$", "") + "$";
        }
        plain = RAISED_ORDINAL.matcher(plain).replaceAll("\\$-th");
        plain = FOR_TWO_INDEXES.matcher(plain).replaceAll("\\$$1$2 (i != j)\\$");
        // A parenthesis may open inside a formula and close after it.
        plain = plain.replaceAll("(?<= )\\$\\((?=[^()$]*\\$)", "(\\$");
        plain = SPLIT_BOUND.matcher(plain).replaceAll("\\$$1, $2\\$");
        // A minus sign may stand before the dollar sign.
        plain = plain.replaceAll("(?<=[ (])[-\\u2212] ?\\$(?=\\d)", "\\$-");
        if (plain.contains("$")) {
            return FORMULA.matcher(plain).replaceAll(formula -> Matcher.quoteReplacement(apart(formula.group(1))));
        }
        boolean isOneFormula =
                section == Section.CONSTRAINTS && Formulas.isRelation(plain) && !plain.matches(".*[a-z]{4}.*");
        return isOneFormula ? "$" + plain + "$" : BARE_FORMULA.matcher(plain).replaceAll("(\\$$1\\$)");
    }

    /** A bound in parentheses after a name, as in {@code n (1 < n)}, becomes a formula of its own. */
    private static String apart(String formula) {
        Matcher parts = BOUND_AFTER_NAME.matcher(formula);
        boolean isBound = parts.matches()
                && !Formulas.isRelation(parts.group(1))
                && Formulas.isRelation(parts.group(2))
                && !parts.group(2).matches("[^(]*\\).*");
        if (!isBound) {
            return "$" + formula + "$";
        }
        String name = parts.group(1).replaceAll("(\\\\[ ,;]|[~ ])+$", "");
        return (name.isEmpty() ? "" : "$" + name + "$ ") + "($" + parts.group(2) + "$)";
    }

    /** Group 1 of each is the formula without its dollar signs. */
    List<MatchResult> formulas() {
        return FORMULA.matcher(text).results().toList();
    }

    boolean has(Pattern words) {
        return words.matcher(text).find();
    }

    boolean describesInput() {
        return section == Section.INPUT || section == Section.CONSTRAINTS;
    }

    Sentence with(String other) {
        return new Sentence(number, section, other);
    }
}
