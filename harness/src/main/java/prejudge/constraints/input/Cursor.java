package prejudge.constraints.input;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;

/** A place in an input: one repetition of a scope, and of each scope around it. It gives the values that rules see there. */
final class Cursor implements Values {
    private final Part part;
    private final @Nullable Cursor outer;
    private final int position;

    /** The columns that have been looked up, by the id of their variable. */
    private final @Nullable Column[] columns;

    private final Map<Expr.Sum, BigDecimal> totals = new IdentityHashMap<>(0);

    /** The indexes from {@code from} to before {@code to}. */
    record Indexes(int from, int to) {}

    /** At the whole input. */
    Cursor(Model model, Part root) {
        this(root, null, 0, model.variables().size());
    }

    Cursor(Part part, Cursor outer, int position) {
        this(part, outer, position, outer.columns.length);
    }

    private Cursor(Part part, @Nullable Cursor outer, int position, int variables) {
        columns = new Column[variables];
        this.part = part;
        this.outer = outer;
        this.position = position;
    }

    private Cursor at(Scope scope) {
        return part.scope() == scope ? this : requireNonNull(outer).at(scope);
    }

    Column column(Variable variable) {
        Column column = columns[variable.id];
        if (column == null) {
            column = at(variable.scope).part.column(variable);
            columns[variable.id] = column;
        }
        return column;
    }

    /** This repetition, and all the others of the same repeat. */
    List<Part> siblings() {
        return requireNonNull(outer).part.repetitionsOf(part.scope());
    }

    /** The indexes at which all the elements with an index are inside their lists. With no such element, any one index. */
    Indexes indexes(List<Expr.Ref> refs) {
        int from = Integer.MIN_VALUE;
        int to = Integer.MAX_VALUE;
        for (Expr.Ref ref : refs) {
            if (ref.indexed()) {
                int first = ref.variable().extent.firstIndex() - ref.offset();
                from = Math.max(from, first);
                to = Math.min(to, first + length(ref.variable()));
            }
        }
        return to == Integer.MAX_VALUE ? new Indexes(0, 1) : new Indexes(from, to);
    }

    @Override
    public int length(Variable variable) {
        return column(variable).size();
    }

    @Override
    public BigDecimal number(Variable variable, int at) {
        return column(variable).number(at);
    }

    @Override
    public long integer(Variable variable, int at) {
        return column(variable).steps(at);
    }

    @Override
    public String text(Variable variable, int at) {
        return column(variable).text(at);
    }

    @Override
    public int repetition(Scope scope) {
        return at(scope).position;
    }

    @Override
    public BigDecimal total(Expr.Sum sum) {
        Cursor owner = at(sum.owner());
        BigDecimal total = owner.totals.get(sum);
        if (total == null) {
            total = owner.addUp(sum);
            owner.totals.put(sum, total);
        }
        return total;
    }

    private BigDecimal addUp(Expr.Sum sum) {
        List<Expr.Ref> refs = sum.term().refs().toList();
        if (sum.list() != null) {
            Indexes indexes = indexes(refs);
            return IntStream.range(indexes.from(), indexes.to())
                    .mapToObj(index -> term(sum, refs, index))
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
        }
        List<Part> parts = part.repetitionsOf(sum.scope());
        return IntStream.range(0, parts.size())
                .mapToObj(at -> new Cursor(parts.get(at), this, at).term(sum, refs, 0))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private BigDecimal term(Expr.Sum sum, List<Expr.Ref> refs, int index) {
        return Expr.Ref.allExist(refs, this, index) ? sum.term().value(this, index) : BigDecimal.ZERO;
    }
}
