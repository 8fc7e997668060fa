package prejudge.statement.rules;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import prejudge.statement.sites.PlainStatement.Section;

/** Tells the formulas that are rules from those that only explain, such as the one in "where $a_i = 1$ means rain". */
final class RuleFormulas {
    static final Pattern GUARANTEE = Pattern.compile(
            "(?i)guarant|\\b(can|may|safely) assume|\\bit is (also )?(known|ensured|assured|promised)|\\bconstraints? on the input|additional constraint|\\b(will )?always (be|exists?|has|have|possible)");
    private static final Pattern CONDITION =
            Pattern.compile("(?i)\\b(if|when|whenever|unless|otherwise|either|or|some|exists?|at least one)\\b");
    private static final Pattern STATES = Pattern.compile("(?i)such that|satisf|holds|\\b(where|with|and|,) *$");
    private static final Pattern ORDER =
            Pattern.compile("[<>\\u2264-\\u2267]|\\\\[lg][et](?!f|d)|\\\\ne|\\u2260|\\\\in\\b");

    private RuleFormulas() {}

    static List<MatchResult> in(Sentence sentence) {
        return sentence.formulas().stream()
                .filter(formula -> Formulas.isRelation(formula.group(1)) && isRule(sentence, formula))
                .toList();
    }

    private static boolean isRule(Sentence sentence, MatchResult formula) {
        String before = sentence.text().substring(0, formula.start());
        boolean isInParentheses = before.lastIndexOf('(') > before.lastIndexOf(')');
        boolean isBound = ORDER.matcher(formula.group(1)).find();
        boolean followsExplanation =
                isInParentheses && isBound && before.matches("(?i).*\\b(lines?|contains?)\\b.*\\bwhere\\b.*");
        if (isConditional(sentence, formula) && !followsExplanation) {
            return false;
        }
        return sentence.section() == Section.CONSTRAINTS
                || sentence.has(GUARANTEE)
                || isInParentheses
                || (isBound
                        && (STATES.matcher(before).find()
                                || ORDER.matcher(formula.group(1)).results().count() > 1));
    }

    /** Whether it may hold only in some inputs, or for some elements. */
    private static boolean isConditional(Sentence sentence, MatchResult formula) {
        String before = sentence.text().substring(0, formula.start());
        boolean isAlternative = sentence.text().substring(formula.end()).matches(",? (or|if|when) .*");
        return isAlternative
                || CONDITION.matcher(before.replaceAll("\\([^()]*\\)", "")).find();
    }

    /** Whether a formula that is not a rule has a bound, which must not be dropped silently. */
    static boolean hasOtherBound(Sentence sentence) {
        return sentence.formulas().stream()
                .anyMatch(formula -> ORDER.matcher(formula.group(1)).find());
    }
}
