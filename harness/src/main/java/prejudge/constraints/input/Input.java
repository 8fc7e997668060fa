package prejudge.constraints.input;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Variable;
import prejudge.literal.Signature;

/** One input. It is immutable. An edit may leave it invalid, or with counts that do not fit its lists. */
public record Input(Model model, Part root) {
    /** The text of an input whose counts fit its lists. Parsing that text gives an equal input. */
    public String print() {
        Signature method = model.method();
        return method == null ? LinePrinter.print(this) : Arguments.print(this, method);
    }

    /** Throws for the first of the model's rules and these others that it breaks. */
    public Input checked(List<? extends Rule> others) throws Violation {
        new RuleChecker(model, others, (variable, ordinal) -> 0).check(root);
        return this;
    }

    public List<Part> partsOf(Scope scope) {
        return root.partsOf(scope).toList();
    }

    /** This input with one of its parts replaced. */
    public Input with(Part old, Part edited) {
        return new Input(model, root.map(old.scope(), part -> part == old ? edited : part));
    }

    /** The largest number of elements, characters or repetitions that anything in it has. */
    public long longestLength() {
        long longest = 0;
        for (Variable variable : model.variables()) {
            for (Column column : columnsOf(variable).toList()) {
                longest = Math.max(longest, Math.max(column.size(), column.longestText()));
            }
        }
        for (Scope scope : model.scopes()) {
            longest = Math.max(longest, root.partsOf(scope).count());
        }
        return longest;
    }

    /** The largest distance from zero that a number in it has, in steps of its last decimal place. */
    public long largestNumber() {
        return model.variables().stream()
                .filter(variable -> !variable.isText())
                .flatMap(this::columnsOf)
                .flatMapToLong(column -> LongStream.of(column.steps()))
                .map(steps -> Math.abs(Math.max(steps, -Long.MAX_VALUE)))
                .max()
                .orElse(0);
    }

    public Stream<Column> columnsOf(Variable variable) {
        return root.partsOf(variable.scope).map(part -> part.column(variable));
    }
}
