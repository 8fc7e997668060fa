package prejudge.constraints.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Variable;

/**
 * Something that must exist before a rule says anything: an element of a list, a repetition, or an option of a choice.
 * Until it is sure to exist, the rule may narrow only the quantities that cannot exist without it.
 *
 * @param exists a condition that holds if it exists
 */
record Premise(Condition exists, boolean isAboutCount, Predicate<Quantity> needsIt) {
    static List<Premise> of(Rule.Holds rule, Dimensions dimensions) {
        List<Premise> premises = new ArrayList<>();
        for (Scope scope : rule.scope().repeats()) {
            premises.add(atLeast(
                    scope.extent.count(),
                    1,
                    quantity -> quantity.variable().scope.isWithin(scope)));
        }
        List<Variable> lists = new ArrayList<>();
        for (Expr.Ref ref : rule.refs()) {
            Variable variable = ref.variable();
            if (ref.quantity().isPerElement() && !ref.indexed()) {
                premises.add(atLeast(
                        Expr.of(variable.length), ref.offset() - variable.extent.firstIndex() + 1, quantity -> false));
            } else if (ref.indexed() && lists.stream().noneMatch(list -> dimensions.haveSameLength(list, variable))) {
                lists.add(variable);
                premises.add(atLeast(Expr.of(variable.length), 1, Quantity::isPerElement));
            }
            if (variable.presence != null && !ref.quantity().isColumnLength()) {
                premises.add(chosen(variable.presence));
            }
        }
        return List.copyOf(premises);
    }

    private static Premise atLeast(Expr count, int least, Predicate<Quantity> needsIt) {
        return new Premise(Condition.Comparison.of(count, Relation.AT_LEAST, Expr.of(least)), true, needsIt);
    }

    private static Premise chosen(Variable.Presence presence) {
        List<Condition> options = presence.options().stream()
                .<Condition>mapToObj(option ->
                        Condition.Comparison.of(Expr.of(presence.kind().value), Relation.EQUAL, Expr.of(option)))
                .toList();
        return new Premise(new Condition.Any(options), false, quantity -> {
            Variable.Presence own = quantity.variable().presence;
            return own != null && presence.includes(own) && !quantity.isColumnLength();
        });
    }

    boolean isSure(Ranges ranges) {
        if (exists instanceof Condition.Comparison count) {
            Interval least = ranges.of(count.left());
            return ranges.of(count.right()).low().compareTo(least.low()) >= 0;
        }
        return exists.leaves()
                .anyMatch(option -> option.sides()
                        .map(ranges::of)
                        .reduce(Interval::hull)
                        .orElseThrow()
                        .isPoint());
    }
}
