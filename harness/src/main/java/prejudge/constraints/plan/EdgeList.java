package prejudge.constraints.plan;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Property;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Variable;

/**
 * Two lists that hold the ends of edges, or one that holds parents, with what the other rules say about the edges.
 *
 * @param isNamed false if no rule calls them a graph, but they have the bounds of one
 * @param order how the first end of each edge compares with the second, if a rule says so
 */
public record EdgeList(
        Rule.Graph rule, boolean isNamed, @Nullable Relation order, boolean allowsRepeats) {
    /** With more vertices than this, two numbers below n are more likely to be places than vertices. */
    private static final BigDecimal MAX_VERTICES = BigDecimal.valueOf(2_000_000);

    /** The named graphs. If there is none, the first two lists that look like one. */
    static List<EdgeList> find(Model model, RuleTable rules, Dimensions dimensions, Ranges ranges) {
        if (!rules.graphs().isEmpty()) {
            return rules.graphs().stream().map(graph -> of(graph, true, rules)).toList();
        }
        List<Variable> labels = model.variables().stream()
                .filter(each -> each.shape == Variable.Shape.COLUMN || each.hasFreeLength())
                .filter(each ->
                        each.presence == null && dimensions.limitOf(each).isPresent())
                .toList();
        for (int at = 1; at < labels.size(); at++) {
            Variable from = labels.get(at - 1);
            Variable to = labels.get(at);
            Quantity limit = dimensions.limitOf(from).orElseThrow();
            Interval ends = ranges.of(from.value).hull(ranges.of(to.value));
            boolean looksLikeVertices =
                    Interval.of(0, 1).contains(ends.low()) && ends.high().compareTo(MAX_VERTICES) <= 0;
            if (looksLikeVertices
                    && dimensions.limitOf(to).equals(Optional.of(limit))
                    && dimensions.haveSameLength(from, to)
                    && from.scope == to.scope) {
                int first = ends.low().intValue();
                Rule.Graph graph = new Rule.Graph(from.declaration, from, to, Expr.of(limit), first, Set.of());
                return List.of(of(graph, false, rules));
            }
        }
        return List.of();
    }

    private static EdgeList of(Rule.Graph graph, boolean isNamed, RuleTable rules) {
        Variable to = graph.to();
        if (to == null) {
            return new EdgeList(graph, isNamed, null, false);
        }
        List<Expr> ends = List.of(Expr.of(graph.from().value), Expr.of(to.value));
        Relation order = rules.comparisons()
                .filter(comparison -> comparison.sides().toList().containsAll(ends))
                .map(comparison -> comparison.left().equals(ends.get(0))
                        ? comparison.relation()
                        : comparison.relation().reversed())
                .findFirst()
                .orElse(null);
        boolean isDistinct = rules.isDistinct(List.of(graph.from(), to), Rule.Distinct.Items.ELEMENTS);
        return new EdgeList(graph, isNamed, order, !isDistinct && !graph.is(Property.GraphTrait.SIMPLE));
    }

    public boolean allowsLoops() {
        return rule.allowsLoops() && (order == null || order.holds(0));
    }

    public boolean isForest() {
        return rule.is(Property.GraphTrait.FOREST);
    }
}
