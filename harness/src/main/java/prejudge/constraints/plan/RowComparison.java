package prejudge.constraints.plan;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Domain;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Variable;

/**
 * A rule that compares an integer element with its index or with another element of its row, like {@code l[i] <= r[i]}.
 * Such rules are common and apply to every row, so they are met without the much slower interval arithmetic.
 *
 * @param other null for the index
 */
public record RowComparison(
        Rule.Holds rule,
        Variable own,
        Relation relation,
        @Nullable Variable other) {
    /** Null if the rule is not of this kind. */
    static @Nullable RowComparison of(Rule.Holds rule, Expr.Ref own, Dimensions dimensions) {
        if (!(rule.condition() instanceof Condition.Comparison comparison) || !isPlain(own)) {
            return null;
        }
        boolean isLeft = comparison.left().equals(own);
        if (isLeft == comparison.right().equals(own)) {
            return null;
        }
        Expr side = isLeft ? comparison.right() : comparison.left();
        Relation relation =
                isLeft ? comparison.relation() : comparison.relation().reversed();
        if (side instanceof Expr.Index) {
            return new RowComparison(rule, own.variable(), relation, null);
        }
        if (side instanceof Expr.Ref other
                && isPlain(other)
                && dimensions.areParallel(own.variable(), other.variable())
                && own.variable().scope == other.variable().scope
                && (relation == Relation.NOT_EQUAL
                        || Objects.equals(own.variable().presence, other.variable().presence))) {
            return new RowComparison(rule, own.variable(), relation, other.variable());
        }
        return null;
    }

    private static boolean isPlain(Expr.Ref ref) {
        return ref.indexed()
                && ref.isGeneral()
                && ref.isInteger()
                && !ref.quantity().isLength();
    }

    /** Null if no value is left. While the other element is not set, the ranges of the two lists leave room for it. */
    public @Nullable Domain narrow(Domain domain, Draft draft, int position) {
        if (other == null) {
            return domain.where(relation, (long) position + own.extent.firstIndex());
        }
        return draft.isSet(other, position) && draft.isPresent(other, position)
                ? domain.where(relation, draft.elements(other).steps(position))
                : domain;
    }
}
