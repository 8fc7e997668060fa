package prejudge.constraints.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Variable;

/** Groups the quantities that always change together, such as n, the length of {@code a[n]} and that of {@code p[n-1]}. */
public final class Dimensions {
    private final List<Dimension> all = new ArrayList<>();
    private final Map<Quantity, Dimension> dimensionOf = new HashMap<>();
    private final Map<Variable, Quantity> limits = new LinkedHashMap<>();
    private final Map<Quantity, List<Quantity>> upperBounds = new HashMap<>();

    /** Each of its quantities is one size plus an offset. The first has the offset 0, and is in the outermost scope. */
    public record Dimension(Map<Quantity, Integer> offsets) {
        public Quantity first() {
            return offsets.keySet().iterator().next();
        }

        boolean hasLength() {
            return offsets.keySet().stream().anyMatch(Quantity::isLength);
        }
    }

    /** {@code to} is the quantity that has this link, plus {@code offset}. */
    private record Link(Quantity to, int offset) {}

    Dimensions(Model model, RuleTable rules) {
        Map<Quantity, List<Link>> links = new HashMap<>();
        rules.comparisons().forEach(comparison -> note(comparison, links));
        List<Variable> variables = new ArrayList<>(model.variables());
        variables.sort(Comparator.comparingInt(variable -> variable.scope.id));
        for (Variable variable : variables) {
            for (Quantity quantity : List.of(variable.length, variable.element())) {
                boolean exists = variable.isList() || quantity != variable.length;
                if (exists && !dimensionOf.containsKey(quantity)) {
                    all.add(collect(quantity, links));
                }
            }
        }
        for (Variable variable : variables) {
            if (variable.type.isInteger() && !of(variable.value).hasLength()) {
                limitAbove(variable, variable.value, new HashSet<>()).ifPresent(limit -> limits.put(variable, limit));
            }
        }
    }

    private void note(Condition.Comparison comparison, Map<Quantity, List<Link>> links) {
        Expr.Shifted left = comparison.left().shifted();
        Expr.Shifted right = comparison.right().shifted();
        if (!(left.core() instanceof Expr.Ref a
                && a.isGeneral()
                && right.core() instanceof Expr.Ref b
                && b.isGeneral())) {
            return;
        }
        if (comparison.relation().isAscending()) {
            upperBounds.computeIfAbsent(a.quantity(), key -> new ArrayList<>()).add(b.quantity());
        } else if (comparison.relation() == Relation.EQUAL
                && (a.quantity().isLength() || b.quantity().isLength())) {
            int offset = left.shift().subtract(right.shift()).intValue();
            links.computeIfAbsent(a.quantity(), key -> new ArrayList<>()).add(new Link(b.quantity(), offset));
            links.computeIfAbsent(b.quantity(), key -> new ArrayList<>()).add(new Link(a.quantity(), -offset));
        }
    }

    private Dimension collect(Quantity first, Map<Quantity, List<Link>> links) {
        Map<Quantity, Integer> offsets = new LinkedHashMap<>(Map.of(first, 0));
        for (Deque<Quantity> open = new ArrayDeque<>(List.of(first)); !open.isEmpty(); ) {
            Quantity from = open.pop();
            for (Link link : links.getOrDefault(from, List.of())) {
                if (offsets.putIfAbsent(link.to(), requireNonNull(offsets.get(from)) + link.offset()) == null) {
                    open.add(link.to());
                }
            }
        }
        Dimension dimension = new Dimension(Collections.unmodifiableMap(offsets));
        offsets.keySet().forEach(quantity -> dimensionOf.put(quantity, dimension));
        return dimension;
    }

    /** Follows upper bounds, as in {@code l <= r <= n}, to a size or to a single value that limits many. */
    private Optional<Quantity> limitAbove(Variable label, Quantity from, Set<Quantity> seen) {
        for (Quantity bound : upperBounds.getOrDefault(from, List.of())) {
            boolean limitsMany = label.isList() || label.scope != bound.variable().scope;
            boolean isAround = !bound.isPerElement() && label.scope.isWithin(bound.variable().scope);
            if (isAround && bound.type().isInteger() && (limitsMany || of(bound).hasLength())) {
                return Optional.of(bound);
            }
            Optional<Quantity> further = seen.add(bound) ? limitAbove(label, bound, seen) : Optional.empty();
            if (further.isPresent()) {
                return further;
            }
        }
        return Optional.empty();
    }

    public List<Dimension> all() {
        return Collections.unmodifiableList(all);
    }

    public Dimension of(Quantity quantity) {
        return requireNonNull(dimensionOf.get(quantity));
    }

    public boolean haveSameLength(Variable one, Variable other) {
        Map<Quantity, Integer> offsets = of(one.length).offsets();
        return Objects.equals(offsets.get(one.length), offsets.get(other.length));
    }

    /** Whether two lists have the same indexes. */
    boolean areParallel(Variable one, Variable other) {
        return haveSameLength(one, other) && one.extent.firstIndex() == other.extent.firstIndex();
    }

    /** The size that a variable names a position or a vertex of, like n for {@code 1 <= u[i] <= n}. */
    Optional<Quantity> limitOf(Variable label) {
        return Optional.ofNullable(limits.get(label));
    }

    /** The variables that name a position or a vertex of this dimension. */
    public List<Variable> labelsOf(Dimension dimension) {
        return limits.keySet().stream()
                .filter(label -> of(limitOf(label).orElseThrow()) == dimension)
                .toList();
    }

    /** Whether a variable names a position in a list, or a vertex of a tree. */
    public boolean isPosition(Variable variable) {
        return limitOf(variable).filter(limit -> of(limit).hasLength()).isPresent();
    }
}
