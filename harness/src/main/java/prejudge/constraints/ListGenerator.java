package prejudge.constraints;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;

/** Fills the lists of one scope, whose lengths are already chosen. */
final class ListGenerator {
    private static final int ROW_ATTEMPTS = 300;

    /** For all the rows together, beside one retry for each row. It keeps a hopeless attempt short. */
    private static final int SPARE_RETRIES = 20_000;

    private final Scope scope;
    private final Plan plan;
    private final Values values;
    private final Ranges ranges;
    private final Picker picker;
    private final Choices choices;
    private long retriesLeft = SPARE_RETRIES;

    ListGenerator(Scope scope, Plan plan, Values values, Ranges ranges, Picker picker, Choices choices) {
        this.scope = scope;
        this.plan = plan;
        this.values = values;
        this.ranges = ranges;
        this.picker = picker;
        this.choices = choices;
    }

    /** Lists that depend on each other are filled together, one row at a time. A sorted list is filled before them. */
    void fill() throws Picker.Stuck {
        List<Variable> together = new ArrayList<>();
        for (Variable list : scope.variables) {
            if (!list.isList() || values.isSet(list, 0)) {
                continue;
            }
            Optional<Rule.Sorted> sorted = scope.rules(Rule.Sorted.class).stream()
                    .filter(rule -> rule.variable() == list)
                    .findFirst();
            if (sorted.isEmpty() && dependsOnAnother(list)) {
                together.add(list);
                continue;
            }
            if (!fillPlainNumbers(list)) {
                fillRows(List.of(list));
            }
            sorted.ifPresent(rule -> values.sort(list, rule.descending()));
        }
        fillRows(together);
    }

    private boolean dependsOnAnother(Variable list) {
        boolean isCompared = picker.usesOf(list.element()).stream()
                .flatMap(use -> use.rule().refs().stream())
                .anyMatch(ref -> ref.quantity().isPerElement() && ref.variable() != list);
        Stream<List<Variable>> groups = Stream.concat(
                scope.sums.stream().map(Expr.Sum::lists),
                scope.rules(Rule.Distinct.class).stream().map(Rule.Distinct::variables));
        return isCompared || groups.anyMatch(group -> group.contains(list) && group.size() > 1);
    }

    /** The quick way, for numbers that all have the same range. Returns false if these do not. */
    private boolean fillPlainNumbers(Variable list) throws Picker.Stuck {
        int count = values.length(list);
        boolean distinct = scope.rules(Rule.Distinct.class).stream()
                .anyMatch(rule -> rule.variables().equals(List.of(list)));
        List<Picker.Use> uses = picker.usesOf(list.value);
        boolean onlyNeedsSwaps = uses.stream()
                .allMatch(use -> distinct
                        && use.rule().relation() == Rule.Relation.NOT_EQUAL
                        && use.rule().parts().anyMatch(Expr.Index.class::isInstance));
        boolean isInSet = Picker.optionsOf(list.value, Interval.ALL) != null;
        boolean isInSum = scope.sums.stream().anyMatch(sum -> sum.lists().contains(list));
        boolean onlyHasRange = onlyNeedsSwaps && !isInSet && !isInSum;
        if (count == 0 || list.isText() || plan.isSize(list.value) || !onlyHasRange) {
            return false;
        }
        long[] bounds = picker.bounds(list.value, ranges.of(list.value));
        if (distinct && (double) bounds[1] - bounds[0] < 2.0 * count && bounds[1] - bounds[0] < count - 1) {
            throw new Picker.Stuck("distinct values of " + list.name);
        }
        UsedValues used = new UsedValues(bounds[0], bounds[1]);
        for (int i = 0; i < count; i++) {
            long value = choices.value(bounds[0], bounds[1], i, count);
            values.set(list, i, BigDecimal.valueOf(distinct ? used.take(value) : value, list.value.scale()));
        }
        uses.forEach(use -> swapWhereBroken(list, use.rule()));
        return true;
    }

    /** For a rule like {@code p[i] != i}: an element that breaks it changes places with the next one. */
    private void swapWhereBroken(Variable list, Rule.Comparison rule) {
        int count = values.length(list);
        for (int i = 0; i < count; i++) {
            if (Picker.applies(rule, i, values) && !rule.holds(values, i)) {
                BigDecimal own = values.get(list.value, i);
                values.set(list, i, values.get(list.value, (i + 1) % count));
                values.set(list, (i + 1) % count, own);
            }
        }
    }

    private void fillRows(List<Variable> lists) throws Picker.Stuck {
        Map<Variable, List<Picker.Use>> uses = new LinkedHashMap<>();
        lists.forEach(list -> uses.put(list, picker.usesOf(list.element())));
        Map<Rule.Distinct, Set<Object>> seen = new LinkedHashMap<>();
        scope.rules(Rule.Distinct.class).stream()
                .filter(rule -> isCompletedBy(rule.variables(), lists))
                .forEach(rule -> seen.put(rule, new HashSet<>()));
        Map<Expr.Sum, Interval> sums = new LinkedHashMap<>();
        scope.sums.stream()
                .filter(sum -> isCompletedBy(sum.lists(), lists))
                .forEach(sum -> sums.put(sum, ranges.range(sum.term())));
        int rows = lists.stream().mapToInt(values::length).max().orElse(0);
        for (int row = 0; row < rows; row++) {
            int index = row;
            sums.forEach((sum, term) -> ranges.startTerm(sum, sum.terms(values) - index - 1L, term));
            fillRow(row, uses, seen);
            sums.keySet().stream().filter(sum -> index < sum.terms(values)).forEach(sum -> values.addTerm(sum, index));
            for (Variable list : row == 0 && sums.isEmpty() ? lists : List.<Variable>of()) {
                if (list.isText() && values.length(list) > 0) {
                    picker.requireRoom(
                            (double) values.strings(list)[0].length() * (values.length(list) - 1), list.declaration);
                }
            }
        }
        sums.keySet().forEach(ranges::finish);
    }

    /** Whether some of the needed lists are among these, and the others are filled already. */
    private boolean isCompletedBy(List<Variable> needed, List<Variable> lists) {
        return needed.stream().anyMatch(lists::contains)
                && needed.stream().allMatch(list -> lists.contains(list) || values.isSet(list, 0));
    }

    /** If the row repeats an earlier one that it must differ from, it is made again with other choices. */
    private void fillRow(int row, Map<Variable, List<Picker.Use>> uses, Map<Rule.Distinct, Set<Object>> seen)
            throws Picker.Stuck {
        Picker.Stuck stuck = null;
        retriesLeft++;
        for (int attempt = 0; attempt < ROW_ATTEMPTS && (attempt == 0 || retriesLeft-- > 0); attempt++) {
            Choices now = attempt == 0 ? choices : choices.retry(row, attempt);
            try {
                for (Map.Entry<Variable, List<Picker.Use>> each : uses.entrySet()) {
                    Variable list = each.getKey();
                    if (row < values.length(list)) {
                        BigDecimal number =
                                picker.pick(list.element(), row, values.length(list), each.getValue(), values, now);
                        values.set(list, row, list.isText() ? picker.buildText(list, number, now) : number);
                    }
                }
                remember(row, seen);
                return;
            } catch (Picker.Stuck e) {
                stuck = e;
                uses.keySet().forEach(list -> values.forgetFrom(list, row));
            }
        }
        throw requireNonNull(stuck);
    }

    private void remember(int row, Map<Rule.Distinct, Set<Object>> seen) throws Picker.Stuck {
        for (Map.Entry<Rule.Distinct, Set<Object>> each : seen.entrySet()) {
            List<Object> items = RuleChecker.itemsOf(each.getKey(), values, row);
            if (items.stream().anyMatch(each.getValue()::contains) || new HashSet<>(items).size() < items.size()) {
                throw new Picker.Stuck(each.getKey().line());
            }
        }
        seen.forEach((rule, items) -> items.addAll(RuleChecker.itemsOf(rule, values, row)));
    }
}
