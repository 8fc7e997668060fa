package prejudge.constraints;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.SourceLine;
import prejudge.constraints.model.TextPattern;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;

/** Picks one number or string that the rules allow, and keeps the input within its size limit. */
final class Picker {
    static final long MAX_INPUT_BYTES = 128 << 20;

    /** If a value fails a test such as {@code n % 2 == 0}, this many values on each side of it are tried. */
    private static final int NEIGHBOURS = 100;

    private final Plan plan;
    private final Ranges ranges;
    private long bytes;

    /** This attempt cannot be finished. Another may succeed, with other choices. */
    static final class Stuck extends Exception {
        private static final long serialVersionUID = 1;

        Stuck(Object rule) {
            super(String.valueOf(rule), null, false, false);
        }
    }

    /** A rule that an element must be tested with, and the place where the rule mentions that element. */
    record Use(Rule.Comparison rule, Expr.Ref ref) {}

    Picker(Plan plan, Ranges ranges) {
        this.plan = plan;
        this.ranges = ranges;
    }

    /** The rules about a quantity that its general range does not already express. */
    List<Use> usesOf(Variable.Quantity quantity) {
        List<Use> uses = new ArrayList<>();
        for (Rule.Comparison rule : plan.comparisons(quantity.variable().scope)) {
            List<Expr.Ref> inSums = rule.parts()
                    .flatMap(part -> part instanceof Expr.Sum sum && sum.list() != null
                            ? sum.term().refs()
                            : Stream.empty())
                    .toList();
            List<Expr.Ref> elements = rule.refs().stream()
                    .filter(ref -> ref.quantity().isPerElement())
                    .distinct()
                    .toList();
            boolean differsByElement = elements.size() > 1
                    || !inSums.isEmpty()
                    || elements.stream().anyMatch(ref -> !ref.isGeneral())
                    || rule.parts().anyMatch(Expr.Index.class::isInstance);
            if (rule.needsTest() || (quantity.isPerElement() && differsByElement)) {
                Stream.concat(rule.refs().stream(), inSums.stream())
                        .filter(ref -> ref.quantity().equals(quantity))
                        .distinct()
                        .forEach(ref -> uses.add(new Use(rule, ref)));
            }
        }
        return uses;
    }

    /** The range of a quantity in steps of its last decimal place, as {@code {low, high}}. */
    long[] bounds(Variable.Quantity quantity, Interval range) throws Stuck {
        if (!range.hasLowerBound() || !range.hasUpperBound()) {
            throw quantity.variable()
                    .declaration
                    .error(quantity + " has no " + (range.hasLowerBound() ? "upper" : "lower")
                            + " bound, so no input can be generated; add a line such as '1 <= " + quantity
                            + " <= 100' to the constraints");
        }
        Interval own = quantity.kind() == Variable.Quantity.Kind.VALUE
                ? range.intersect(quantity.variable().typeRange)
                : range;
        Interval steps = new Interval(
                        own.low().movePointRight(quantity.scale()), own.high().movePointRight(quantity.scale()))
                .rounded(0)
                .intersect(Interval.LONG);
        if (steps.isEmpty()) {
            throw new Stuck("the bounds of " + quantity);
        }
        return new long[] {steps.low().longValue(), steps.high().longValue()};
    }

    /** Picks a value for element {@code index} of {@code count}. For a single value, they are its place among its neighbours. */
    BigDecimal pick(Variable.Quantity quantity, int index, int count, List<Use> uses, Values values, Choices choices)
            throws Stuck {
        int position = quantity.isPerElement() ? index : 0;
        Interval range = narrow(quantity, position, ranges.of(quantity), uses, values);
        long[] bounds = bounds(quantity, range);
        List<BigDecimal> options = optionsOf(quantity, range);
        long low = options == null ? bounds[0] : 0;
        long high = options == null ? bounds[1] : options.size() - 1;
        long first;
        if (low > high || (choices.fill() == Extreme.Fill.APART && plan.lowerEnds.contains(quantity))) {
            first = low;
        } else if (plan.isSize(quantity)) {
            first = choices.size(low, high, plan.isTestCount(quantity));
        } else if ((choices.wantsLargest() && plan.limits.contains(quantity))
                || (choices.fill() == Extreme.Fill.APART && plan.upperEnds.contains(quantity))) {
            first = high;
        } else {
            boolean spreads = options == null
                    && choices.wantsLargest()
                    && choices.fill() != Extreme.Fill.HIGHEST
                    && quantity.isPerElement();
            first = choices.value(
                    low, spreads ? shareOfSum(quantity, index, count, uses, values, bounds) : high, index, count);
        }
        for (int step = 0; step <= 2 * NEIGHBOURS; step++) {
            long candidate = first + (step % 2 == 1 ? step / 2 + 1 : -step / 2);
            if (candidate >= low && candidate <= high) {
                BigDecimal value = options == null
                        ? BigDecimal.valueOf(candidate, quantity.scale())
                        : options.get((int) candidate);
                boolean buildable = quantity.kind() != Variable.Quantity.Kind.CHARS
                        || plan.builder(quantity.variable()).hasLength(candidate);
                if (buildable
                        && (uses.stream().noneMatch(use -> use.rule().needsTest())
                                || !narrow(quantity, position, Interval.of(value), uses, values)
                                        .isEmpty())) {
                    return value;
                }
            }
        }
        throw new Stuck(
                uses.isEmpty()
                        ? "the bounds of " + quantity
                        : uses.get(0).rule().line());
    }

    /** The highest value for an element if it takes at most twice its share of what a limited sum has left. */
    private long shareOfSum(
            Variable.Quantity quantity, int index, int count, List<Use> uses, Values values, long[] bounds) {
        List<Use> sums = uses.stream()
                .filter(use -> use.rule().parts().anyMatch(Expr.Sum.class::isInstance))
                .toList();
        Interval room = narrow(quantity, index, ranges.of(quantity).atLeast(), sums, values);
        if (!room.hasUpperBound()) {
            return bounds[1];
        }
        double share = 2 * (room.high().movePointRight(quantity.scale()).doubleValue() - bounds[0]) / (count - index);
        return Math.max(bounds[0], Math.min(bounds[1], (long) Math.ceil(bounds[0] + share)));
    }

    private Interval narrow(Variable.Quantity quantity, int position, Interval start, List<Use> uses, Values values) {
        Interval range = start;
        for (Use use : uses) {
            int index = use.ref().indexed() ? position - use.ref().offset() : 0;
            if (use.ref().position(index) == position
                    && !range.isEmpty()
                    && (!quantity.isPerElement() || applies(use.rule(), index, values))) {
                range = ranges.narrowElement(quantity, position, range, use.rule(), index);
            }
        }
        return range;
    }

    /** Whether all the elements that a rule mentions exist when {@code i} is {@code index}. */
    static boolean applies(Rule.Comparison rule, int index, Values values) {
        for (Expr.Ref ref : rule.refs()) {
            if (ref.quantity().isPerElement()
                    && (ref.position(index) < 0 || ref.position(index) >= values.length(ref.variable()))) {
                return false;
            }
        }
        return true;
    }

    /** The values that a set such as {@code in {1, 2}} allows, or null if there is no such rule. */
    static @Nullable List<BigDecimal> optionsOf(Variable.Quantity quantity, Interval range) {
        for (Rule rule : quantity.variable().scope.rules) {
            if (rule instanceof Rule.OneOf set && set.variable().value == quantity) {
                return set.values().stream()
                        .filter(value -> !range.intersect(Interval.of(value)).isEmpty())
                        .toList();
            }
        }
        return null;
    }

    String buildText(Variable variable, BigDecimal length, Choices choices) {
        if (variable.pattern == TextPattern.ANY) {
            throw variable.declaration.error("no line says which characters " + variable.name
                    + " can have, so no input can be generated; add a line such as '" + variable.name
                    + " matches [a-z]*' to the constraints");
        }
        reserve(length.doubleValue() + 1, variable.declaration);
        int count = length.intValue();
        return plan.builder(variable).build(count, (at, options) -> choices.letter(options, at, count));
    }

    long bytes() {
        return bytes;
    }

    void reserve(double more, SourceLine line) {
        requireRoom(more, line);
        bytes += (long) more;
    }

    /** Called before anything of this size is allocated. */
    void requireRoom(double more, SourceLine line) {
        if (bytes + more > MAX_INPUT_BYTES) {
            throw line.error(String.format(
                    Locale.ROOT,
                    "the largest input would have about %.0f MB, but the limit is %d MB; lower a bound, or limit a sum such as sum(n)",
                    (bytes + more) / (1 << 20),
                    MAX_INPUT_BYTES >> 20));
        }
    }
}
