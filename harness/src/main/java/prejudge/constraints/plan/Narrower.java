package prejudge.constraints.plan;

import java.math.BigDecimal;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.UnaryOperation;

/** Narrows the ranges of the quantities in a comparison to the values with which it can hold. */
record Narrower(Ranges ranges) {
    /** Turns {@code <} into {@code <=}. It is smaller than any step between generated values. */
    private static final Interval TINY = Interval.of(new BigDecimal("1e-16"));

    private static final Interval ONE = Interval.of(BigDecimal.ONE);

    /** Returns false if the comparison cannot hold. */
    boolean narrow(Condition.Comparison comparison) {
        Expr low = comparison.left();
        Expr high = comparison.right();
        Interval left = ranges.of(low);
        Interval right = ranges.of(high);
        return switch (comparison.relation()) {
            case LESS -> {
                Interval gap = low.isInteger() && high.isInteger() ? ONE : TINY;
                yield narrow(low, left, right.minus(gap).atMost())
                        && narrow(high, right, left.plus(gap).atLeast());
            }
            case AT_MOST -> narrow(low, left, right.atMost()) && narrow(high, right, left.atLeast());
            case EQUAL -> narrow(low, left, right) && narrow(high, right, left);
            case NOT_EQUAL -> !(left.isPoint() && left.isSameAs(right));
            case AT_LEAST, GREATER -> narrow(Condition.Comparison.of(low, comparison.relation(), high));
        };
    }

    private boolean narrow(Expr expression, Interval allowed) {
        return narrow(expression, ranges.of(expression), allowed);
    }

    private boolean narrow(Expr expression, Interval before, Interval allowed) {
        Interval after = before.intersect(allowed);
        if (expression instanceof Expr.Ref ref) {
            after = after.rounded(ref.quantity().type().decimals());
        } else if (expression.isInteger()) {
            after = after.rounded(0);
        }
        if (after.isEmpty() || after.isSameAs(before)) {
            return !after.isEmpty();
        }
        int slot = ranges.slotOf(expression);
        if (slot >= 0) {
            ranges.set(slot, after.intersect(ranges.at(slot)));
            return !ranges.at(slot).isEmpty();
        } else if (expression instanceof Expr.Sum sum) {
            return narrowSum(sum, after);
        } else if (expression instanceof Expr.Indicator indicator) {
            Condition needed = after.isPositive()
                    ? indicator.condition()
                    : indicator.condition().negated();
            return !(needed instanceof Condition.Comparison comparison) || narrow(comparison);
        } else if (expression instanceof Expr.Unary unary) {
            return narrow(unary.argument(), argumentsFor(unary.function(), after));
        }
        return !(expression instanceof Expr.Binary binary)
                || narrowOperands(binary.left(), binary.operator(), binary.right(), after);
    }

    private static Interval argumentsFor(UnaryOperation function, Interval result) {
        return switch (function) {
            case ABS -> result.hull(result.negated());
            case FLOOR -> result.hull(result.plus(ONE).minus(TINY));
            case CEILING -> result.hull(result.minus(ONE).plus(TINY));
            case SQRT -> Interval.NOT_NEGATIVE;
        };
    }

    private boolean narrowSum(Expr.Sum sum, Interval allowed) {
        Ranges.Running current = ranges.runningOf(sum);
        if (current != null) {
            Interval room = allowed.minus(current.rest());
            boolean mayBeLeftOut = sum.mayLackTerms() && room.contains(BigDecimal.ZERO);
            return ranges.withTermOf(current, () -> narrow(sum.term(), room)) || mayBeLeftOut;
        }
        if (ranges.hasFocus() || ranges.isFinished(sum)) {
            return true;
        }
        Interval term = ranges.termOf(sum);
        if (!narrow(sum.count(), allowed.dividedBy(term))) {
            return false;
        }
        // Each term must leave room for the others.
        Interval count = ranges.of(sum.count());
        Interval others = count.minus(ONE).intersect(Interval.NOT_NEGATIVE);
        boolean hasTerm = count.isPositive() && !sum.mayLackTerms();
        return !hasTerm
                || sum.term().parts().anyMatch(Expr.Index.class::isInstance)
                || narrow(sum.term(), allowed.minus(others.times(term)));
    }

    private boolean narrowOperands(Expr left, Operator operator, Expr right, Interval allowed) {
        return switch (operator) {
            case PLUS -> narrow(left, allowed.minus(ranges.of(right))) && narrow(right, allowed.minus(ranges.of(left)));
            case MINUS ->
                narrow(left, allowed.plus(ranges.of(right)))
                        && narrow(right, ranges.of(left).minus(allowed));
            case TIMES ->
                narrow(left, allowed.dividedBy(ranges.of(right))) && narrow(right, allowed.dividedBy(ranges.of(left)));
            case DIVIDE -> {
                // A quotient is rounded, so the product may be a little off.
                Interval product = allowed.times(ranges.of(right));
                Interval error = Interval.of(TINY.low().divide(BigDecimal.TEN));
                yield narrow(left, product.minus(error).hull(product.plus(error)));
            }
            case MIN -> narrow(left, allowed.atLeast()) && narrow(right, allowed.atLeast());
            case MAX -> narrow(left, allowed.atMost()) && narrow(right, allowed.atMost());
            // The generator tests these on each value.
            case MODULO, POWER, GCD -> true;
        };
    }
}
