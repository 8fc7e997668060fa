package prejudge.constraints.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import prejudge.constraints.formula.Claim;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.Property;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;

/** Turns the claim of one line into rules. */
final class RuleBinder {
    private final Rules rules;
    private final Names names;
    private final Ellipses ellipses;
    private final boolean isFirstIndexStated;

    RuleBinder(Rules rules, boolean isFirstIndexStated) {
        this.rules = rules;
        this.isFirstIndexStated = isFirstIndexStated;
        names = rules.names();
        ellipses = new Ellipses(names);
    }

    void bind(Claim claim) {
        bind(claim, IndexRange.unlimited(names, claim, isFirstIndexStated));
    }

    private void bind(Claim claim, IndexRange range) {
        if (claim instanceof Claim.All all) {
            bindAll(all.claims(), range);
        } else if (claim instanceof Claim.Conditional conditional && range.isLimitedBy(conditional.condition())) {
            bind(conditional.result(), range.and(conditional.condition()));
        } else if (claim instanceof Claim.Chain chain) {
            ellipses.pairs(chain).forEach(pair -> bindPair(pair, range));
        } else if (claim instanceof Claim.Described described) {
            bindDescribed(ellipses.withoutDots(described.subjects()), described.property(), range);
        } else {
            bindCondition(claim, range);
        }
    }

    private void bindAll(List<Claim> claims, IndexRange outer) {
        IndexRange range = outer;
        for (Claim claim : claims) {
            range = outer.isLimitedBy(claim) ? range.and(claim) : range;
        }
        for (Claim claim : claims) {
            if (!outer.isLimitedBy(claim)) {
                bind(claim, range);
            }
        }
    }

    private void bindDescribed(List<Formula> subjects, Property property, IndexRange range) {
        if (!ConditionBinder.isAboutNumbers(property)) {
            new PropertyBinder(rules, range).bind(subjects, property);
            return;
        }
        subjects.forEach(subject -> bindCondition(new Claim.Described(List.of(subject), property), range));
    }

    private void bindPair(Pair pair, IndexRange range) {
        PropertyBinder properties = new PropertyBinder(rules, range);
        if (pair.right() instanceof Formula.Text text) {
            properties.bindText(pair.left(), pair.relation(), text);
        } else if (pair.left() instanceof Formula.Text text) {
            properties.bindText(pair.right(), pair.relation(), text);
        } else if (pair.relation() == Relation.NOT_EQUAL && isTwoElements(pair)) {
            List<Formula> lists =
                    itemsOf(pair.left()).stream().map(this::withoutLastIndex).toList();
            properties.bind(List.of(new Formula.Tuple(pair.left().at(), lists)), Property.Word.DISTINCT);
        } else if (pair.relation() == Relation.NOT_EQUAL
                && pair.sides().stream().allMatch(this::isText)) {
            properties.bindDifferentTexts(pair.sides());
        } else if (pair.relation() == Relation.EQUAL && isMirrored(pair)) {
            properties.bind(List.of(withoutLastIndex(pair.left())), Property.Word.SYMMETRIC);
        } else {
            bindCondition(Claim.Chain.of(pair.left(), pair.relation(), pair.right()), range);
        }
    }

    private boolean isText(Formula side) {
        return names.find(side).filter(use -> use.variable().isText()).isPresent();
    }

    private static List<Formula> itemsOf(Formula side) {
        return side instanceof Formula.Tuple tuple ? tuple.items() : List.of(side);
    }

    private Formula withoutLastIndex(Formula element) {
        Names.Use use = names.require(element);
        return new Formula.Name(
                use.at(),
                use.variable().name,
                use.indexes().subList(0, use.indexes().size() - 1));
    }

    /** Such as {@code a[i]} and {@code a[j]}, or {@code (x[i], y[i])} and {@code (x[j], y[j])}. */
    private boolean isTwoElements(Pair pair) {
        List<List<String>> left =
                itemsOf(pair.left()).stream().map(this::spelling).toList();
        List<List<String>> right =
                itemsOf(pair.right()).stream().map(this::spelling).toList();
        if (Stream.concat(left.stream(), right.stream()).anyMatch(item -> item.size() != 2)) {
            return false;
        }
        String one = left.get(0).get(1);
        String other = right.get(0).get(1);
        return !one.equals(other)
                && left.stream().allMatch(item -> item.get(1).equals(one))
                && right.equals(
                        left.stream().map(item -> List.of(item.get(0), other)).toList());
    }

    /** Such as {@code d[i][j]} and {@code d[j][i]}. */
    private boolean isMirrored(Pair pair) {
        List<String> left = spelling(pair.left());
        return left.size() == 3
                && !left.get(1).equals(left.get(2))
                && spelling(pair.right()).equals(List.of(left.get(0), left.get(2), left.get(1)));
    }

    /** The name and the index letters of an element. Empty for anything else. */
    private List<String> spelling(Formula formula) {
        Names.Use use = names.find(formula).orElse(null);
        if (use == null || names.lettersOf(use).size() < use.indexes().size()) {
            return List.of();
        }
        return Stream.concat(Stream.of(use.variable().name), names.lettersOf(use).stream())
                .toList();
    }

    private void bindCondition(Claim claim, IndexRange range) {
        ExprBinder binder = new ExprBinder(names, claim.allFormulas());
        Condition condition = new ConditionBinder(names, binder).bind(claim);
        List<Condition> limits = new ArrayList<>(binder.rowConditions());
        limits.addAll(range.conditions(binder, rules.ruleOf(condition)));
        if (!limits.isEmpty()) {
            rules.add(new Condition.Any(List.of(new Condition.All(limits).negated(), condition)));
        } else if (condition instanceof Condition.Comparison order && areNeighboursInOrder(order)) {
            Expr.Ref low = (Expr.Ref) order.left();
            Expr.Ref high = (Expr.Ref) order.right();
            rules.sorted(low.variable(), low.offset() > high.offset(), order.relation() == Relation.LESS);
        } else {
            rules.add(condition);
        }
    }

    /** Such as {@code a[i] < a[i+1]}. */
    private static boolean areNeighboursInOrder(Condition.Comparison order) {
        if (order.relation().isAscending()
                && order.left() instanceof Expr.Ref a
                && order.right() instanceof Expr.Ref b) {
            boolean isOneList =
                    a.quantity().equals(b.quantity()) && !a.quantity().isLength() && a.variable().presence == null;
            return isOneList && a.indexed() && b.indexed() && Math.abs(a.offset() - b.offset()) == 1;
        }
        return false;
    }
}
