package prejudge.constraints.model;

import java.math.BigDecimal;

/** The values that an expression is computed with: those of one repetition of each scope. Positions count from 0. */
public interface Values {
    int length(Variable variable);

    BigDecimal number(Variable variable, int position);

    /** The same for a variable of an integer type. */
    default long integer(Variable variable, int position) {
        return number(variable, position).longValue();
    }

    String text(Variable variable, int position);

    BigDecimal total(Expr.Sum sum);

    /** The position of the current repetition of this scope. */
    int repetition(Scope scope);

    /** False if the element belongs to an option of a {@code one of} that was not chosen. */
    default boolean isPresent(Variable variable, int position) {
        Variable.Presence presence = variable.presence;
        if (presence == null) {
            return true;
        }
        return presence.has((int) integer(presence.kind(), presence.kind().isList() ? position : 0));
    }
}
