package prejudge.constraints.parse;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prejudge.constraints.formula.Claim;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.Property;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;

/** Turns a claim about numbers into a condition. */
record ConditionBinder(Names names, ExprBinder binder) {
    static boolean isAboutNumbers(Property property) {
        return property == Property.Word.PRIME
                || (property instanceof Property.OneOf set
                        && set.values().stream().noneMatch(Formula.Text.class::isInstance));
    }

    Condition bind(Claim claim) {
        if (claim instanceof Claim.All all) {
            return allOf(all.claims().stream().map(this::bind));
        } else if (claim instanceof Claim.Any any) {
            return new Condition.Any(any.claims().stream().map(this::bind).toList());
        } else if (claim instanceof Claim.Conditional conditional) {
            return new Condition.Any(List.of(bind(conditional.condition()).negated(), bind(conditional.result())));
        } else if (claim instanceof Claim.Chain chain) {
            return allOf(new Ellipses(names).pairs(chain).stream().map(this::comparison));
        }
        Claim.Described described = (Claim.Described) claim;
        return allOf(described.subjects().stream().map(subject -> bind(subject, described.property())));
    }

    private Condition bind(Formula subject, Property property) {
        if (!isAboutNumbers(property)) {
            throw names.error(
                    subject.at(),
                    "'or', 'if' and 'count' can have only rules about numbers; for strings, use a regular expression");
        }
        if (property instanceof Property.OneOf set) {
            return new Condition.Any(set.values().stream()
                    .map(value -> comparison(new Pair(subject, Relation.EQUAL, value)))
                    .toList());
        }
        return new Condition.Prime(binder.bind(subject), true);
    }

    private static Condition allOf(Stream<Condition> conditions) {
        List<Condition> all = conditions.toList();
        return all.size() == 1 ? all.get(0) : new Condition.All(all);
    }

    private Condition comparison(Pair pair) {
        if (pair.left() instanceof Formula.Tuple left && pair.right() instanceof Formula.Tuple right) {
            return tuples(left, pair.relation(), right);
        }
        Condition comparison =
                Condition.Comparison.of(binder.bind(pair.left()), pair.relation(), binder.bind(pair.right()));
        boolean isAboutIntegers = comparison
                .sides()
                .flatMap(Expr::allParts)
                .noneMatch(part -> part instanceof Expr.Ref ref && !ref.isInteger());
        for (Formula side : pair.sides()) {
            if (isAboutIntegers && side instanceof Formula.Numeral number && number.mayBeThousands()) {
                throw names.error(
                        side.at(),
                        "the dot in " + number.written()
                                + " may be a decimal point or may separate thousands; write "
                                + number.written().replace(".", "") + ", or " + number.written()
                                + "0 for a real number");
            }
        }
        return comparison;
    }

    /** Two tuples are equal if all their items are equal. */
    private Condition tuples(Formula.Tuple left, Relation relation, Formula.Tuple right) {
        if (left.items().size() != right.items().size() || relation.isAscending() || relation.isDescending()) {
            throw names.error(left.at(), "expected two tuples of the same size, with == or != between them");
        }
        Condition equal = allOf(IntStream.range(0, left.items().size())
                .mapToObj(at -> comparison(new Pair(
                        left.items().get(at), Relation.EQUAL, right.items().get(at)))));
        return relation == Relation.EQUAL ? equal : equal.negated();
    }
}
