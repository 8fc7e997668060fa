package prejudge.constraints.parse;

import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Claim;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Extent;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Variable;

/**
 * The comparisons in a line that limit its index letters, such as {@code (2 <= i <= n)}.
 *
 * @param letters all the index letters of the line
 * @param isFirstIndexStated whether a line says where indexes start
 */
record IndexRange(Names names, Set<String> letters, boolean isFirstIndexStated, List<Pair> pairs) {
    /** How far a bound on an index reaches beyond a list. At 0 it is the list's own end, and below 0 it cuts the list. */
    private record Reach(
            Condition condition,
            boolean isUpper,
            long beyond,
            long beyondList,
            @Nullable Variable list) {}

    static IndexRange unlimited(Names names, Claim line, boolean isFirstIndexStated) {
        Set<String> letters = line.allFormulas().stream()
                .flatMap(Formula::parts)
                .flatMap(part -> names.find(part).stream())
                .flatMap(use -> use.indexes().stream().flatMap(Formula::parts))
                .flatMap(part -> names.letterOf(part).stream())
                .filter(letter -> !names.variables().containsKey(letter))
                .collect(toSet());
        return new IndexRange(names, letters, isFirstIndexStated, List.of());
    }

    /** Whether a claim is about index letters and single values only. */
    boolean isLimitedBy(Claim claim) {
        if (claim instanceof Claim.All all) {
            return all.claims().stream().allMatch(this::isLimitedBy);
        }
        List<Formula> parts = claim.formulas().stream().flatMap(Formula::parts).toList();
        boolean hasElement = parts.stream()
                .flatMap(part -> names.find(part).stream())
                .anyMatch(use -> !use.indexes().isEmpty() || use.variable().shape == Variable.Shape.COLUMN);
        return claim instanceof Claim.Chain
                && !hasElement
                && !lettersIn(claim.formulas()).isEmpty();
    }

    IndexRange and(Claim limit) {
        List<Pair> all = new ArrayList<>(pairs);
        limit.parts()
                .filter(Claim.Chain.class::isInstance)
                .forEach(chain -> all.addAll(new Ellipses(names).pairs((Claim.Chain) chain)));
        return new IndexRange(names, letters, isFirstIndexStated, all);
    }

    private List<String> lettersIn(List<Formula> formulas) {
        return formulas.stream()
                .flatMap(Formula::parts)
                .flatMap(part -> names.letterOf(part).stream())
                .filter(letters::contains)
                .toList();
    }

    /** The conditions under which a rule applies. A bound that leaves out no element is not among them. */
    List<Condition> conditions(ExprBinder binder, Rule.Holds rule) {
        List<Reach> reaches = new ArrayList<>();
        for (Pair pair : pairs) {
            List<String> used = lettersIn(pair.sides());
            if (used.isEmpty() || used.stream().anyMatch(binder.indexes()::has)) {
                if (!used.stream().allMatch(binder.indexes()::has)) {
                    throw names.error(
                            pair.left().at(),
                            "this limits an index that the comparison does not use; put each comparison on a line of its own");
                }
                reaches.add(reachOf(
                        Condition.Comparison.of(binder.bind(pair.left()), pair.relation(), binder.bind(pair.right())),
                        rule));
            }
        }
        boolean isTooFar = reaches.stream().anyMatch(reach -> reach.isUpper() && reach.beyond() > 0);
        if (isTooFar && countsFromOne(reaches, rule)) {
            return List.of();
        }
        for (Reach reach : reaches) {
            if (reach.list() != null && reach.beyondList() > 0) {
                throw names.error(
                        "the range of the index goes beyond the list, because " + names.indexAdvice(reach.list()));
            }
        }
        return reaches.stream()
                .filter(reach -> reach.beyond() < 0)
                .map(Reach::condition)
                .toList();
    }

    /** Whether it is the whole list as a statement counts it, and the meaning does not depend on where indexes start. */
    private boolean countsFromOne(List<Reach> reaches, Rule.Holds rule) {
        return !isFirstIndexStated
                && !rule.dependsOnFirstIndex()
                && reaches.stream().allMatch(reach -> reach.beyond() == (reach.isUpper() ? 1 : -1));
    }

    private Reach reachOf(Condition.Comparison limit, Rule.Holds rule) {
        boolean isUpper = isIndex(limit.left());
        Expr index = isUpper ? limit.left() : limit.right();
        int strict = limit.relation() == Relation.LESS ? 1 : 0;
        Expr bound = isUpper ? limit.right().plus(-strict) : limit.left().plus(strict);
        Reach widest = new Reach(limit, isUpper, Long.MIN_VALUE, Long.MIN_VALUE, null);
        for (Expr.Ref ref : limit.relation().isAscending() && isIndex(index) ? rule.refs() : List.<Expr.Ref>of()) {
            Extent extent = index instanceof Expr.Repetition row ? row.scope().extent : ref.variable().extent;
            Optional<BigDecimal> gap = isUpper
                    ? bound.minus(extent.lastIndex())
                    : Expr.of(extent.firstIndex()).minus(bound);
            if (gap.isPresent() && (ref.indexed() || index instanceof Expr.Repetition)) {
                int offset = index instanceof Expr.Index ? ref.offset() : 0;
                long beyond = gap.get().longValue() + (isUpper ? offset : -offset);
                if (beyond > widest.beyond()) {
                    long beyondList = Math.min(beyond, gap.get().longValue());
                    widest = new Reach(limit, isUpper, beyond, beyondList, ref.variable());
                }
            }
        }
        return widest;
    }

    private static boolean isIndex(Expr expression) {
        return expression instanceof Expr.Index || expression instanceof Expr.Repetition;
    }

    /** For a rule about all the elements of a list, or about all pairs of them. */
    void requireWhole(Variable list) {
        for (Pair pair : pairs) {
            boolean isBetweenIndexes = pair.sides().stream()
                    .allMatch(side ->
                            names.letterOf(side).filter(letters::contains).isPresent());
            if (!(isBetweenIndexes ? pair.relation() != Relation.EQUAL : leavesAll(pair, list))) {
                throw names.error(
                        pair.left().at(),
                        "this kind of rule is about the whole list; remove the range of the index, or start the line with ?");
            }
        }
    }

    private boolean leavesAll(Pair pair, Variable list) {
        if (pair.relation() == Relation.AT_MOST && pair.left() instanceof Formula.Numeral first) {
            return first.value().compareTo(BigDecimal.valueOf(Math.max(1, list.extent.firstIndex()))) <= 0;
        }
        Expr last = new ExprBinder(names, List.of()).bind(pair.right()).plus(pair.relation() == Relation.LESS ? -1 : 0);
        return pair.relation().isAscending()
                && last.minus(list.extent.lastIndex())
                        .filter(gap -> gap.signum() >= 0)
                        .isPresent();
    }
}
