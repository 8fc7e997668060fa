package prejudge.constraints.plan;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Extent;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.UnaryOperation;
import prejudge.constraints.model.Variable;

/**
 * The values that each quantity may still take, and the range of an expression by interval arithmetic. A range may be too
 * wide, but it never loses a value that a valid input needs. The range of a list holds for all its elements.
 */
public final class Ranges implements Expr.Visitor<Interval> {
    private static final Interval ANY_INDEX = Interval.of(Integer.MIN_VALUE, Integer.MAX_VALUE);
    private static final Interval ZERO = Interval.of(BigDecimal.ZERO);

    private final Draft draft;
    private final Map<Expr.Count, Integer> countSlots;
    private final Map<Expr.Sum, Running> running = new HashMap<>();
    private final Set<Expr.Sum> finished = new HashSet<>();

    /** One slot for each quantity, then one for each count, and the last for the element in {@code focus}. */
    private Interval[] slots;

    private @Nullable Focus focus;
    private Interval index = ANY_INDEX;

    /** The one element that is being narrowed, and the value of {@code i}. Elements that are set count with their value. */
    record Focus(Quantity quantity, int position, int index) {}

    /** A sum that is being added up. {@code rest} is for all its terms but the current one, which has this index. */
    record Running(Interval rest, int index) {}

    Ranges(Draft draft, Map<Expr.Count, Integer> countSlots, Interval[] slots) {
        this.draft = draft;
        this.countSlots = countSlots;
        this.slots = slots.clone();
    }

    public Draft draft() {
        return draft;
    }

    public Interval of(Quantity quantity) {
        return slots[quantity.id()];
    }

    public Interval of(Expr expression) {
        return expression.accept(this);
    }

    Interval at(int slot) {
        return slots[slot];
    }

    void set(int slot, Interval range) {
        slots[slot] = range;
    }

    int focusSlot() {
        return slots.length - 1;
    }

    /** The slot that narrowing this expression changes, or -1 if there is none. */
    int slotOf(Expr expression) {
        if (expression instanceof Expr.Ref ref) {
            if (focus != null) {
                return isInFocus(ref, focus) ? focusSlot() : -1;
            }
            return ref.isGeneral() ? ref.quantity().id() : -1;
        }
        return focus == null && expression instanceof Expr.Count ? requireNonNull(countSlots.get(expression)) : -1;
    }

    private boolean isInFocus(Expr.Ref ref, Focus element) {
        return ref.quantity() == element.quantity() && ref.position(draft, element.index()) == element.position();
    }

    /** Does some work with this element in focus, or with none. */
    <T> T with(@Nullable Focus element, Supplier<T> work) {
        Focus before = focus;
        focus = element;
        try {
            return work.get();
        } finally {
            focus = before;
        }
    }

    /** Does some work on the current term of a sum. */
    <T> T withTermOf(Running sum, Supplier<T> work) {
        return with(focus == null ? null : new Focus(focus.quantity(), focus.position(), sum.index()), work);
    }

    boolean hasFocus() {
        return focus != null;
    }

    /** With no element in focus, {@code i} stands for every index of this list. */
    void runOver(@Nullable Variable list) {
        index = list == null
                ? ANY_INDEX
                : Interval.of(list.extent.firstIndex(), list.extent.firstIndex())
                        .hull(lastIndexOf(Expr.of(list.length), list.extent));
    }

    private Interval lastIndexOf(Expr count, Extent extent) {
        BigDecimal last = of(count).high().add(BigDecimal.valueOf(extent.firstIndex() - 1L));
        return Interval.of(last.max(BigDecimal.valueOf(extent.firstIndex())));
    }

    public Interval[] save() {
        return slots.clone();
    }

    public void restore(Interval[] saved) {
        slots = saved.clone();
    }

    /** The range of any one term. A term whose option is not chosen is 0. */
    public Interval termOf(Expr.Sum sum) {
        Interval before = index;
        index = ANY_INDEX;
        Interval term = with(null, () -> of(sum.term()));
        index = before;
        return sum.mayLackTerms() ? term.hull(ZERO) : term;
    }

    /** The term with this index is being made, and {@code left} more terms, each in the range {@code term}, follow it. */
    public void startTerm(Expr.Sum sum, int at, long left, Interval term) {
        running.put(
                sum,
                new Running(
                        Interval.of(draft.total(sum))
                                .plus(Interval.of(left, left).times(term)),
                        at));
    }

    public void finish(Expr.Sum sum) {
        running.remove(sum);
        finished.add(sum);
    }

    public void reset(Expr.Sum sum) {
        draft.resetTotal(sum);
        running.remove(sum);
        finished.remove(sum);
    }

    @Nullable
    Running runningOf(Expr.Sum sum) {
        return running.get(sum);
    }

    boolean isFinished(Expr.Sum sum) {
        return finished.contains(sum);
    }

    @Override
    public Interval constant(Expr.Constant constant) {
        return Interval.of(constant.value());
    }

    @Override
    public Interval index() {
        return focus == null ? index : Interval.of(BigDecimal.valueOf(focus.index()));
    }

    @Override
    public Interval repetition(Expr.Repetition repetition) {
        Extent extent = repetition.scope().extent;
        return focus == null
                ? Interval.of(extent.firstIndex(), extent.firstIndex()).hull(lastIndexOf(extent.count(), extent))
                : Interval.of(repetition.value(draft, 0));
    }

    @Override
    public Interval ref(Expr.Ref ref) {
        if (focus != null && isInFocus(ref, focus)) {
            return slots[focusSlot()];
        }
        boolean isKnown = focus != null
                && ref.quantity().isPerElement()
                && draft.isSet(ref.variable(), ref.position(draft, focus.index()));
        return isKnown ? Interval.of(ref.value(draft, requireNonNull(focus).index())) : of(ref.quantity());
    }

    @Override
    public Interval count(Expr.Count count) {
        Interval letters = of(count.variable().length).times(of(count.variable().chars));
        return slots[requireNonNull(countSlots.get(count))].intersect(letters.atMost());
    }

    @Override
    public Interval sum(Expr.Sum sum) {
        if (finished.contains(sum)) {
            return Interval.of(draft.total(sum));
        }
        Running current = running.get(sum);
        if (current == null) {
            return of(sum.count()).times(termOf(sum));
        }
        Interval term = withTermOf(current, () -> of(sum.term()));
        return current.rest().plus(sum.mayLackTerms() ? term.hull(ZERO) : term);
    }

    @Override
    public Interval indicator(Expr.Indicator indicator) {
        MayHold test = new MayHold(this);
        boolean mayFail = indicator.condition().negated().accept(test);
        boolean mayHold = indicator.condition().accept(test);
        return Interval.of(mayHold && !mayFail ? 1 : 0, mayHold ? 1 : 0);
    }

    @Override
    public Interval unary(Expr.Unary unary) {
        Interval argument = of(unary.argument());
        if (unary.function() == UnaryOperation.SQRT) {
            argument = argument.corners(ZERO, BigDecimal::max);
        }
        Interval ends =
                argument.corners(argument, (end, unused) -> unary.function().apply(end));
        return unary.function() == UnaryOperation.ABS && argument.contains(BigDecimal.ZERO) ? ends.hull(ZERO) : ends;
    }

    @Override
    public Interval binary(Expr.Binary binary) {
        Interval left = of(binary.left());
        Interval right = of(binary.right());
        Operator operator = binary.operator();
        return switch (operator) {
            case PLUS -> left.plus(right);
            case MINUS -> left.minus(right);
            case TIMES -> left.times(right);
            case DIVIDE -> left.dividedBy(right);
            case MIN, MAX -> left.corners(right, operator::apply);
            case MODULO -> exactOr(left, operator, right, right.isPositive() ? ZERO.hull(right) : Interval.ALL);
            case GCD -> exactOr(left, operator, right, Interval.NOT_NEGATIVE);
            case POWER -> exactOr(left, operator, right, power(left, right));
        };
    }

    /** The result if both numbers are known and it can be computed. */
    private static Interval exactOr(Interval left, Operator operator, Interval right, Interval otherwise) {
        try {
            return left.isPoint() && right.isPoint()
                    ? Interval.of(operator.apply(left.low(), right.low())).limited()
                    : otherwise;
        } catch (ArithmeticException e) {
            return otherwise;
        }
    }

    private static Interval power(Interval base, Interval exponent) {
        Interval supported =
                exponent.intersect(Interval.of(0, Operator.MAX_EXPONENT)).rounded(0);
        boolean canCompute = base.low().signum() >= 0
                && base.hasUpperBound()
                && base.high().scale() <= 0
                && base.low().scale() <= 0
                && supported.isSameAs(exponent);
        return canCompute ? base.corners(exponent, Operator.POWER::apply).limited() : Interval.ALL;
    }
}
