package prejudge.constraints.generate;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import prejudge.constraints.input.Column;
import prejudge.constraints.input.Input;
import prejudge.constraints.input.Part;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Variable;
import prejudge.constraints.plan.Draft;
import prejudge.constraints.plan.Plan;
import prejudge.constraints.plan.Ranges;
import prejudge.constraints.plan.Roles;
import prejudge.constraints.plan.RuleOccurrence;
import prejudge.constraints.plan.Stuck;

/**
 * One attempt to make one input. In each scope it picks the sizes, then the other single values, then the lists, and then
 * the scopes inside. After each pick it narrows the ranges of the rest, so it builds a valid input directly, at any size.
 */
final class InputBuilder {
    private static final int DESCRIBED_SIZES = 4;
    private static final int SPARE_RETRIES = 8;

    private final Plan plan;
    private final List<Outline> outlines;
    private final Work work;
    private final Ranges ranges;
    private final Draft draft;
    private final Map<Scope, List<Quantity>> inOrder = new HashMap<>();
    private final Map<Quantity, String> described = new LinkedHashMap<>();

    /**
     * What is the same for each repetition of a scope in each input.
     *
     * @param singles the quantities that have one value in a repetition, in the order in which they are picked
     * @param innerSums the sums that start again in each repetition
     * @param outerSums the sums over its repetitions
     */
    record Outline(
            Scope scope,
            List<Variable> variables,
            List<Quantity> singles,
            List<ListGroup> groups,
            List<TextRepair> repairs,
            List<Scope> children,
            List<Expr.Sum> innerSums,
            List<Expr.Sum> outerSums) {
        static Outline of(Plan plan, Scope scope) {
            List<Variable> variables = plan.model.variablesOf(scope);
            List<Quantity> singles = variables.stream()
                    .map(variable -> variable.isList() ? variable.length : variable.element())
                    .sorted(Comparator.comparing((Quantity single) -> plan.roles.of(single) != Roles.Role.KIND)
                            .thenComparing(single -> !plan.roles.of(single).isSize())
                            .thenComparing(single ->
                                    plan.occurrencesOf(single).stream().noneMatch(RuleOccurrence::isDivisor)))
                    .toList();
            return new Outline(
                    scope,
                    variables,
                    singles,
                    ListGroup.of(plan, scope),
                    variables.stream()
                            .flatMap(variable -> TextRepair.of(plan, variable).stream())
                            .toList(),
                    plan.model.childrenOf(scope),
                    plan.sums.stream()
                            .filter(sum -> sum.owner().isWithin(scope))
                            .toList(),
                    plan.sums.stream()
                            .filter(sum -> sum.list() == null && sum.scope() == scope)
                            .toList());
        }
    }

    /** {@code outlines} has one for each scope. */
    InputBuilder(Plan plan, List<Outline> outlines, BooleanSupplier isOutOfTime) {
        this.plan = plan;
        this.outlines = outlines;
        work = new Work(plan, isOutOfTime);
        ranges = work.ranges;
        draft = work.draft;
    }

    Input build(Choices choices) throws Stuck {
        return new Input(plan.model, part(outlines.get(0), choices, List.of()));
    }

    long cost() {
        return work.cost();
    }

    /** The first sizes that were chosen, such as {@code n = 200000}. */
    List<String> sizes() {
        return described.values().stream().limit(DESCRIBED_SIZES).toList();
    }

    private Part part(Outline outline, Choices choices, List<Part> earlier) throws Stuck {
        for (Variable variable : outline.variables()) {
            draft.allocate(variable, variable.isList() ? 0 : 1);
        }
        outline.innerSums().forEach(ranges::reset);
        work.require(plan.propagator.enter(ranges, outline.scope()));
        for (Quantity single : inOrder.computeIfAbsent(outline.scope(), scope -> inOrder(outline.singles(), choices))) {
            choose(single, outline, choices);
        }
        for (Variable variable : outline.variables()) {
            allocate(variable, choices);
        }
        if (!outline.groups().isEmpty()) {
            new ListFiller(work, choices).fill(outline.scope(), outline.groups(), earlier);
        }
        outline.repairs().forEach(repair -> repair.apply(ranges, choices));
        Map<Variable, Column> columns = new HashMap<>();
        for (Variable variable : outline.variables()) {
            columns.put(variable, draft.elements(variable).build());
            if (variable.isText() && variable.isList() && draft.length(variable) > 0) {
                described.computeIfAbsent(
                        variable.chars,
                        chars -> variable.nameAt(0) + ".length = "
                                + draft.text(variable, 0).length());
            }
        }
        Map<Scope, List<Part>> repetitions = new HashMap<>();
        for (Scope child : outline.children()) {
            repetitions.put(child, repeat(outlines.get(child.id), choices));
        }
        return new Part(outline.scope(), columns, repetitions);
    }

    private List<Quantity> inOrder(List<Quantity> singles, Choices choices) {
        return singles.stream()
                .sorted(Comparator.comparing(
                        single -> plan.roles.of(single) != Roles.Role.KIND && !choices.comesFirst(single)))
                .toList();
    }

    /** A column has its length whichever options are chosen. */
    private boolean isAbsent(Variable variable) {
        return variable.shape != Variable.Shape.COLUMN && !draft.isPresent(variable, 0);
    }

    private void choose(Quantity quantity, Outline outline, Choices choices) throws Stuck {
        Variable variable = quantity.variable();
        if (isAbsent(variable)) {
            return;
        }
        boolean isForced = ranges.of(quantity).isPoint();
        Interval[] before = ranges.save();
        long steps = pick(quantity, outline, choices);
        Optional<Rule> broken = set(quantity, steps);
        if (broken.isPresent() && !isForced && work.mayTrim()) {
            ranges.restore(before);
            work.require(plan.propagator.trim(ranges, quantity));
            steps = pick(quantity, outline, choices);
            broken = set(quantity, steps);
        }
        work.require(broken);
        work.succeeded();
        BigDecimal value = quantity.type().numberAt(steps);
        if (!quantity.isLength()) {
            draft.elements(variable).addSteps(steps);
            work.reserve(value.precision() + 1.0, variable.declaration);
        }
        Roles.Role role = plan.roles.of(quantity);
        boolean isOneTest = role == Roles.Role.TEST_COUNT && steps == 1;
        boolean isWorthSaying = role.isSize()
                || choices.comesFirst(quantity)
                || outline.groups().isEmpty();
        if (isWorthSaying && !isForced && !isOneTest && role != Roles.Role.KIND) {
            described.computeIfAbsent(quantity, key -> key + " = " + value.toPlainString());
        }
    }

    private long pick(Quantity quantity, Outline outline, Choices choices) throws Stuck {
        List<Variable> variables = outline.variables();
        return new Picker(work, quantity, plan.occurrencesOf(quantity), false)
                .pick(0, variables.indexOf(quantity.variable()), variables.size(), choices);
    }

    private Optional<Rule> set(Quantity quantity, long steps) {
        return plan.propagator.set(ranges, quantity, Interval.of(quantity.type().numberAt(steps)));
    }

    private void allocate(Variable variable, Choices choices) throws Stuck {
        if (isAbsent(variable)) {
            if (!variable.isList()) {
                draft.elements(variable).addAbsent();
            }
        } else if (variable.isList()) {
            BigDecimal length = ranges.of(variable.length).low();
            Interval range = ranges.of(variable.value);
            BigDecimal largest = range.low()
                    .abs()
                    .max(range.high().abs())
                    .min(variable.type.range().high())
                    .min(Interval.LONG.high());
            int digits = Math.max(1, largest.precision() - largest.scale());
            work.reserve(
                    length.doubleValue() * (variable.isText() ? 1 : 1 + digits + variable.type.decimals()),
                    variable.declaration);
            draft.allocate(variable, length.intValue());
        } else if (variable.isText()) {
            long length = ranges.of(variable.chars).low().longValue();
            draft.elements(variable).add(work.buildText(variable, 0, length, choices));
        }
    }

    private List<Part> repeat(Outline outline, Choices choices) throws Stuck {
        Scope scope = outline.scope();
        BigDecimal wanted = scope.extent.count().value(draft, 0);
        work.requireRoom(2 * wanted.doubleValue(), scope.declaration);
        int count = wanted.intValue();
        Interval[] before = ranges.save();
        Map<Expr.Sum, Interval> sums = new LinkedHashMap<>();
        outline.outerSums().forEach(sum -> sums.put(sum, ranges.termOf(sum)));
        long bytesBefore = work.bytes();
        List<Part> parts = new ArrayList<>();
        int retries = 0;
        for (int attempt = 0; parts.size() < count; ranges.restore(before)) {
            int position = parts.size();
            draft.startRepetition(scope, position);
            sums.forEach((sum, term) -> ranges.startTerm(sum, 0, count - position - 1L, term));
            Choices own = choices.inRepetition(scope, position, count);
            try {
                parts.add(part(outline, attempt == 0 ? own : own.retry(position, attempt), parts));
            } catch (Stuck e) {
                // A single repetition is tried again with the whole input.
                if (e.isFinal()
                        || count == 1
                        || ++retries > SPARE_RETRIES + position * SPARE_RETRIES
                        || ++attempt > 4 * SPARE_RETRIES) {
                    throw e;
                }
                continue;
            }
            attempt = 0;
            sums.keySet().forEach(sum -> work.addTerm(sum, sum.term().refs().toList(), 0));
            if (position == 0
                    && outline.innerSums().size()
                            == plan.sums.stream()
                                    .filter(sum -> sum.scope().isWithin(scope))
                                    .count()) {
                work.requireRoom((double) (work.bytes() - bytesBefore) * (count - 1), scope.declaration);
            }
        }
        sums.keySet().forEach(ranges::finish);
        return parts;
    }
}
