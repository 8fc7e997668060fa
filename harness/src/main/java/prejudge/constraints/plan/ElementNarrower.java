package prejudge.constraints.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Interval;

/** Finds which parts of the {@code allowed} ranges of the element in focus can meet a condition. */
record ElementNarrower(Ranges ranges, List<Interval> allowed) implements Condition.Visitor<List<Interval>> {
    List<Interval> narrow(Condition condition) {
        return allowed.isEmpty() ? allowed : condition.accept(this);
    }

    @Override
    public List<Interval> comparison(Condition.Comparison comparison) {
        boolean isSideInFocus = ranges.slotOf(comparison.left()) >= 0 || ranges.slotOf(comparison.right()) >= 0;
        if (comparison.relation() == Relation.NOT_EQUAL && isSideInFocus) {
            return any(new Condition.Any(List.of(
                    Condition.Comparison.of(comparison.left(), Relation.LESS, comparison.right()),
                    Condition.Comparison.of(comparison.left(), Relation.GREATER, comparison.right()))));
        }
        List<Interval> left = new ArrayList<>(allowed.size());
        for (Interval range : allowed) {
            ranges.set(ranges.focusSlot(), range);
            if (new Narrower(ranges).narrow(comparison)) {
                left.add(ranges.at(ranges.focusSlot()));
            }
        }
        return left;
    }

    @Override
    public List<Interval> prime(Condition.Prime prime) {
        return allowed.stream()
                .filter(range -> {
                    ranges.set(ranges.focusSlot(), range);
                    return new MayHold(ranges).prime(prime);
                })
                .toList();
    }

    @Override
    public List<Interval> all(Condition.All all) {
        List<Interval> left = allowed;
        for (Condition condition : all.conditions()) {
            left = new ElementNarrower(ranges, left).narrow(condition);
        }
        return left;
    }

    /** Ranges that overlap are joined, so that their number stays small. */
    @Override
    public List<Interval> any(Condition.Any any) {
        List<Interval> found = new ArrayList<>();
        any.conditions().forEach(condition -> found.addAll(narrow(condition)));
        found.sort(Comparator.comparing(Interval::low));
        List<Interval> joined = new ArrayList<>();
        for (Interval range : found) {
            int last = joined.size() - 1;
            if (last >= 0 && joined.get(last).contains(range.low())) {
                joined.set(last, joined.get(last).hull(range));
            } else {
                joined.add(range);
            }
        }
        return joined;
    }
}
