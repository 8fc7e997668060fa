package prejudge.constraints.plan;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Quantity;

/** What each quantity is for. An extreme input treats each role in its own way. */
public final class Roles {
    private final Map<Quantity, Role> roles = new HashMap<>();
    private final Set<Quantity> summedSizes = new LinkedHashSet<>();
    private final Set<Quantity> termCounts = new LinkedHashSet<>();

    public enum Role {
        /** A length, or a number that sets or limits a length or a number of vertices. */
        SIZE,
        /** A size that counts tests whose own sizes have a limited sum. */
        TEST_COUNT,
        /** An upper bound of many other numbers, like m in {@code a[i] <= m}. */
        LIMIT,
        /** Like l in {@code l[i] <= r[i]}. */
        LOWER_END,
        UPPER_END,
        /** Which option of a {@code one of} is chosen. */
        KIND,
        VALUE;

        public boolean isSize() {
            return this == SIZE || this == TEST_COUNT;
        }
    }

    Roles(Model model, RuleTable rules, List<EdgeList> graphs, List<Expr.Sum> sums) {
        model.choices().forEach(choice -> roles.put(choice.kind().value, Role.KIND));
        model.scopes().forEach(scope -> mark(scope.extent.count(), Role.SIZE));
        graphs.forEach(graph -> mark(graph.rule().vertices(), Role.SIZE));
        rules.comparisons().forEach(this::findSizes);
        for (Expr.Sum sum : model.method() == null ? sums : List.<Expr.Sum>of()) {
            List<Quantity> sizes = sum.term()
                    .allParts()
                    .flatMap(part -> part instanceof Expr.Ref ref ? Stream.of(ref.quantity()) : Stream.empty())
                    .filter(quantity -> of(quantity).isSize())
                    .toList();
            if (!sizes.isEmpty()) {
                summedSizes.addAll(sizes);
                markCounts(sum, rules);
            }
        }
        rules.comparisons().forEach(this::findLimitsAndEnds);
    }

    /** A count that limits other numbers too, like the number of vertices for their lists of neighbours, is a real size. */
    private void markCounts(Expr.Sum sum, RuleTable rules) {
        Stream<Expr.Ref> ofList =
                sum.list() == null ? Stream.empty() : sum.list().extent.count().refs();
        List<Quantity> counts = Stream.concat(sum.count().refs(), ofList)
                .map(Expr.Ref::quantity)
                .toList();
        termCounts.addAll(counts);
        boolean limitsOthers = rules.comparisons()
                .anyMatch(each -> each.relation().isAscending()
                        && each.left().refs().findAny().isPresent()
                        && each.right().refs().anyMatch(ref -> counts.contains(ref.quantity())));
        if (!limitsOthers) {
            counts.forEach(count -> roles.put(count, Role.TEST_COUNT));
        }
    }

    /** The sizes whose sum is limited. */
    public List<Quantity> summedSizes() {
        return summedSizes.stream().filter(size -> !termCounts.contains(size)).toList();
    }

    /** The numbers of terms in those sums. */
    public List<Quantity> termCounts() {
        return List.copyOf(termCounts);
    }

    public Role of(Quantity quantity) {
        return roles.getOrDefault(quantity, quantity.isLength() ? Role.SIZE : Role.VALUE);
    }

    public boolean has(Role role) {
        return roles.containsValue(role);
    }

    private void mark(Expr expression, Role role) {
        expression.refs().forEach(ref -> roles.put(ref.quantity(), role));
    }

    private void findSizes(Condition.Comparison comparison) {
        if (hasLength(comparison.left()) && comparison.relation() != Relation.NOT_EQUAL) {
            mark(comparison.right(), Role.SIZE);
        }
        if (hasLength(comparison.right()) && comparison.relation() == Relation.EQUAL) {
            mark(comparison.left(), Role.SIZE);
        }
    }

    private static boolean hasLength(Expr side) {
        return side.refs().anyMatch(ref -> ref.quantity().isLength());
    }

    private void findLimitsAndEnds(Condition.Comparison comparison) {
        if (!comparison.relation().isAscending()
                || !(comparison.left() instanceof Expr.Ref low)
                || of(low.quantity()).isSize()) {
            return;
        }
        Stream<Expr.Ref> bounds = comparison.right().refs();
        for (Expr.Ref high : bounds.filter(ref -> !of(ref.quantity()).isSize()).toList()) {
            boolean limitsMany = low.quantity().isPerElement() || low.variable().scope != high.variable().scope;
            if (!high.quantity().isPerElement() && limitsMany) {
                roles.put(high.quantity(), Role.LIMIT);
            } else if (high.equals(comparison.right()) && high.variable() != low.variable()) {
                roles.putIfAbsent(low.quantity(), Role.LOWER_END);
                roles.putIfAbsent(high.quantity(), Role.UPPER_END);
            }
        }
    }
}
