package prejudge.constraints.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import prejudge.constraints.formula.ClaimParser;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Variable;

/** Finds the lines that are valid, but whose rules may not be what the user means. */
final class RuleNotes {
    private RuleNotes() {}

    /** {@code rules} are those that this line gave. */
    static List<String> about(ClaimParser.Parsed parsed, List<Rule> rules, boolean isFirstIndexStated) {
        List<String> notes = new ArrayList<>();
        SourceLine line = parsed.line();
        if (!isFirstIndexStated && rules.stream().anyMatch(Rule::countsFromZero)) {
            notes.add(
                    "in " + line
                            + ", indexes start at 0; add the line 'indexes start at 0' to confirm that, or 'indexes start at 1'");
        }
        if (rules.stream().flatMap(RuleNotes::wholeLists).anyMatch(RuleNotes::hasOneElementForEachTest)) {
            notes.add(
                    line
                            + " is about all the repetitions together; if it is about each test alone, write 'repeat t tests:' in 'input'");
        }
        return notes;
    }

    private static Stream<Variable> wholeLists(Rule rule) {
        if (rule instanceof Rule.Holds holds) {
            return holds.allParts(Expr.Count.class).map(Expr.Count::variable);
        }
        return rule instanceof Rule.Distinct distinct && distinct.items() == Rule.Distinct.Items.ELEMENTS
                ? distinct.variables().stream()
                : Stream.empty();
    }

    /** Only the name of the count tells the tests of a file from the rows of a grid. */
    private static boolean hasOneElementForEachTest(Variable list) {
        return list.shape == Variable.Shape.COLUMN
                && list.scope.parent == null
                && list.extent.count() instanceof Expr.Ref count
                && count.variable().name.matches("(?i)t|tc|tests");
    }
}
