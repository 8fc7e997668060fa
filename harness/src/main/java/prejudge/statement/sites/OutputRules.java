package prejudge.statement.sites;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import prejudge.statement.sites.PlainStatement.Section;

/**
 * What a statement says about how an output is judged.
 *
 * @param tolerance the allowed error of a real number, or null
 */
public record OutputRules(
        @Nullable BigDecimal tolerance, boolean ignoresCase, boolean hasSeveralAnswers, boolean isInteractive) {
    private static final Pattern TOLERANCE = Pattern.compile(
            "(?i)(?:error|differ|precision|accura|within)[^.]{0,150}?(?:10[ $]*\\^[ {(]*[-\\u2212\\u2013] *(\\d\\d?)|1e-(\\d\\d?)|0\\.(0{1,14})1\\b)");
    private static final Pattern ANY_CASE = Pattern.compile(
            "(?i)\\b(any|arbitrary|either) (letter )?(case|register)\\b|case[- ]insensitive|(lower|upper)[- ]?case or (in )?(lower|upper)[- ]?case");
    private static final Pattern SEVERAL_ANSWERS = Pattern.compile(
            "(?i)\\b(print|output|return|find|give|choose|report|display) (just )?(any|anyone)\\b(?! (letter|character|leading|extra|spaces))"
                    + "|\\bany (one )?(of them|of these|of those|such \\w+|(valid|correct|possible) (answer|solution))\\b"
                    + "|\\bin (any|an arbitrary|arbitrary) order|\\b(multiple|several|many|more than one) (\\w+ )?(answers|solutions?)\\b[^.]*\\b(any|one of)\\b"
                    + "|\\b(not|n't) (have|need|required) to minimi|\\b(which|that) is any\\b"
                    + "|(\\u2014|i\\.e\\.|\\band) any \\w+( \\w+)? (of|that|which)\\b");
    /** "You can find any two piles" describes a move, and not the output. */
    private static final Pattern ASKS_FOR_ANY =
            Pattern.compile("(?i)\\b(print|output|(?<!can |may |could )(find|construct)) any\\b");

    /** The explanation of a sample may be the only place that says so. */
    private static final Pattern OTHER_ANSWERS = Pattern.compile(
            "(?i)\\b(all|other|another|several|multiple|one of the) (possible |valid |correct )(answers?|outputs?)\\b|\\balso be (accepted|considered correct)|\\bis also (a )?(valid|correct|accepted) (answer|output)"
                    + "|\\b(other|another) answers?\\b|\\b(print|output) [^.]{0,40}in any order|\\bany (solution|answer)\\b[^.]*\\b(is|be) (allowed|accepted)");

    private static final Pattern INTERACTIVE =
            Pattern.compile("(?i)\\b(this|problem|task) is (an )?\\W{0,2}interactive\\b");

    public static OutputRules of(PlainStatement statement) {
        String output = statement.text(Section.OUTPUT);
        boolean isInteractive = statement.sections().containsKey(Section.INTERACTION)
                || INTERACTIVE
                        .matcher(statement.text(Section.STORY) + statement.text(Section.INPUT) + output)
                        .find();
        boolean hasDecimals =
                statement.samples().stream().anyMatch(sample -> sample.output().contains("."));
        Matcher tolerance = TOLERANCE.matcher(
                hasDecimals ? output + statement.text(Section.STORY) + statement.text(Section.NOTES) : output);
        boolean hasTolerance = tolerance.find();
        boolean ignoresCase = ANY_CASE.matcher(output).find();
        boolean hasFixedRule = hasTolerance || ignoresCase;
        return new OutputRules(
                hasTolerance ? toleranceOf(tolerance) : null,
                ignoresCase,
                !isInteractive
                        && (SEVERAL_ANSWERS.matcher(output).find()
                                || ASKS_FOR_ANY
                                        .matcher(statement.text(Section.STORY))
                                        .find()
                                || (!hasFixedRule
                                        && OTHER_ANSWERS
                                                .matcher(statement.text(Section.NOTES))
                                                .find())),
                isInteractive);
    }

    private static BigDecimal toleranceOf(Matcher found) {
        int places = found.group(3) == null
                ? Integer.parseInt(requireNonNullElse(found.group(1), found.group(2)))
                : found.group(3).length() + 1;
        return BigDecimal.ONE.movePointLeft(Math.max(1, places));
    }
}
