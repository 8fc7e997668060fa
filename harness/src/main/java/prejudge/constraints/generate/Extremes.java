package prejudge.constraints.generate;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Item;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Variable;
import prejudge.constraints.plan.Dimensions;
import prejudge.constraints.plan.Plan;
import prejudge.constraints.plan.Ranges;
import prejudge.constraints.plan.Roles;
import prejudge.constraints.shapes.GraphShape;

/** Lists the extreme inputs that make sense for some constraints. Of two equal inputs, the earlier name is used. */
final class Extremes {
    /** Only this many single values are tested for how they limit each other. */
    private static final int MAX_SINGLES = 12;

    private static final int MAX_OPTIONS = 8;

    /** A variable with fewer values than this gets most of them in a random input. */
    private static final BigDecimal MANY_VALUES = BigDecimal.valueOf(100);

    /**
     * They run first, in case the time ends. The smallest inputs cost nothing. Most of the others have most often been the
     * first to fail a real program, and the rest test another kind of size.
     */
    private static final List<String> FIRST = List.of(
            "min-low",
            "max-high",
            "min-high",
            "max-random-1",
            "max-low",
            "max-sorted",
            "max-many-tests",
            "max-square",
            "max-wide",
            "max-long-ranges",
            "max-few-values",
            "max-primes",
            "max-alternating",
            "max-half-part");

    /** They rarely find more than the first random input. */
    private static final List<String> LAST = List.of("max-random-2", "max-random-3");

    private final Plan plan;
    private final Ranges ranges;
    private final List<Extreme> all = new ArrayList<>();

    private Extremes(Plan plan) {
        this.plan = plan;
        ranges = plan.newRanges();
    }

    static List<Extreme> of(Plan plan) {
        Extremes extremes = new Extremes(plan);
        extremes.addBasic();
        extremes.addSizes();
        extremes.addQueries();
        extremes.addGraphs();
        extremes.addPatterns();
        extremes.addOutliers();
        return extremes.all.stream()
                .sorted(Comparator.comparingInt(Extremes::rankOf))
                .toList();
    }

    private static int rankOf(Extreme extreme) {
        if (FIRST.contains(extreme.caseName())) {
            return FIRST.indexOf(extreme.caseName());
        }
        return FIRST.size() + (LAST.contains(extreme.caseName()) ? 1 : 0);
    }

    private void add(String name, Fill fill) {
        all.add(Extreme.largest(name, fill));
    }

    private void addBasic() {
        all.add(Extreme.of("min-low", Extreme.Sizes.SMALLEST, Fill.LOWEST));
        all.add(Extreme.MAX_HIGH);
        all.add(Extreme.of("min-high", Extreme.Sizes.SMALLEST, Fill.HIGHEST));
        add("low", Fill.LOWEST);
        all.add(Extreme.MAX_RANDOM);
        add("random-2", Fill.RANDOM);
        add("random-3", Fill.RANDOM);
        add("equal", Fill.EQUAL);
        add("sorted", Fill.ASCENDING);
        add("reversed", Fill.DESCENDING);
        add("alternating", Fill.ALTERNATING);
    }

    private void addSizes() {
        if (plan.roles.has(Roles.Role.TEST_COUNT)) {
            all.add(Extreme.of("max-many-tests", Extreme.Sizes.MANY_TESTS, Fill.RANDOM));
            all.add(Extreme.of("max-full-tests", Extreme.Sizes.FULL_TESTS, Fill.RANDOM));
        }
        addEvenSplit();
        List<Quantity> singles = new ArrayList<>();
        for (Dimensions.Dimension dimension : plan.dimensions.all()) {
            Quantity first = dimension.first();
            Roles.Role role = plan.roles.of(first);
            if (role == Roles.Role.TEST_COUNT) {
                set(first, ranges.of(first).low().max(BigDecimal.ONE));
            } else if (first.type().isInteger()
                    && role != Roles.Role.KIND
                    && (!first.isPerElement() || role.isSize())) {
                singles.add(first);
            }
        }
        singles.removeIf(single -> !Interval.LONG.contains(ranges.of(single).high())
                || !ranges.of(single).hasLowerBound());
        List<Quantity> tested = singles.subList(0, Math.min(singles.size(), MAX_SINGLES));
        addRivals(loweredBy(tested, this::highOf));
        addParts(loweredBy(tested, this::lowOf), tested);
    }

    /** As many tests or lists as possible, which all get the same share of a limited sum. */
    private void addEvenSplit() {
        List<Quantity> sizes = plan.roles.summedSizes();
        Interval[] before = ranges.save();
        plan.roles.termCounts().forEach(count -> set(count, ranges.of(count).high()));
        if (!sizes.isEmpty()) {
            all.add(Extreme.of("max-even-split", Extreme.Sizes.FULL_TESTS, Fill.RANDOM)
                    .with(balanced(sizes)));
        }
        ranges.restore(before);
    }

    /** The largest value that all can have together. Each that cannot reach it gets its own maximum. */
    private Map<Quantity, Long> balanced(List<Quantity> rivals) {
        long possible = 0;
        for (long step = Long.highestOneBit(Long.MAX_VALUE); step > 0; step /= 2) {
            possible += canAllReach(rivals, possible + step) ? step : 0;
        }
        Map<Quantity, Long> balanced = new HashMap<>();
        for (Quantity rival : rivals) {
            balanced.put(rival, Math.min(possible, highOf(rival)));
        }
        return balanced;
    }

    /** Returns false if a rule then cannot be met. */
    private boolean set(Quantity quantity, BigDecimal value) {
        return plan.propagator.set(ranges, quantity, Interval.of(value)).isEmpty();
    }

    private long lowOf(Quantity quantity) {
        return quantity.type().stepsOf(ranges.of(quantity).low());
    }

    private long highOf(Quantity quantity) {
        return quantity.type().stepsOf(ranges.of(quantity).high());
    }

    private List<Quantity> loweredBy(List<Quantity> singles, ToLongFunction<Quantity> value) {
        return singles.stream()
                .filter(single -> isLoweredBy(singles, value, single))
                .toList();
    }

    /** Whether the maximum of a quantity is lower when one of the others has the given value. */
    private boolean isLoweredBy(List<Quantity> others, ToLongFunction<Quantity> value, Quantity quantity) {
        BigDecimal high = ranges.of(quantity).high();
        for (Quantity other : others) {
            Interval[] before = ranges.save();
            boolean isPossible = other != quantity && set(other, BigDecimal.valueOf(value.applyAsLong(other)));
            boolean isLowered = isPossible && ranges.of(quantity).high().compareTo(high) < 0;
            ranges.restore(before);
            if (isLowered) {
                return true;
            }
        }
        return false;
    }

    /** For values with a limit on their sum or product. The first of them is largest in the basic inputs. */
    private void addRivals(List<Quantity> rivals) {
        if (rivals.size() < 2) {
            return;
        }
        Map<Quantity, Long> balanced = balanced(rivals);
        all.add(Extreme.largest("square", Fill.RANDOM).with(balanced));
        all.add(Extreme.largest("square-high", Fill.HIGHEST).with(balanced));
        all.add(Extreme.largest("square-low", Fill.LOWEST).with(balanced));
        // A size is as large as it can be with any pattern. A plain value needs the highest values for that.
        Fill fill = plan.roles.of(rivals.get(0)).isSize() ? Fill.RANDOM : Fill.HIGHEST;
        for (int at = 1; at < rivals.size(); at++) {
            Quantity rival = rivals.get(at);
            all.add(Extreme.largest(at == 1 ? "wide" : "wide-" + at, fill).with(Map.of(rival, highOf(rival))));
        }
    }

    /** Whether each can be at least this value, or else at its own maximum. */
    private boolean canAllReach(List<Quantity> rivals, long value) {
        List<Long> wanted =
                rivals.stream().map(rival -> Math.min(value, highOf(rival))).toList();
        Interval[] before = ranges.save();
        boolean isPossible = true;
        for (int at = 0; at < rivals.size() && isPossible; at++) {
            Interval range = ranges.of(rivals.get(at))
                    .intersect(Interval.of(wanted.get(at), wanted.get(at)).atLeast());
            isPossible = !range.isEmpty()
                    && plan.propagator.set(ranges, rivals.get(at), range).isEmpty();
        }
        ranges.restore(before);
        return isPossible;
    }

    /** For values that another one limits, like k in {@code k <= n}. That other value is as large as it can be. */
    private void addParts(List<Quantity> parts, List<Quantity> singles) {
        Map<Quantity, Long> wholes = new HashMap<>();
        for (Quantity single : singles) {
            boolean limitsPart = parts.stream().anyMatch(part -> isLoweredBy(List.of(single), this::lowOf, part));
            // A size is largest with no target.
            if (limitsPart && !plan.roles.of(single).isSize()) {
                wholes.put(single, highOf(single));
            }
        }
        if (!parts.isEmpty()) {
            addPart("short", parts, wholes, part -> 1);
            addPart("half", parts, wholes, part -> highOf(part) / 2);
            addPart("long", parts, wholes, part -> highOf(part) - 1);
        }
    }

    private void addPart(
            String name, List<Quantity> parts, Map<Quantity, Long> wholes, ToLongFunction<Quantity> value) {
        Map<Quantity, Long> targets = new HashMap<>(wholes);
        parts.forEach(part -> targets.put(part, value.applyAsLong(part)));
        all.add(Extreme.largest(name + "-part", Fill.RANDOM).with(targets));
    }

    /** For lists that are regular but for one element. A single number, such as a goal, lies between their two values. */
    private void addOutliers() {
        List<Variable> plain = plan.model.variables().stream()
                .filter(variable -> !isEndOfNamedEdge(variable)
                        && (variable.isText() || plan.roles.of(variable.value) == Roles.Role.VALUE))
                .toList();
        if (plain.stream().noneMatch(variable -> variable.isList() || variable.isText())) {
            return;
        }
        Map<Quantity, Long> between = new HashMap<>();
        plain.stream()
                .filter(variable -> variable.isList() && variable.type.isInteger())
                .findFirst()
                .ifPresent(list -> {
                    long middle = lowOf(list.value) / 2 + highOf(list.value) / 2;
                    plain.stream()
                            .filter(single -> !single.isList()
                                    && single.type.isInteger()
                                    && lowOf(single.value) < middle
                                    && middle < highOf(single.value))
                            .forEach(single -> between.put(single.value, middle));
                });
        all.add(Extreme.largest("low-last", Fill.LOW_LAST).with(between));
        all.add(Extreme.largest("high-last", Fill.HIGH_LAST).with(between));
        all.add(Extreme.largest("high-first", Fill.HIGH_FIRST).with(between));
    }

    private boolean isEndOfNamedEdge(Variable variable) {
        return plan.graphs.stream()
                .anyMatch(list -> list.isNamed()
                        && (list.rule().from() == variable || list.rule().to() == variable));
    }

    private void addQueries() {
        if (plan.roles.has(Roles.Role.LOWER_END)) {
            add("long-ranges", Fill.APART);
        }
        List<Item.Choice> choices = plan.model.choices();
        int options = choices.stream()
                .mapToInt(choice -> choice.options().size())
                .max()
                .orElse(0);
        for (int option = 0; option < Math.min(options, MAX_OPTIONS); option++) {
            Map<Quantity, Long> kinds = new HashMap<>();
            for (Item.Choice choice : choices) {
                kinds.put(choice.kind().value, (long) option);
            }
            all.add(Extreme.largest("kind-" + (option + 1), Fill.APART).with(kinds));
        }
    }

    private void addGraphs() {
        plan.graphs.stream()
                .flatMap(list -> GraphShape.of(list).stream())
                .distinct()
                .forEach(shape -> {
                    boolean needsWeights =
                            shape == GraphShape.PATH && !plan.graphs.get(0).isNamed();
                    Fill fill = needsWeights ? Fill.HIGHEST : Fill.RANDOM;
                    String name = shape.name().toLowerCase(Locale.ROOT);
                    all.add(Extreme.largest(name, fill).with(shape));
                });
    }

    private void addPatterns() {
        boolean hasText = plan.model.variables().stream().anyMatch(Variable::isText);
        boolean hasNumbers = plan.model.variables().stream().anyMatch(this::hasManyValues);
        if (hasText || hasNumbers) {
            add("few-values", Fill.FEW);
        }
        if (hasText) {
            add("periodic", Fill.PERIODIC);
            add("palindrome", Fill.PALINDROME);
        }
        if (hasNumbers) {
            add("near", Fill.NEAR);
            add("powers", Fill.POWERS);
            add("primes", Fill.PRIMES);
            add("divisors", Fill.DIVISORS);
        }
    }

    private boolean hasManyValues(Variable variable) {
        Interval range = ranges.of(variable.value);
        return variable.type.isInteger()
                && !isEndOfNamedEdge(variable)
                && !plan.roles.of(variable.value).isSize()
                && range.high().subtract(range.low()).compareTo(MANY_VALUES) >= 0;
    }
}
