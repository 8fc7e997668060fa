package prejudge.constraints.model;

import static java.util.Objects.requireNonNullElse;

import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.SourceLine;

/** A named value of the input, or a list of them. */
public final class Variable {
    public final int id;
    public final String name;
    public final SourceLine declaration;
    public final Scope scope;
    public final Shape shape;
    public final Type type;
    public final Extent extent;

    /** Null unless it is in only some options of a {@code one of}. */
    public final @Nullable Presence presence;

    public final Quantity value;
    public final Quantity chars;
    public final Quantity length;

    public enum Shape {
        SINGLE,
        ARRAY,
        /** A single value in a {@code repeat}, which gives one element for each repetition. It needs no index. */
        COLUMN
    }

    /** Where a variable stands. {@code count} is null for a parameter that is an array, because nothing sets its length. */
    public record Place(
            Scope scope,
            Shape shape,
            @Nullable Expr count,
            int firstIndex,
            @Nullable Presence presence) {}

    /** A variable exists only where {@code kind} is one of the {@code options}. */
    public record Presence(Variable kind, BitSet options) {
        public Presence(Variable kind, Set<Integer> options) {
            this(kind, new BitSet());
            options.forEach(this.options::set);
        }

        public boolean has(int option) {
            return option >= 0 && options.get(option);
        }

        public boolean includes(Presence other) {
            return kind == other.kind && other.options.stream().allMatch(this::has);
        }
    }

    public Variable(int id, String name, SourceLine declaration, Type type, Place place) {
        this.id = id;
        this.name = name;
        this.declaration = declaration;
        this.type = type;
        scope = place.scope();
        shape = place.shape();
        presence = place.presence();
        value = new Quantity(this, Quantity.Kind.VALUE);
        chars = new Quantity(this, Quantity.Kind.CHARS);
        length = new Quantity(this, Quantity.Kind.LENGTH);
        extent = new Extent(requireNonNullElse(place.count(), Expr.of(length)), place.firstIndex());
    }

    public boolean isList() {
        return shape != Shape.SINGLE;
    }

    /** Whether it is a list whose length no count gives, as a parameter of a method may be. */
    public boolean hasFreeLength() {
        return extent.count().equals(Expr.of(length));
    }

    public boolean isText() {
        return type.isText();
    }

    /** The number that is chosen for each element: its value, or its length if it is a string. */
    public Quantity element() {
        return isText() ? chars : value;
    }

    public String nameAt(int position) {
        return isList() ? name + "[" + (position + extent.firstIndex()) + "]" : name;
    }
}
