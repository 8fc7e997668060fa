package prejudge.constraints.generate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Variable;
import prejudge.constraints.plan.Plan;

/**
 * Lists of one scope that depend on each other, and so are filled together, one row at a time.
 *
 * @param sums the sums over these lists
 * @param distinct the rules that a whole row can break; a single list of distinct numbers needs none
 */
record ListGroup(List<Variable> lists, List<Expr.Sum> sums, List<Rule.Distinct> distinct) {
    /** The groups of a scope, in the order of their first lists. */
    static List<ListGroup> of(Plan plan, Scope scope) {
        List<Variable> lists =
                plan.model.variablesOf(scope).stream().filter(Variable::isList).toList();
        List<List<Variable>> links = new ArrayList<>();
        plan.rules.conditions().forEach(rule -> links.add(elementsOf(rule.refs().stream())));
        plan.sums.forEach(sum -> links.add(elementsOf(sum.term().refs())));
        plan.rules.distinct().forEach(rule -> links.add(rule.variables()));
        // If a row breaks a rule, its kind is chosen again. A number with only bounds breaks none.
        lists.stream()
                .filter(list -> list.presence != null && (list.isText() || !isFree(plan, list)))
                .forEach(list ->
                        links.add(List.of(list, requireNonNull(list.presence).kind())));
        List<ListGroup> groups = new ArrayList<>();
        Set<Variable> placed = new HashSet<>();
        for (Variable first : lists) {
            Set<Variable> group = new HashSet<>(List.of(first));
            for (int size = 0; size < group.size() && !placed.contains(first); ) {
                size = group.size();
                links.stream()
                        .filter(link -> !Collections.disjoint(link, group))
                        .forEach(link -> link.stream().filter(lists::contains).forEach(group::add));
            }
            if (placed.addAll(group)) {
                groups.add(of(plan, lists.stream().filter(group::contains).toList()));
            }
        }
        return groups;
    }

    static ListGroup of(Plan plan, List<Variable> lists) {
        List<Expr.Sum> sums = plan.sums.stream()
                .filter(sum -> sum.list() != null
                        && elementsOf(sum.term().refs()).stream()
                                .filter(list -> list.scope == sum.scope())
                                .allMatch(lists::contains))
                .toList();
        List<Rule.Distinct> distinct = plan.rules.distinct().stream()
                .filter(rule -> rule.items() != Rule.Distinct.Items.LETTERS)
                .filter(rule -> rule.variables().stream().anyMatch(lists::contains))
                .filter(rule ->
                        rule.variables().stream().filter(Variable::isList).allMatch(lists::contains))
                .filter(rule ->
                        rule.variables().size() > 1 || rule.variables().get(0).isText())
                .toList();
        return new ListGroup(lists, sums, distinct);
    }

    private static boolean isFree(Plan plan, Variable list) {
        return plan.occurrencesOf(list.value).isEmpty()
                && plan.rules.distinct().stream()
                        .noneMatch(rule -> rule.variables().contains(list))
                && requireNonNull(list.presence).kind().id < list.id;
    }

    private static List<Variable> elementsOf(Stream<Expr.Ref> refs) {
        return refs.filter(ref -> ref.quantity().isPerElement())
                .map(Expr.Ref::variable)
                .toList();
    }
}
