package prejudge.constraints.parse;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.SourceLine;
import prejudge.constraints.model.TextPattern;
import prejudge.constraints.model.Variable;

/** Adds the rules of one line to their scopes, and refuses a rule that does not fit the type of its variables. */
final class RuleBuilder {
    private final SourceLine line;
    private final Scope root;

    RuleBuilder(SourceLine line, Scope root) {
        this.line = line;
        this.root = root;
    }

    void add(Expr left, Rule.Relation relation, Expr right) {
        add(Rule.Comparison.stated(line, left, relation, right));
    }

    void add(Rule.Comparison rule) {
        if (rule.parts().anyMatch(Expr.Index.class::isInstance)
                && rule.refs().stream().noneMatch(Expr.Ref::indexed)) {
            throw line.error("i is an index, but this comparison has no element such as a[i]");
        }
        scopeOf(rule.parts().map(this::scopeOf)).rules.add(rule);
    }

    private Scope scopeOf(Expr part) {
        if (part instanceof Expr.Sum sum) {
            return sum.list() == null ? requireNonNull(sum.scope().parent) : sum.scope();
        }
        if (part instanceof Expr.Ref ref) {
            return ref.variable().scope;
        }
        return part instanceof Expr.Count count ? count.variable().scope : root;
    }

    /** The innermost of these scopes, which must all be inside each other. */
    private Scope scopeOf(Stream<Scope> scopes) {
        return scopes.reduce(root, (a, b) -> {
            if (!a.isWithin(b) && !b.isWithin(a)) {
                throw line.error(
                        "this line compares values from different repeats; start it with ? to keep it as text");
            }
            return a.isWithin(b) ? a : b;
        });
    }

    void matches(Variable variable, TextPattern pattern) {
        requireText(variable).pattern = variable.pattern.and(pattern);
        if (variable.pattern.isEmpty()) {
            throw line.error("no value of " + variable.name + " matches both this and the earlier lines");
        }
        variable.scope.rules.add(new Rule.Matches(line, variable, pattern));
    }

    void sorted(Variable variable, boolean descending) {
        variable.scope.rules.add(new Rule.Sorted(line, requireList(variable), descending));
    }

    void distinct(Variable list) {
        distinct(List.of(requireList(list)), Rule.Distinct.Items.ELEMENTS);
    }

    void distinct(List<Variable> variables, Rule.Distinct.Items items) {
        variables.get(0).scope.rules.add(new Rule.Distinct(line, variables, items));
    }

    void sameLengths(List<Variable> lists) {
        for (Variable list : lists.subList(1, lists.size())) {
            if (list.scope != lists.get(0).scope) {
                throw line.error(lists.get(0).name + " and " + list.name + " are not in the same repeat");
            }
            add(Expr.of(lists.get(0).length), Rule.Relation.EQUAL, Expr.of(list.length));
        }
    }

    void between(Expr low, Variable variable, Expr high) {
        add(low, Rule.Relation.AT_MOST, Expr.of(requireNumber(variable).value));
        add(Expr.of(variable.value), Rule.Relation.AT_MOST, high);
    }

    /** Each element is one of the {@code count} numbers that start at {@code first}. */
    void numbered(Variable list, int first, Expr count) {
        between(Expr.of(first), requireList(list), Expr.of(count, Expr.Operator.PLUS, Expr.of(first - 1)));
    }

    Variable requireList(Variable variable) {
        if (!variable.isList()) {
            throw line.error(variable.name
                    + " is a single value, but this needs an array, or a value in a repeat with no array in it");
        }
        return variable;
    }

    Variable requireText(Variable variable) {
        if (!variable.isText()) {
            throw line.error(
                    variable.scope.layout.isEmpty()
                            ? variable.name + " is a number, but this needs a string"
                            : ExprParser.notText(variable));
        }
        return variable;
    }

    Variable requireNumber(Variable variable) {
        if (variable.isText()) {
            throw line.error(variable.name + " is text, but this needs numbers");
        }
        return variable;
    }
}
