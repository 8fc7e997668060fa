package prejudge.constraints;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;

/**
 * Finds the values that each quantity may still take, by interval arithmetic. Each comparison narrows the ranges of the
 * quantities in it. A range may be too wide, but it never loses a value that a valid input needs, unless a list is empty.
 */
final class Ranges {
    private static final int MAX_PASSES = 40;

    /** Turns {@code <} into {@code <=}. It is smaller than any step between generated values. */
    private static final Interval TINY = Interval.of(new BigDecimal("1e-9"));

    private final Values values;
    private Interval[] ranges;
    private final Map<Expr.Count, Interval> counts = new HashMap<>();
    private final Map<Expr.Sum, Interval> restOfSums = new HashMap<>();
    private final Set<Expr.Sum> finishedSums = new HashSet<>();
    private boolean changed;
    private boolean empty;

    /** While one element is narrowed: that element, the value of {@code i}, and the element's range. */
    private Expr.@Nullable Ref target;

    private int index;
    private Interval targetRange = Interval.ALL;

    Ranges(Values values, Interval[] start) {
        this.values = values;
        ranges = start.clone();
    }

    Interval of(Variable.Quantity quantity) {
        return ranges[quantity.id()];
    }

    Interval of(Expr.Count count) {
        return counts.getOrDefault(count, Interval.NOT_NEGATIVE);
    }

    void set(Variable.Quantity quantity, Interval range) {
        ranges[quantity.id()] = range;
    }

    Interval[] save() {
        return ranges.clone();
    }

    void restore(Interval[] saved) {
        ranges = saved.clone();
        counts.clear();
    }

    /** The sum is being added up, and {@code left} more terms, each in the range {@code term}, follow the current one. */
    void startTerm(Expr.Sum sum, long left, Interval term) {
        restOfSums.put(
                sum, Interval.of(values.total(sum)).plus(Interval.of(left, left).times(term)));
    }

    void finish(Expr.Sum sum) {
        restOfSums.remove(sum);
        finishedSums.add(sum);
    }

    void reset(Expr.Sum sum) {
        values.resetTotal(sum);
        restOfSums.remove(sum);
        finishedSums.remove(sum);
    }

    /** Narrows the ranges until they stop changing. Returns a rule that cannot be met, or null. */
    Rule.@Nullable Comparison propagate(List<Rule.Comparison> rules) {
        changed = true;
        for (int pass = 0; changed && pass < MAX_PASSES; pass++) {
            changed = false;
            for (Rule.Comparison rule : rules) {
                if (!apply(rule)) {
                    return rule;
                }
            }
        }
        return null;
    }

    /** Narrows the range of one element by a rule, when {@code i} is {@code at}. The result may be empty. */
    Interval narrowElement(Variable.Quantity quantity, int position, Interval range, Rule.Comparison rule, int at) {
        target = new Expr.Ref(quantity, false, position);
        index = at;
        targetRange = range;
        boolean possible = apply(rule);
        target = null;
        return possible ? targetRange : Interval.of(1, 0);
    }

    private boolean apply(Rule.Comparison rule) {
        empty = false;
        Interval left = range(rule.left());
        Interval right = range(rule.right());
        switch (rule.relation()) {
            case LESS -> {
                narrow(rule.left(), right.minus(TINY).atMost());
                narrow(rule.right(), left.plus(TINY).atLeast());
            }
            case AT_MOST -> {
                narrow(rule.left(), right.atMost());
                narrow(rule.right(), left.atLeast());
            }
            case EQUAL -> {
                narrow(rule.left(), right);
                narrow(rule.right(), left);
            }
            case NOT_EQUAL -> empty = left.isSameAs(right) && left.isPoint();
        }
        return !empty;
    }

    Interval range(Expr expression) {
        if (expression instanceof Expr.Constant constant) {
            return Interval.of(constant.value());
        } else if (expression instanceof Expr.Ref ref) {
            if (isTarget(ref)) {
                return targetRange;
            }
            boolean known = target != null
                    && ref.quantity().isPerElement()
                    && values.isSet(ref.variable(), ref.position(index));
            return known ? Interval.of(ref.value(values, index)) : of(ref.quantity());
        } else if (expression instanceof Expr.Sum sum) {
            if (finishedSums.contains(sum)) {
                return Interval.of(values.total(sum));
            }
            Interval rest = restOfSums.get(sum);
            return rest != null
                    ? rest.plus(range(sum.term()))
                    : range(sum.count()).times(range(sum.term()));
        } else if (expression instanceof Expr.Binary binary) {
            return range(range(binary.left()), binary.operator(), range(binary.right()));
        } else if (expression instanceof Expr.Count count) {
            return of(count);
        }
        return target == null ? Interval.of(0, Integer.MAX_VALUE) : Interval.of(index, index);
    }

    private static Interval range(Interval left, Expr.Operator operator, Interval right) {
        return switch (operator) {
            case PLUS -> left.plus(right);
            case MINUS -> left.minus(right);
            case TIMES -> left.times(right);
            case DIVIDE -> left.dividedBy(right);
            case MODULO -> remainder(left, right);
            case MIN, MAX -> left.corners(right, operator::apply);
            case POWER -> power(left, right);
        };
    }

    private static Interval remainder(Interval dividend, Interval divisor) {
        if (!divisor.isPositive()) {
            return Interval.ALL;
        }
        return dividend.isPoint() && divisor.isPoint()
                ? dividend.corners(divisor, Expr.Operator.MODULO::apply)
                : new Interval(BigDecimal.ZERO, divisor.high());
    }

    private static Interval power(Interval base, Interval exponent) {
        Interval supported =
                exponent.intersect(Interval.of(0, Expr.Operator.MAX_EXPONENT)).rounded(0);
        boolean canCompute = base.low().signum() >= 0 && base.hasUpperBound() && supported.isSameAs(exponent);
        return canCompute ? base.corners(exponent, Expr.Operator.POWER::apply) : Interval.ALL;
    }

    private boolean isTarget(Expr.Ref ref) {
        return target != null
                && ref.quantity().id() == target.quantity().id()
                && ref.position(index) == target.offset();
    }

    private void narrow(Expr expression, Interval allowed) {
        Interval before = range(expression);
        Interval after = before.intersect(allowed);
        after = expression instanceof Expr.Ref ref
                ? after.rounded(ref.quantity().scale())
                : after;
        empty |= after.isEmpty();
        if (empty || after.isSameAs(before)) {
            return;
        }
        if (expression instanceof Expr.Ref ref) {
            if (isTarget(ref)) {
                targetRange = after;
            } else if (target == null && ref.isGeneral()) {
                set(ref.quantity(), after);
                changed = true;
            }
        } else if (expression instanceof Expr.Count count) {
            counts.put(count, after.rounded(0));
        } else if (expression instanceof Expr.Sum sum) {
            narrowSum(sum, after);
        } else if (expression instanceof Expr.Binary binary) {
            narrowOperands(binary.left(), binary.operator(), binary.right(), after);
        }
    }

    private void narrowSum(Expr.Sum sum, Interval allowed) {
        Interval rest = restOfSums.get(sum);
        if (rest != null) {
            narrow(sum.term(), allowed.minus(rest));
        } else if (target == null && !finishedSums.contains(sum)) {
            Interval term = range(sum.term());
            narrow(sum.count(), allowed.dividedBy(term));
            // Each term must leave room for the others.
            Interval others = range(sum.count()).minus(Interval.of(1, 1)).corners(Interval.of(0, 0), BigDecimal::max);
            narrow(sum.term(), allowed.minus(others.times(term)));
        }
    }

    private void narrowOperands(Expr left, Expr.Operator operator, Expr right, Interval allowed) {
        switch (operator) {
            case PLUS -> {
                narrow(left, allowed.minus(range(right)));
                narrow(right, allowed.minus(range(left)));
            }
            case MINUS -> {
                narrow(left, allowed.plus(range(right)));
                narrow(right, range(left).minus(allowed));
            }
            case TIMES -> {
                narrow(left, allowed.dividedBy(range(right)));
                narrow(right, allowed.dividedBy(range(left)));
            }
            case DIVIDE -> narrow(left, allowed.times(range(right)));
            case MIN, MAX -> {
                narrow(left, operator == Expr.Operator.MIN ? allowed.atLeast() : allowed.atMost());
                narrow(right, operator == Expr.Operator.MIN ? allowed.atLeast() : allowed.atMost());
            }
            default -> {
                // The generator tests a remainder or a power on each value.
            }
        }
    }
}
