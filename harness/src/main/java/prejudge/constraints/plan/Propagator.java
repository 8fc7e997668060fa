package prejudge.constraints.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Type;
import prejudge.constraints.model.Variable;

/** Narrows the ranges of whole quantities by the rules, until they stop changing. It holds no state of one input. */
public final class Propagator {
    private static final int MAX_PASSES = 40;

    private final List<Watcher> all = new ArrayList<>();
    private final Map<Integer, List<Watcher>> bySlot = new HashMap<>();
    private final Map<Scope, List<Watcher>> bySummedScope = new HashMap<>();

    /**
     * A rule with the slots that it reads or narrows.
     *
     * @param quantities the quantity of each slot; for a count, the length of its strings
     * @param list the list that its index runs over
     */
    private record Watcher(
            int id,
            Rule.Holds rule,
            List<Premise> premises,
            int[] slots,
            List<Quantity> quantities,
            @Nullable Variable list) {}

    Propagator(RuleTable rules, Dimensions dimensions, Map<Expr.Count, Integer> countSlots) {
        for (Rule.Holds rule : rules.conditions()) {
            // A rule with an offset, such as a[i] < b[i+1], says nothing about the elements at one end.
            if (rule.refs().stream().noneMatch(ref -> ref.start() != null || (ref.indexed() && ref.offset() != 0))) {
                watch(rule, Premise.of(rule, dimensions), countSlots);
            }
        }
    }

    private void watch(Rule.Holds rule, List<Premise> premises, Map<Expr.Count, Integer> countSlots) {
        List<Expr.Sum> sums = rule.allParts(Expr.Sum.class).toList();
        Stream<Expr> around = Stream.concat(
                sums.stream().map(Expr.Sum::count),
                premises.stream().flatMap(each -> each.exists().sides()));
        Map<Integer, Quantity> slots = new TreeMap<>();
        Stream.concat(rule.allParts(), around.flatMap(Expr::parts)).forEach(part -> {
            if (part instanceof Expr.Ref ref) {
                slots.put(ref.quantity().id(), ref.quantity());
            } else if (part instanceof Expr.Count count) {
                Variable text = count.variable();
                slots.put(requireNonNull(countSlots.get(count)), text.length);
                Stream.of(text.length, text.chars).forEach(size -> slots.put(size.id(), size));
            }
        });
        Variable list = Expr.Ref.indexedLists(rule.refs().stream()).findFirst().orElse(null);
        Watcher watcher = new Watcher(
                all.size(),
                rule,
                premises,
                slots.keySet().stream().mapToInt(slot -> slot).toArray(),
                List.copyOf(slots.values()),
                list);
        all.add(watcher);
        for (int slot : slots.keySet()) {
            List<Watcher> watchers = bySlot.computeIfAbsent(slot, key -> new ArrayList<>());
            if (!isConstantBound(rule, slot)) {
                watchers.add(watcher);
            }
        }
        sums.forEach(sum -> bySummedScope
                .computeIfAbsent(sum.scope(), key -> new ArrayList<>())
                .add(watcher));
    }

    /** A rule such as {@code n <= 100} has nothing to add when the range of n becomes narrower. */
    private static boolean isConstantBound(Rule.Holds rule, int slot) {
        return rule.comparison().filter(bound -> bound.relation().isAscending()).isPresent()
                && rule.refs().size() == 1
                && rule.parts()
                        .allMatch(part -> part instanceof Expr.Constant
                                || (part instanceof Expr.Ref ref
                                        && ref.isGeneral()
                                        && ref.quantity().id() == slot));
    }

    /** Applies all the rules. Like the other methods, it returns a rule that cannot be met. */
    Optional<Rule> start(Ranges ranges) {
        return run(ranges, all, false);
    }

    /** The same if no list is empty. Rules that only an empty list can meet are a mistake. */
    Optional<Rule> contradiction(Ranges ranges) {
        return run(ranges, all, true);
    }

    /** Applies the rules about sums, when a new repetition of this scope starts. */
    public Optional<Rule> enter(Ranges ranges, Scope scope) {
        return run(ranges, bySummedScope.getOrDefault(scope, List.of()), false);
    }

    public Optional<Rule> set(Ranges ranges, Quantity quantity, Interval range) {
        if (range.isSameAs(ranges.of(quantity))) {
            return Optional.empty();
        }
        ranges.set(quantity.id(), range);
        return run(ranges, bySlot.getOrDefault(quantity.id(), List.of()), false);
    }

    /**
     * Removes the values at both ends of a range that lead to a contradiction. This finds what no single rule shows, such as
     * {@code x <= 5} from {@code x <= y} and {@code x + y <= 10}. It is slow, so it is done only after a value has failed.
     */
    public Optional<Rule> trim(Ranges ranges, Quantity quantity) {
        Type type = quantity.type();
        long low = type.stepsOf(ranges.of(quantity).low());
        long high = type.stepsOf(ranges.of(quantity).high());
        long highest = lastPossible(low, high, from -> isPossible(ranges, quantity, type.between(from, high)));
        long lowest = lastPossible(highest, low, to -> isPossible(ranges, quantity, type.between(low, to)));
        return set(ranges, quantity, type.between(lowest, highest));
    }

    /** By binary search from {@code start} towards {@code end}. */
    private static long lastPossible(long start, long end, LongPredicate isPossible) {
        long possible = start;
        long impossible = end;
        if (isPossible.test(end)) {
            return end;
        }
        while (true) {
            long middle = (possible & impossible) + ((possible ^ impossible) >> 1);
            if (middle == possible || middle == impossible) {
                return possible;
            } else if (isPossible.test(middle)) {
                possible = middle;
            } else {
                impossible = middle;
            }
        }
    }

    private boolean isPossible(Ranges ranges, Quantity quantity, Interval range) {
        Interval[] before = ranges.save();
        boolean isPossible = set(ranges, quantity, range).isEmpty();
        ranges.restore(before);
        return isPossible;
    }

    private Optional<Rule> run(Ranges ranges, List<Watcher> first, boolean listsHaveElements) {
        if (first.isEmpty()) {
            return Optional.empty();
        }
        Deque<Watcher> queue = new ArrayDeque<>(first);
        BitSet queued = new BitSet();
        Map<Integer, Watcher> narrowedBy = new HashMap<>();
        first.forEach(watcher -> queued.set(watcher.id()));
        for (int steps = MAX_PASSES * all.size(); steps > 0 && !queue.isEmpty(); steps--) {
            Watcher watcher = queue.remove();
            queued.clear(watcher.id());
            Interval[] before = valuesOf(watcher.slots(), ranges);
            if (!apply(watcher, ranges, before, listsHaveElements)) {
                return Optional.of(latestOf(watcher, narrowedBy).rule());
            }
            for (int at = 0; at < before.length; at++) {
                int slot = watcher.slots()[at];
                if (ranges.at(slot).isSameAs(before[at])) {
                    continue;
                }
                narrowedBy.put(slot, watcher);
                for (Watcher other : requireNonNull(bySlot.get(slot))) {
                    if (!queued.get(other.id())) {
                        queued.set(other.id());
                        queue.add(other);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Of a rule that cannot be met and the rules that narrowed its slots, the one that was written last. */
    private static Watcher latestOf(Watcher broken, Map<Integer, Watcher> narrowedBy) {
        return IntStream.of(broken.slots())
                .mapToObj(slot -> narrowedBy.getOrDefault(slot, broken))
                .reduce(broken, (one, other) -> other.id() > one.id() ? other : one);
    }

    private static boolean apply(Watcher watcher, Ranges ranges, Interval[] before, boolean listsHaveElements) {
        List<Premise> unsure = new ArrayList<>();
        for (Premise premise : watcher.premises()) {
            if (!(listsHaveElements && premise.isAboutCount()) && !premise.isSure(ranges)) {
                unsure.add(premise);
            }
        }
        ranges.runOver(watcher.list());
        Applier applier = new Applier(ranges, watcher.slots());
        boolean canHold = watcher.rule().condition().accept(applier);
        if (unsure.isEmpty() || (!canHold && listsHaveElements)) {
            return canHold;
        }
        for (int at = 0; at < before.length; at++) {
            Quantity quantity = watcher.quantities().get(at);
            if (!canHold
                    || !unsure.stream().allMatch(premise -> premise.needsIt().test(quantity))) {
                ranges.set(watcher.slots()[at], before[at]);
            }
        }
        // If no element can meet the rule, there must be none.
        return canHold
                || unsure.size() > 1
                || !unsure.get(0).isAboutCount()
                || unsure.get(0).exists().negated().accept(applier);
    }

    private static Interval[] valuesOf(int[] slots, Ranges ranges) {
        Interval[] values = new Interval[slots.length];
        Arrays.setAll(values, at -> ranges.at(slots[at]));
        return values;
    }

    /** Narrows the slots by one condition. The result is false if the condition cannot hold. */
    private record Applier(Ranges ranges, int[] slots) implements Condition.Visitor<Boolean> {
        @Override
        public Boolean comparison(Condition.Comparison comparison) {
            return new Narrower(ranges).narrow(comparison);
        }

        @Override
        public Boolean prime(Condition.Prime prime) {
            return !prime.wanted()
                    || comparison(Condition.Comparison.of(prime.number(), Relation.AT_LEAST, Expr.of(2)));
        }

        @Override
        public Boolean all(Condition.All all) {
            return all.conditions().stream().allMatch(each -> each.accept(this));
        }

        /** Each slot gets the smallest range that covers what the possible alternatives leave of it. */
        @Override
        public Boolean any(Condition.Any any) {
            Interval[] before = valuesOf(slots, ranges);
            Interval[] covering = before.clone();
            boolean canHold = false;
            for (Condition alternative : any.conditions()) {
                boolean isPossible = alternative.accept(this);
                for (int at = 0; at < slots.length; at++) {
                    if (isPossible) {
                        covering[at] = canHold ? covering[at].hull(ranges.at(slots[at])) : ranges.at(slots[at]);
                    }
                    ranges.set(slots[at], before[at]);
                }
                canHold |= isPossible;
            }
            for (int at = 0; at < slots.length; at++) {
                ranges.set(slots[at], covering[at]);
            }
            return canHold;
        }
    }
}
