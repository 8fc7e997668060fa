package prejudge.statement.rules;

import java.util.regex.Pattern;
import prejudge.statement.sites.PlainStatement.Section;

/** Decides whether the words that no phrase took may still state a rule. It errs towards yes, which gives a {@code ?} line. */
final class Leftovers {
    /** Words that allow more inputs, and so need no rule. */
    private static final Pattern PERMISSION = Pattern.compile(
            "(?i)\\bnot (necessarily|guaranteed|have to|need)[^.;)]*|\\b(may|can|might|could) (also |possibly )?(be|contain|have|coincide|repeat|exist|appear|occur|intersect|overlap|start)\\b[^.;)]*"
                    + "|\\b(possibly|allowed)\\b[^.;)]*|[^.;(]*\\bare (allowed|possible|permitted)");

    private static final Pattern EMPTY_WORDS = Pattern.compile(
            "(?i)\\b(it|is|s|are|be|will|guaranteed|also|that|the|an?|all|of|in|on|and|for|each|every|any|both|input|inputs|values?|given|integers?|numbers?|you|can|may|assume|note"
                    + "|i|e|holds?|following|conditions?|constraints?|additional|satisfied|tests?|cases?|testcases|over|across|this|there|no|not|does|doesn|t|neither|nor|or|has|have|contains?"
                    + "|graph|edges|roads|these|they|them|elements?|array|sequence|points|pairs|strings?|with|its|their|follows|inclusive|where|here|without|vertices|one|possible|to|do|lengths?|always|satisf\\w+|between|as|such|file|similarly|additionally|furthermore|moreover|coordinates?|squares?|pair|point)\\b|\\W");
    private static final Pattern RULE_WORDS = Pattern.compile(
            "(?i)\\b(distinct|different|unique\\w*|permutation|sorted|(in|de)creasing|(a|de)scending|chronological|connected(?! (by|to|with))|reach\\w*|tree|cycles?|loops?|multi-?edges|convex|clockwise|intersect\\w*|overlap\\w*"
                    + "|co-?prime|smallest to|largest to|in (the )?order of|coincide|at least|at most|exactly (one|once)|no two|no more|not more|never|always|must|valid|correct|balanced|regular|leading|exceed\\w*|prime|even|odd|divisible|palindrome|symmetric|same (length|number|parity)"
                    + "|equal length|are (all )?(equal|the same)|sum of (all|the lengths?)|total length|such that|decimal|precision|power of|either|non-?zero|twice|none|cannot|can't|neither|there (is|are) no|does not|doesn't|do not (?!use|write)|will not|won't)\\b");
    private static final Pattern STORY_WORDS = Pattern.compile(
            "(?i)\\b(distinct|different|unique|permutation|sorted|no two|exactly one|at most one|more than one|at least one|connected(?! (by|to|with))|itself|reach\\w*|loops?|convex|tree)\\b");
    private static final Pattern IS_GIVEN =
            Pattern.compile("(?i)\\b(given|there (is|are)|has|have|consists?|all|each|every|no)\\b");
    private static final Pattern IS_TASK = Pattern.compile(
            "(?i)\\b(how many|number of|find|print|calculate|compute|determine|count|if|wants?|must|should|need|task|called|call|recall|example|choose|construct|make|whether|considered|defined?|after|operation|selects?|note that)\\b");
    /** A word before "integers" that may limit them. The listed words do not. */
    private static final Pattern ADJECTIVE = Pattern.compile(
            "(?i)\\b(?!(two|three|four|five|six|seven|eight|nine|ten|the|and|are|these|those|all|has|have|with|contains?|containing|following|next|more|other|first|last|real|several|some|given|follow|being|only|both|remaining|many|their|but|different|positive|negative|non-negative|(\\w+-)?separated)\\b)(?<![\\w-])[a-z-]{3,} integers\\b");
    /** The alphabet is then smaller than the one that the other words name. */
    private static final Pattern FIRST_LETTERS = Pattern.compile(
            "(?i)\\bfirst (\\$[^$]+\\$|\\w+) ((lower|upper)[- ]?case |small |capital |English |Latin )*letters\\b");

    private Leftovers() {}

    static Sentence withoutPermissions(Sentence sentence) {
        return sentence.has(Pattern.compile("(?i)can be (reached|shown|obtained)|guaranteed that .*can"))
                ? sentence
                : sentence.with(PERMISSION.matcher(sentence.text()).replaceAll(" "));
    }

    /** Whether a sentence of the story seems to describe the data, and not the task. */
    static boolean describesData(Sentence sentence) {
        return sentence.section() == Section.STORY
                && sentence.has(STORY_WORDS)
                && sentence.has(IS_GIVEN)
                && !sentence.has(IS_TASK);
    }

    static boolean isGuarantee(Sentence sentence) {
        boolean isAboutScore =
                !sentence.describesInput() && sentence.text().matches("(?i).*(awarded|partial score|subtask).*");
        return sentence.section() == Section.CONSTRAINTS || (sentence.has(RuleFormulas.GUARANTEE) && !isAboutScore);
    }

    /** In a guarantee every word counts. In a description, only the words that usually state a rule do. */
    static boolean mayStateRule(Sentence rest, Sentence whole) {
        if (whole.describesInput() && (whole.has(FIRST_LETTERS) || rest.has(ADJECTIVE))) {
            return true;
        }
        if (whole.describesInput()
                && (RuleFormulas.hasOtherBound(rest) || rest.text().contains("\\picture"))) {
            return true;
        }
        if (isGuarantee(whole)) {
            String words = rest.text().replaceAll("\\$[^$=]*\\$", " ");
            return !EMPTY_WORDS.matcher(words).replaceAll("").isEmpty()
                    || rest.text().matches(".*\\$[^$]*\\$.*\\b(no|not|or)\\b.*");
        }
        return rest.has(whole.describesInput() ? RULE_WORDS : STORY_WORDS);
    }
}
