package prejudge.constraints.input;

import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Rule;

/** Finds the first index at which a condition on numbers is broken, in one repetition of its scope. */
record ConditionScan(Rule.Holds rule, Cursor values) {
    OptionalInt firstBroken() {
        Cursor.Indexes indexes = values.indexes(rule.refs());
        IntPredicate holds = indexes.to() - indexes.from() > 1 ? quickTest() : this::holds;
        for (int index = indexes.from(); index < indexes.to(); index++) {
            if (!holds.test(index) && Expr.Ref.allExist(rule.refs(), values, index)) {
                return OptionalInt.of(index);
            }
        }
        return OptionalInt.empty();
    }

    /** Most rules compare an integer element with a bound or another element. Their columns and bounds are looked up only once. */
    private IntPredicate quickTest() {
        if (rule.condition() instanceof Condition.Comparison comparison) {
            IntToLongFunction left = primitive(comparison.left());
            IntToLongFunction right = primitive(comparison.right());
            if (left != null && right != null) {
                Relation relation = comparison.relation();
                return index -> relation.holds(Long.compare(left.applyAsLong(index), right.applyAsLong(index)));
            }
        }
        return this::holds;
    }

    private boolean holds(int index) {
        return Expr.Ref.allExist(rule.refs(), values, index) && rule.condition().holds(values, index);
    }

    /** The value of a side at each index. Null unless it is the index, an integer element or one integer for all indexes. */
    private @Nullable IntToLongFunction primitive(Expr side) {
        if (side instanceof Expr.Index) {
            return index -> index;
        }
        if (side instanceof Expr.Ref ref
                && ref.indexed()
                && ref.isInteger()
                && !ref.quantity().isLength()) {
            Column column = values.column(ref.variable());
            int shift = ref.position(values, 0);
            return index -> column.steps(index + shift);
        }
        Expr core = side.shifted().core();
        boolean isSingle = core instanceof Expr.Constant
                || (core instanceof Expr.Ref ref && !ref.quantity().isPerElement());
        long value = isSingle ? side.asLong(values, 0) : Operator.NO_LONG;
        return value == Operator.NO_LONG ? null : index -> value;
    }
}
