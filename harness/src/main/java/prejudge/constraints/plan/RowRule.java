package prejudge.constraints.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.input.Column;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Domain;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.UnaryOperation;

/**
 * A rule about an integer element and the values near it, such as {@code l[i] <= r[i]}, {@code |a[i] - a[i-1]| <= k} or
 * {@code (x[i] + y[i]) % 2 == 0}. Such rules apply to every row, so they are solved for the element with {@code long}
 * arithmetic, and not with the much slower intervals. A rule is applied to the last of its elements that is set.
 */
public final class RowRule {
    private final Rule.Holds rule;
    private final Expr.Ref own;
    private final Expr.Ref[] others;
    private final Solver solver;
    private final boolean needsTest;

    /** The rule, if it fixes a remainder. */
    private final @Nullable Remainder remainder;

    private record Remainder(Expr dividend, Expr divisor, Expr wanted) {}

    /** Finds the values of the element that a condition may allow. */
    private interface Solver {
        /** Null if none is left. */
        @Nullable
        Domain narrow(Domain domain, Draft draft, int index);
    }

    /** The allowed values are {@code remainder} plus a multiple of {@code divisor}. */
    public record Stride(long divisor, long remainder) {}

    private RowRule(Rule.Holds rule, Expr.Ref own, Condition plain) {
        this.rule = rule;
        this.own = own;
        others = rule.refs().stream().filter(ref -> !ref.equals(own)).toArray(Expr.Ref[]::new);
        solver = solverOf(plain);
        remainder = remainderOf(plain);
        boolean isPlainComparison = plain instanceof Condition.Comparison
                && plain.sides()
                        .allMatch(side -> side.parts().count() == 1
                                && !(side instanceof Expr.Constant constant && constant.asLong() == Operator.NO_LONG));
        needsTest = !isPlainComparison;
    }

    /** Null if the rule is not of this kind, or if intervals would find more about it. */
    static @Nullable RowRule of(Rule.Holds rule, Expr.Ref own) {
        boolean isElement =
                own.indexed() && own.start() == null && !own.quantity().isLength();
        if (!isElement
                || !rule.parts()
                        .allMatch(part -> part.isInteger()
                                && !(part instanceof Expr.Sum
                                        || part instanceof Expr.Count
                                        || part instanceof Expr.Indicator))) {
            return null;
        }
        boolean mayBeNamedTwice = rule.refs().stream()
                .anyMatch(ref -> ref.quantity() == own.quantity() && (!ref.indexed() || ref.start() != null));
        Condition plain = withoutAbsoluteValues(rule.condition());
        return !mayBeNamedTwice && plain.leaves().allMatch(leaf -> isLinear(leaf, own) || isOnlyTested(leaf, own))
                ? new RowRule(rule, own, plain)
                : null;
    }

    /** Such as {@code x <= k and -x <= k} for {@code |x| <= k}. */
    private static Condition withoutAbsoluteValues(Condition condition) {
        if (condition instanceof Condition.All all) {
            return new Condition.All(all.conditions().stream()
                    .map(RowRule::withoutAbsoluteValues)
                    .toList());
        }
        if (condition instanceof Condition.Any any) {
            return new Condition.Any(any.conditions().stream()
                    .map(RowRule::withoutAbsoluteValues)
                    .toList());
        }
        if (condition instanceof Condition.Comparison comparison) {
            Condition plain = bySign(comparison.left(), comparison.relation(), comparison.right());
            plain = plain != null
                    ? plain
                    : bySign(comparison.right(), comparison.relation().reversed(), comparison.left());
            return plain != null ? plain : condition;
        }
        return condition;
    }

    private static @Nullable Condition bySign(Expr side, Relation relation, Expr other) {
        if (!(side instanceof Expr.Unary unary && unary.function() == UnaryOperation.ABS)) {
            return null;
        }
        return new Condition.Any(Stream.of(unary.argument(), Expr.of(Expr.ZERO, Operator.MINUS, unary.argument()))
                .<Condition>map(signed -> new Condition.All(List.of(
                        Condition.Comparison.of(signed, Relation.AT_LEAST, Expr.ZERO),
                        Condition.Comparison.of(signed, relation, other))))
                .toList());
    }

    private static boolean has(Expr expression, Expr.Ref own) {
        return expression.refs().anyMatch(own::equals);
    }

    private static boolean isLinear(Condition leaf, Expr.Ref own) {
        return leaf instanceof Condition.Comparison && leaf.sides().allMatch(side -> isLinear(side, own));
    }

    private static boolean isLinear(Expr expression, Expr.Ref own) {
        if (!(expression instanceof Expr.Binary binary) || !has(expression, own)) {
            return expression.equals(own) || !has(expression, own);
        }
        boolean isSum = binary.operator() == Operator.PLUS || binary.operator() == Operator.MINUS;
        boolean isMultiple = binary.operator() == Operator.TIMES && has(binary.left(), own) != has(binary.right(), own);
        return (isSum || isMultiple) && isLinear(binary.left(), own) && isLinear(binary.right(), own);
    }

    /** Whether the values that meet it are spread over the whole range. */
    private static boolean isOnlyTested(Condition leaf, Expr.Ref own) {
        return !(leaf instanceof Condition.Comparison comparison)
                || comparison.relation() == Relation.NOT_EQUAL
                || leaf.sides()
                        .allMatch(side -> !has(side, own)
                                || (side instanceof Expr.Binary binary
                                        && (binary.operator() == Operator.MODULO
                                                || binary.operator() == Operator.GCD)));
    }

    private @Nullable Remainder remainderOf(Condition condition) {
        if (condition instanceof Condition.Comparison equation
                && equation.relation() == Relation.EQUAL
                && equation.left() instanceof Expr.Binary division
                && division.operator() == Operator.MODULO
                && isLinear(division.left(), own)
                && !has(division.right(), own)
                && !has(equation.right(), own)) {
            return new Remainder(division.left(), division.right(), equation.right());
        }
        return null;
    }

    private Solver solverOf(Condition condition) {
        if (condition instanceof Condition.All all) {
            return allOf(all.conditions().stream().map(this::solverOf).toList());
        }
        if (condition instanceof Condition.Any any) {
            return anyOf(any.conditions().stream().map(this::solverOf).toList());
        }
        if (!(condition instanceof Condition.Comparison comparison) || !isLinear(comparison, own)) {
            return (domain, draft, index) -> domain;
        }
        if (comparison.left().equals(own) && !has(comparison.right(), own)) {
            return compared(comparison.relation(), comparison.right());
        }
        if (comparison.right().equals(own) && !has(comparison.left(), own)) {
            return compared(comparison.relation().reversed(), comparison.left());
        }
        Expr difference = Expr.of(comparison.left(), Operator.MINUS, comparison.right());
        return (domain, draft, index) -> {
            long constant = valueWith(0, difference, draft, index);
            long slope = Operator.MINUS.applyAsLong(valueWith(1, difference, draft, index), constant);
            return slope == Operator.NO_LONG ? domain : domain.where(slope, comparison.relation(), -constant);
        };
    }

    private static Solver compared(Relation relation, Expr other) {
        return (domain, draft, index) -> {
            long value = other.asLong(draft, index);
            return value == Operator.NO_LONG ? domain : domain.where(relation, value);
        };
    }

    private static Solver allOf(List<Solver> solvers) {
        return (domain, draft, index) -> {
            Domain left = domain;
            for (Solver each : solvers) {
                left = left == null ? null : each.narrow(left, draft, index);
            }
            return left;
        };
    }

    private static Solver anyOf(List<Solver> solvers) {
        return (domain, draft, index) -> {
            Domain found = null;
            for (Solver each : solvers) {
                Domain allowed = each.narrow(domain, draft, index);
                if (allowed != null) {
                    found = found == null ? allowed : found.union(allowed);
                }
            }
            return found;
        };
    }

    public Rule.Holds rule() {
        return rule;
    }

    /** Whether a value that {@link #narrow} leaves may still break the rule, because it is not linear or may overflow.  */
    public boolean needsTest() {
        return needsTest;
    }

    private int indexOf(int position) {
        return position + own.variable().extent.firstIndex() - own.offset();
    }

    /** Whether the rule says something about the element at this position, and all its other values are set. */
    public boolean appliesTo(Draft draft, int position) {
        int index = indexOf(position);
        for (Expr.Ref other : others) {
            if (other.quantity().isPerElement() && !draft.isSet(other.variable(), other.position(draft, index))) {
                return false;
            }
            if (!other.exists(draft, index)) {
                return false;
            }
        }
        return true;
    }

    /** Null if no value is left. */
    public @Nullable Domain narrow(Domain domain, Draft draft, int position) {
        return solver.narrow(domain, draft, indexOf(position));
    }

    public boolean allows(long value, Draft draft, int position) {
        Column.Builder elements = draft.elements(own.variable());
        elements.addSteps(value);
        boolean holds = rule.condition().holds(draft, indexOf(position));
        elements.forgetFrom(position);
        return holds;
    }

    /** For a rule like {@code (r[i] - l[i]) % d == 0}. Null for any other rule. */
    public @Nullable Stride stride(Draft draft, int position) {
        if (remainder == null) {
            return null;
        }
        int index = indexOf(position);
        long divisor = remainder.divisor().asLong(draft, index);
        long constant = valueWith(0, remainder.dividend(), draft, index);
        long slope = Operator.MINUS.applyAsLong(valueWith(1, remainder.dividend(), draft, index), constant);
        long missing = Operator.MINUS.applyAsLong(remainder.wanted().asLong(draft, index), constant);
        return divisor > 0 && Math.abs(slope) == 1 && missing != Operator.NO_LONG
                ? new Stride(divisor, Math.floorMod(slope * missing, divisor))
                : null;
    }

    /** The value of an expression if the element has this value. The element must be the next one of its list. */
    private long valueWith(long value, Expr expression, Draft draft, int index) {
        Column.Builder elements = draft.elements(own.variable());
        elements.addSteps(value);
        long result = expression.asLong(draft, index);
        elements.forgetFrom(elements.size() - 1);
        return result;
    }
}
