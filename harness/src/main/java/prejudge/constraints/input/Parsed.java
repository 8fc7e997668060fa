package prejudge.constraints.input;

import java.util.List;
import java.util.function.BiPredicate;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Variable;
import prejudge.literal.Signature;

/**
 * An input, with what its text says beyond its values.
 *
 * @param firstExtraEmptyLine the first empty line that the layout does not have and that more text follows, or 0
 */
public record Parsed(Input input, LineFinder lines, int firstExtraEmptyLine) {
    /** Says where the values stood. */
    public interface LineFinder {
        /** The line of an element, or 0 if that is not known. {@code ordinal} counts through all the repetitions. */
        int lineOf(Variable variable, int ordinal);
    }

    /**
     * Throws if the text does not fit the layout, and else for the first rule that it breaks. {@code allowsBlank} tells
     * whether an empty line can be the value of a string that has a line of its own.
     */
    public static Parsed of(Model model, String text, BiPredicate<Variable, String> allowsBlank) throws Violation {
        Signature method = model.method();
        Parsed parsed;
        try {
            parsed = method == null
                    ? new LineParser(model, text, allowsBlank).parse()
                    : new Parsed(Arguments.parse(model, method, text), (variable, ordinal) -> 0, 0);
        } catch (ArithmeticException e) {
            throw new Violation("a count cannot be computed for it: " + e.getMessage());
        }
        new RuleChecker(model, List.of(), parsed.lines).check(parsed.input.root());
        return parsed;
    }
}
