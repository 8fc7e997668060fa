package prejudge.constraints.edit;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import prejudge.constraints.input.Column;
import prejudge.constraints.input.Part;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Variable;
import prejudge.constraints.plan.Dimensions;
import prejudge.constraints.plan.EdgeList;
import prejudge.constraints.plan.Plan;

/**
 * Removes {@code count} positions of one dimension, from {@code from} on, from everything that has them: lists, strings,
 * repetitions, and the numbers that name a position or a vertex.
 */
record Cut(Plan plan, Dimensions.Dimension dimension, int from, int count) {
    /** The size of a dimension in a repetition of the scope of its first quantity. */
    static int sizeOf(Dimensions.Dimension dimension, Part part) {
        Column column = part.column(dimension.first().variable());
        return switch (dimension.first().kind()) {
            case LENGTH -> column.size();
            case CHARS -> column.longestText();
            case VALUE ->
                (int) Math.min(
                        Integer.MAX_VALUE, LongStream.of(column.steps()).max().orElse(0));
        };
    }

    /** Whether anything has the positions of this dimension. */
    static boolean isUseful(Plan plan, Dimensions.Dimension dimension) {
        return plan.roles.of(dimension.first()).isSize()
                || !plan.dimensions.labelsOf(dimension).isEmpty();
    }

    Part apply(Part whole) {
        Part part = whole;
        Set<Variable> edgeColumns = new HashSet<>();
        List<Variable> labels = plan.dimensions.labelsOf(dimension);
        for (EdgeList list : plan.graphs) {
            Rule.Graph graph = list.rule();
            if (list.isNamed()
                    && graph.to() != null
                    && labels.contains(graph.from())
                    && graph.scope().isWithin(whole.scope())) {
                edgeColumns.addAll(columnsBeside(graph.from()));
                part = part.map(graph.scope(), each -> withoutEdges(each, graph));
            }
        }
        for (Quantity quantity : dimension.offsets().keySet()) {
            Variable variable = quantity.variable();
            if (variable.scope.isWithin(whole.scope())
                    && !(quantity == variable.length && edgeColumns.contains(variable))) {
                part = part.map(variable, column -> shortened(quantity, column));
            }
        }
        for (Scope scope : plan.model.scopes()) {
            if (scope != whole.scope() && scope.isWithin(whole.scope()) && isCounted(scope)) {
                part = part.map(requireNonNull(scope.parent), each -> withoutRepetitions(each, scope));
            }
        }
        for (Variable label : labels) {
            part = label.scope.isWithin(whole.scope()) ? part.map(label, column -> renumbered(label, column)) : part;
        }
        return part;
    }

    private boolean isCounted(Scope scope) {
        return scope.extent.count().shifted().core() instanceof Expr.Ref ref
                && dimension.offsets().containsKey(ref.quantity());
    }

    private Part withoutRepetitions(Part part, Scope scope) {
        List<Part> parts = part.repetitionsOf(scope);
        return part.with(scope, kept(parts.size(), from).mapToObj(parts::get).toList());
    }

    private IntStream kept(int size, int start) {
        return IntStream.range(0, size).filter(position -> position < start || position - start >= count);
    }

    /** A list that is shorter than the dimension, like the parents of all vertices but the first, lacks its first positions. */
    private Column shortened(Quantity quantity, Column column) {
        int start = Math.max(
                0, from + Math.min(0, requireNonNull(dimension.offsets().get(quantity))));
        return switch (quantity.kind()) {
            case LENGTH -> column.select(kept(column.size(), start).toArray());
            case CHARS -> column.mapTexts(text -> without(text, start, count));
            case VALUE -> column.mapSteps(size -> size - count);
        };
    }

    static String without(String text, int start, int count) {
        return start >= text.length()
                ? text
                : text.substring(0, start) + text.substring((int) Math.min(text.length(), (long) start + count));
    }

    private List<Variable> columnsBeside(Variable end) {
        return plan.model.variablesOf(end.scope).stream()
                .filter(each -> each.isList() && plan.dimensions.haveSameLength(each, end))
                .toList();
    }

    /** Removes the edges of the vertices that are cut. */
    private Part withoutEdges(Part part, Rule.Graph graph) {
        Column one = part.column(graph.from());
        Column other = part.column(requireNonNull(graph.to()));
        int[] rows = IntStream.range(0, one.size())
                .filter(row -> !isCut(one.steps(row) - graph.first()) && !isCut(other.steps(row) - graph.first()))
                .toArray();
        Part edited = part;
        for (Variable column : columnsBeside(graph.from())) {
            edited = edited.with(column, part.column(column).select(rows));
        }
        Dimensions.Dimension edges = plan.dimensions.of(graph.from().length);
        Variable edgeCount = edges.first().variable();
        if (edges != dimension && !edges.first().isLength() && edgeCount.scope == part.scope()) {
            edited = edited.map(edgeCount, column -> column.mapSteps(size -> size - (one.size() - rows.length)));
        }
        return edited;
    }

    private boolean isCut(long position) {
        return position >= from && position - from < count;
    }

    /** A number that names a position that is cut now names the one before. A permutation keeps its order. */
    private Column renumbered(Variable label, Column column) {
        long first = plan.newRanges().of(label.value).low().signum() > 0 ? 1 : 0;
        boolean isPermutation = label.isList()
                && plan.dimensions.of(label.length) == dimension
                && plan.rules.isDistinct(List.of(label), Rule.Distinct.Items.ELEMENTS);
        if (isPermutation) {
            long[] sorted = column.sorted(false).steps();
            return column.mapSteps(value -> first + Arrays.binarySearch(sorted, value));
        }
        return column.mapSteps(
                value -> value - first < from ? value : Math.max(value - count, Math.max(first, first + from - 1)));
    }
}
