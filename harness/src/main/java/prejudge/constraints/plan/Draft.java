package prejudge.constraints.plan;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import prejudge.constraints.input.Column;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;

/** The values of an input while it is made. Those of a scope last for one repetition. */
public final class Draft implements Values {
    private final Column.Builder[] columns;
    private final int[] lengths;
    private final int[] repetitions;
    private final Map<Expr.Sum, BigDecimal> totals = new HashMap<>();

    public Draft(Model model) {
        columns = model.variables().stream()
                .map(each -> new Column.Builder(each.type, 0))
                .toArray(Column.Builder[]::new);
        lengths = new int[columns.length];
        repetitions = new int[model.scopes().size()];
    }

    /** Gives the variable a new list, none of whose elements is set yet. */
    public void allocate(Variable variable, int length) {
        columns[variable.id] = new Column.Builder(variable.type, length);
        lengths[variable.id] = length;
    }

    /** The elements that are set. They are set in order. */
    public Column.Builder elements(Variable variable) {
        return columns[variable.id];
    }

    boolean isSet(Variable variable, int position) {
        return position >= 0 && position < columns[variable.id].size();
    }

    public void startRepetition(Scope scope, int position) {
        repetitions[scope.id] = position;
    }

    public void addTerm(Expr.Sum sum, BigDecimal term) {
        totals.merge(sum, term, BigDecimal::add);
    }

    void resetTotal(Expr.Sum sum) {
        totals.remove(sum);
    }

    @Override
    public int length(Variable variable) {
        return lengths[variable.id];
    }

    @Override
    public BigDecimal number(Variable variable, int position) {
        return isSet(variable, position) ? columns[variable.id].number(position) : BigDecimal.ZERO;
    }

    @Override
    public long integer(Variable variable, int position) {
        return isSet(variable, position) ? columns[variable.id].steps(position) : 0;
    }

    @Override
    public String text(Variable variable, int position) {
        return isSet(variable, position) ? columns[variable.id].text(position) : "";
    }

    /** The sum of the terms that were added so far. */
    @Override
    public BigDecimal total(Expr.Sum sum) {
        return totals.getOrDefault(sum, BigDecimal.ZERO);
    }

    @Override
    public int repetition(Scope scope) {
        return repetitions[scope.id];
    }

    /** An element whose option is not chosen yet counts as absent. Its rules are applied when it is set. */
    @Override
    public boolean isPresent(Variable variable, int position) {
        Variable.Presence presence = variable.presence;
        if (presence == null) {
            return true;
        }
        int at = presence.kind().isList() ? position : 0;
        return isSet(presence.kind(), at) && presence.has((int) columns[presence.kind().id].steps(at));
    }
}
