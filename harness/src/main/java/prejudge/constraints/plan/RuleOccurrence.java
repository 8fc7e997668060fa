package prejudge.constraints.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.UnaryOperation;

/**
 * A rule that says more about a quantity than its one range can, and the place where the rule mentions that quantity.
 *
 * @param differsByElement whether it may allow other values for each element
 * @param needsTest whether some values in the ranges that it allows may still break it
 */
public record RuleOccurrence(
        Rule.Holds rule,
        Expr.Ref ref,
        boolean isInSum,
        boolean differsByElement,
        boolean needsTest,
        @Nullable RowRule rowRule) {
    static Map<Quantity, List<RuleOccurrence>> byQuantity(RuleTable rules) {
        Map<Quantity, List<RuleOccurrence>> occurrences = new HashMap<>();
        for (Rule.Holds rule : rules.conditions()) {
            List<Expr.Ref> elements = rule.refs().stream()
                    .filter(ref -> ref.quantity().isPerElement())
                    .toList();
            boolean differs = elements.size() > 1
                    || elements.stream().anyMatch(ref -> !ref.isGeneral())
                    || rule.parts().anyMatch(Expr.Index.class::isInstance);
            boolean needsTest = rule.condition().leaves().anyMatch(RuleOccurrence::needsTest);
            boolean isOneRange = !needsTest
                    && rule.comparison()
                            .filter(only -> only.relation() != Relation.NOT_EQUAL)
                            .isPresent()
                    && rule.parts().noneMatch(part -> part instanceof Expr.Repetition || part instanceof Expr.Sum);
            for (Expr.Ref ref : rule.allParts(Expr.Ref.class).distinct().toList()) {
                Quantity quantity = ref.quantity();
                boolean isInSum = isInSum(ref, rule);
                // A value is chosen before the lists of its scope, and before the scopes inside it.
                boolean isDecided = quantity.variable().scope.isWithin(rule.scope())
                        && (quantity.isPerElement() || elements.isEmpty());
                boolean varies = quantity.isPerElement() && (differs || isInSum);
                if (isDecided && (varies || !isOneRange)) {
                    RowRule inRow = varies || needsTest ? RowRule.of(rule, ref) : null;
                    occurrences
                            .computeIfAbsent(quantity, key -> new ArrayList<>())
                            .add(new RuleOccurrence(rule, ref, isInSum, varies, needsTest, inRow));
                }
            }
        }
        return occurrences;
    }

    private static boolean isInSum(Expr.Ref ref, Rule.Holds rule) {
        return rule.parts()
                .anyMatch(part ->
                        part instanceof Expr.Sum sum && sum.term().allParts().anyMatch(ref::equals));
    }

    private static boolean needsTest(Condition leaf) {
        if (!(leaf instanceof Condition.Comparison comparison)) {
            return true;
        }
        if (comparison.relation() == Relation.NOT_EQUAL) {
            return leaf.sides().anyMatch(side -> side.allParts().count() > 1);
        }
        // The numbers with |x| <= 9 are one range.
        Expr left = comparison.relation().isAscending()
                        && comparison.left() instanceof Expr.Unary unary
                        && unary.function() == UnaryOperation.ABS
                ? unary.argument()
                : comparison.left();
        return Stream.of(left, comparison.right())
                .flatMap(Expr::allParts)
                .anyMatch(part -> part instanceof Expr.Unary
                        || part instanceof Expr.Indicator
                        || (part instanceof Expr.Binary binary
                                && binary.operator() != Operator.PLUS
                                && binary.operator() != Operator.MINUS));
    }

    /** What the rule leaves of these ranges for one element, with the values that are set so far. */
    public List<Interval> narrow(Ranges ranges, int position, List<Interval> allowed) {
        Optional<Ranges.Focus> focus = focusOn(ranges.draft(), position);
        return focus.isEmpty()
                ? allowed
                : ranges.with(focus.get(), () -> new ElementNarrower(ranges, allowed).narrow(rule.condition()));
    }

    /** Whether the rule holds whatever the remaining terms of its sums are, as {@code count(2) >= 1} does after the first 2. */
    public boolean isSettled(Ranges ranges) {
        return isInSum
                && rule.refs().stream().noneMatch(each -> each.quantity().isPerElement())
                && !rule.condition().negated().accept(new MayHold(ranges));
    }

    /** Empty if the rule says nothing about this element. */
    private Optional<Ranges.Focus> focusOn(Draft draft, int position) {
        int first = ref.variable().extent.firstIndex();
        int index = ref.indexed() ? position + first - ref.offset() : first;
        boolean applies = ref.position(draft, index) == position && Expr.Ref.allExist(rule.refs(), draft, index);
        return applies ? Optional.of(new Ranges.Focus(ref.quantity(), position, index)) : Optional.empty();
    }

    /** For a rule like {@code x % 1000 == 1}: the divisor and the remainder, if both are known. */
    public Optional<RowRule.Stride> stride(Ranges ranges, int position) {
        if (rule.condition() instanceof Condition.Comparison equation
                && equation.relation() == Relation.EQUAL
                && equation.left() instanceof Expr.Binary division
                && division.operator() == Operator.MODULO
                && division.left().equals(ref)) {
            return focusOn(ranges.draft(), position)
                    .map(focus ->
                            ranges.with(focus, () -> List.of(ranges.of(division.right()), ranges.of(equation.right()))))
                    .filter(both ->
                            both.stream().allMatch(each -> each.isPoint() && Interval.LONG.contains(each.low())))
                    .map(both -> new RowRule.Stride(
                            both.get(0).low().longValue(), both.get(1).low().longValue()))
                    .filter(stride -> stride.divisor() > 0 && ref.isInteger());
        }
        return Optional.empty();
    }

    /** Whether the rule divides by this quantity. A divisor is chosen first, because a multiple of it is easy to find. */
    public boolean isDivisor() {
        return rule.parts()
                .anyMatch(part -> part instanceof Expr.Binary division
                        && division.operator() == Operator.MODULO
                        && division.right().equals(ref));
    }
}
