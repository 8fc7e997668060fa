package prejudge.constraints.input;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Item;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Variable;

/** Splits an input into its tests, and joins tests into an input. It is for a layout that is only a count and its tests. */
public record TestList(Model model, Variable count, Scope scope) {
    /** Empty if the tests share a value, or if their count is not in the file. */
    public static Optional<TestList> of(Model model) {
        List<Variable> shared = model.variablesOf(model.root());
        if (model.layout().size() == 2
                && shared.size() == 1
                && model.layout().get(0) instanceof Item.Line first
                && first.fields().size() == 1
                && model.layout().get(1) instanceof Item.Block block
                && block.scope().isTest()
                && block.scope().extent.count().equals(Expr.of(shared.get(0).value))) {
            return Optional.of(new TestList(model, shared.get(0), block.scope()));
        }
        return Optional.empty();
    }

    public List<Part> split(Input input) {
        return input.root().repetitionsOf(scope);
    }

    /** The result may break a limit on the count or on a sum. */
    public Input join(List<Part> tests) {
        Column size = Column.ofSteps(count.type, new long[] {tests.size()});
        return new Input(model, new Part(model.root(), Map.of(count, size), Map.of(scope, List.copyOf(tests))));
    }

    /** The lines of one test, without the count before them. */
    public String textOf(Part test) {
        String text = join(List.of(test)).print();
        return text.substring(text.indexOf('\n') + 1);
    }

    /** The number of tests in a valid input, of which this is the start. */
    public int countIn(String start) {
        String text = start.substring(0, Math.min(start.length(), 100)).strip();
        String first = text.lines().findFirst().orElse("").strip();
        return first.matches("\\d{1,9}") ? Integer.parseInt(first) : 1;
    }
}
