package prejudge.constraints.generate;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.input.Column;
import prejudge.constraints.input.Part;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Type;
import prejudge.constraints.model.Variable;
import prejudge.constraints.plan.Draft;
import prejudge.constraints.plan.EdgeList;
import prejudge.constraints.plan.Stuck;
import prejudge.constraints.shapes.Edges;
import prejudge.constraints.shapes.GraphRepair;

/**
 * Fills the lists of one repetition of a scope. A rule about a whole list, such as a graph or an order, first gives a
 * proposal that meets it. The rules about single elements then move each proposed value as little as they must.
 */
final class ListFiller {
    private final Work work;
    private final Draft draft;
    private final Choices choices;
    private final Map<Variable, long[]> proposals = new HashMap<>();

    ListFiller(Work work, Choices choices) {
        this.work = work;
        this.choices = choices;
        draft = work.draft;
    }

    /** {@code earlier} are the repetitions before this one. */
    void fill(Scope scope, List<ListGroup> groups, List<Part> earlier) throws Stuck {
        for (EdgeList list : work.plan.graphs) {
            if (list.rule().scope() == scope && draft.length(list.rule().from()) > 0) {
                proposeEdges(list);
            }
        }
        for (ListGroup group : groups) {
            for (Variable list : group.lists()) {
                if (!list.isText() && work.plan.rules.isSymmetric(list)) {
                    proposeMirrored(list, earlier);
                }
            }
            fill(group);
        }
    }

    private void fill(ListGroup group) throws Stuck {
        for (Variable list : group.lists()) {
            boolean isSorted = work.plan.rules.orderOf(list).isPresent();
            List<Rule.AllValues> needed = work.plan.rules.valuesNeededIn(list);
            if (!list.isText() && (isSorted || !needed.isEmpty()) && draft.length(list) > 0) {
                ListGroup alone = group.lists().size() == 1 ? group : ListGroup.of(work.plan, List.of(list));
                new RowFiller(
                                work,
                                alone,
                                proposals,
                                occurrence -> !occurrence.differsByElement() || occurrence.isInSum())
                        .fill(choices);
                needed.forEach(this::addMissingValues);
                Column proposal = isSorted ? sorted(list) : draft.elements(list).build();
                proposals.put(list, proposal.steps());
                draft.elements(list).forgetFrom(0);
            }
        }
        new RowFiller(work, group, proposals, occurrence -> true).fill(choices);
        for (Variable list : group.lists()) {
            if (list.isText() && work.plan.rules.orderOf(list).isPresent()) {
                List<String> texts = sorted(list).texts();
                draft.elements(list).forgetFrom(0);
                texts.forEach(draft.elements(list)::add);
            }
        }
    }

    /** Each missing value replaces an element that is a repeat, or that is outside the range. */
    private void addMissingValues(Rule.AllValues rule) {
        Column.Builder list = draft.elements(rule.variable());
        long[] elements = list.build().steps();
        Interval range = Interval.of(rule.first().value(draft, 0))
                .hull(Interval.of(rule.last().value(draft, 0)));
        PrimitiveIterator.OfLong missing = rule.missing(draft, elements).iterator();
        Set<Long> seen = new HashSet<>();
        list.forgetFrom(0);
        for (long element : elements) {
            boolean isNeeded = range.contains(BigDecimal.valueOf(element)) && seen.add(element);
            list.addSteps(isNeeded || !missing.hasNext() ? element : missing.nextLong());
        }
    }

    private Column sorted(Variable list) {
        Rule.Sorted order = work.plan.rules.orderOf(list).orElseThrow();
        return draft.elements(list).build().sorted(order.descending());
    }

    private void proposeMirrored(Variable row, List<Part> earlier) {
        int column = earlier.size();
        proposals.put(
                row,
                earlier.stream()
                        .map(part -> part.column(row))
                        .takeWhile(other -> column < other.size())
                        .mapToLong(other -> other.steps(column))
                        .toArray());
    }

    private void proposeEdges(EdgeList list) throws Stuck {
        Rule.Graph rule = list.rule();
        int count = draft.length(rule.from());
        long vertices = Type.INT.stepsOf(work.ranges.of(rule.vertices()).low());
        if (vertices < 1 || (rule.to() == null && vertices != count + 1L)) {
            throw Stuck.on(rule, work.plan.model);
        }
        Optional<Edges> wished = choices.edges(list, vertices, count);
        if (wished.isEmpty() && !list.isNamed()) {
            return;
        }
        Edges edges =
                wished.isPresent() ? wished.get() : new Edges(vertices, ends(rule.from(), rule), ends(rule.to(), rule));
        GraphRepair.apply(list, edges);
        for (Variable weight : work.plan.model.variablesOf(rule.scope())) {
            if (weight.isList()
                    && !weight.isText()
                    && weight.presence == null
                    && work.plan.dimensions.haveSameLength(weight, rule.from())) {
                edges.weightsIn(work.ranges.of(weight.value), weight.type)
                        .ifPresent(weights -> proposals.put(weight, weights));
            }
        }
        proposals.put(rule.from(), numbered(edges.from, rule));
        if (rule.to() != null) {
            proposals.put(rule.to(), numbered(edges.to, rule));
        }
    }

    private static long[] numbered(long[] vertices, Rule.Graph rule) {
        long[] numbers = new long[vertices.length];
        Arrays.setAll(numbers, at -> vertices[at] + rule.first());
        return numbers;
    }

    /** Asks the choices for one end of each edge. */
    private long[] ends(@Nullable Variable end, Rule.Graph rule) throws Stuck {
        long[] vertices = new long[draft.length(rule.from())];
        if (end != null) {
            Picker picker = new Picker(work, end.value, List.of(), false);
            for (int edge = 0; edge < vertices.length; edge++) {
                vertices[edge] = picker.pick(edge, edge, vertices.length, choices) - rule.first();
            }
        }
        return vertices;
    }
}
