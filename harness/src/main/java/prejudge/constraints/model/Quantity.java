package prejudge.constraints.model;

import org.jspecify.annotations.Nullable;

/** A number about a variable: its value, the length of its string, or the length of its list. */
public record Quantity(Variable variable, Kind kind) {
    public static final int PER_VARIABLE = 3;

    public enum Kind {
        VALUE,
        CHARS,
        LENGTH
    }

    /** Different for each quantity of a model, and counted from 0. */
    public int id() {
        return PER_VARIABLE * variable.id + kind.ordinal();
    }

    @Override
    public int hashCode() {
        return id();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quantity quantity && variable == quantity.variable && kind == quantity.kind;
    }

    /** Whether each element has its own. */
    public boolean isPerElement() {
        return kind != Kind.LENGTH && variable.isList();
    }

    public boolean isLength() {
        return kind != Kind.VALUE;
    }

    /** A column has its length whichever options its rows have. */
    public boolean isColumnLength() {
        return kind == Kind.LENGTH && variable.shape == Variable.Shape.COLUMN;
    }

    public Type type() {
        return isLength() ? Type.INT : variable.type;
    }

    @Override
    public String toString() {
        String subject =
                isPerElement() && variable.shape == Variable.Shape.ARRAY ? variable.name + "[i]" : variable.name;
        return isLength() ? subject + ".length" : subject;
    }
}
