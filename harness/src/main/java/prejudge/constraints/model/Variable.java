package prejudge.constraints.model;

/** A named value of the input, or a list of them. It is complete when parsing has ended, and does not change after that. */
public final class Variable {
    public final String name;
    public final Scope scope;
    public final SourceLine declaration;
    public final Shape shape;
    public final int id;
    public Type type;

    /** What each of its strings must match. */
    public TextPattern pattern = TextPattern.ANY;

    /** The values that its Java type can hold. */
    public Interval typeRange = Interval.LONG;

    public final Quantity value;
    public final Quantity chars;
    public final Quantity length;

    public enum Type {
        INTEGER,
        REAL,
        STRING,
        CHAR
    }

    public enum Shape {
        SINGLE,
        ARRAY,
        /** A single value in a {@code repeat}, which gives one element for each repetition. It needs no index. */
        COLUMN
    }

    /** Something about a variable that the generator chooses: its value, the length of its string, or of its list. */
    public record Quantity(Variable variable, Kind kind, int id) {
        public enum Kind {
            VALUE,
            CHARS,
            LENGTH
        }

        /** Whether each element has its own. */
        public boolean isPerElement() {
            return kind != Kind.LENGTH && variable.isList();
        }

        /** The number of decimal places that a generated value has. */
        public int scale() {
            return kind == Kind.VALUE && variable.type == Type.REAL ? 6 : 0;
        }

        @Override
        public String toString() {
            String subject = isPerElement() && variable.shape == Shape.ARRAY ? variable.name + "[i]" : variable.name;
            return kind == Kind.VALUE ? subject : subject + ".length";
        }
    }

    public Variable(String name, Scope scope, SourceLine declaration, Shape shape, Type type, int id) {
        this.name = name;
        this.scope = scope;
        this.declaration = declaration;
        this.shape = shape;
        this.type = type;
        this.id = id;
        value = new Quantity(this, Quantity.Kind.VALUE, 3 * id);
        chars = new Quantity(this, Quantity.Kind.CHARS, 3 * id + 1);
        length = new Quantity(this, Quantity.Kind.LENGTH, 3 * id + 2);
    }

    /** Whether it is an array of numbers that is alone in its repeat. */
    public boolean isMatrixRow() {
        return shape == Shape.ARRAY && !isText() && scope.parent != null && scope.variables.size() == 1;
    }

    public boolean isList() {
        return shape != Shape.SINGLE;
    }

    public boolean isText() {
        return type == Type.STRING || type == Type.CHAR;
    }

    /** The number that is chosen for each element: its value, or its length if it is a string. */
    public Quantity element() {
        return isText() ? chars : value;
    }

    public String nameAt(int index) {
        return isList() ? name + "[" + index + "]" : name;
    }
}
