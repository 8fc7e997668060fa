package prejudge.constraints.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that a line of {@code constraints} or {@code input} requires. A line may give several rules. */
public sealed interface Rule {
    SourceLine line();

    enum Relation {
        LESS,
        AT_MOST,
        EQUAL,
        NOT_EQUAL;

        public boolean holds(int order) {
            return switch (this) {
                case LESS -> order < 0;
                case AT_MOST -> order <= 0;
                case EQUAL -> order == 0;
                case NOT_EQUAL -> order != 0;
            };
        }
    }

    /**
     * It must hold for every index at which all its elements exist.
     *
     * @param refs the variables that it uses outside a sum
     * @param implied whether it only follows from another rule, and is there to help the generator
     */
    public record Comparison(
            SourceLine line, Expr left, Relation relation, Expr right, List<Expr.Ref> refs, boolean implied)
            implements Rule {
        public static Comparison stated(SourceLine line, Expr left, Relation relation, Expr right) {
            List<Expr.Ref> refs = Stream.concat(left.refs(), right.refs()).toList();
            return new Comparison(line, left, relation, right, refs, false);
        }

        public static Comparison implied(SourceLine line, Expr left, Relation relation, Expr right) {
            return new Comparison(
                    line,
                    left,
                    relation,
                    right,
                    stated(line, left, relation, right).refs(),
                    true);
        }

        public Stream<Expr> parts() {
            return Stream.concat(left.parts(), right.parts());
        }

        /** Whether a range alone cannot express it, so that a value must be tested. */
        public boolean needsTest() {
            return relation == Relation.NOT_EQUAL
                    || parts().anyMatch(part -> part instanceof Expr.Binary binary
                            && (binary.operator() == Expr.Operator.MODULO || binary.operator() == Expr.Operator.POWER));
        }

        public boolean holds(Values values, int index) {
            try {
                return relation.holds(left.value(values, index).compareTo(right.value(values, index)));
            } catch (ArithmeticException e) {
                return false;
            }
        }
    }

    record Matches(SourceLine line, Variable variable, TextPattern pattern) implements Rule {}

    /** {@code values} are sorted. */
    record OneOf(SourceLine line, Variable variable, List<BigDecimal> values) implements Rule {}

    /** No item occurs twice. With several variables, an item is one element from each. */
    record Distinct(SourceLine line, List<Variable> variables, Items items) implements Rule {
        public enum Items {
            ELEMENTS,
            /** The words of all the strings together. */
            WORDS,
            /** The characters of each string. */
            LETTERS
        }
    }

    record Sorted(SourceLine line, Variable variable, boolean descending) implements Rule {}

    record Symmetric(SourceLine line, Variable variable) implements Rule {}

    /** A character of a string or a grid is, or is not, {@code letter}. A row or a column may be {@link #INDEX}. */
    record LetterAt(SourceLine line, Variable variable, int row, int column, char letter, boolean equal)
            implements Rule {
        public static final int INDEX = -1;

        /** The cells, as pairs of a row and a column, that exist in strings of these lengths. */
        public List<int[]> cells(int rows, IntUnaryOperator lengthOf) {
            return IntStream.range(0, indexes(rows, lengthOf))
                    .mapToObj(i -> new int[] {resolve(row, i), resolve(column, i)})
                    .filter(cell -> cell[0] < rows && cell[1] < lengthOf.applyAsInt(cell[0]))
                    .toList();
        }

        /** How many values the index {@code i} takes. */
        private int indexes(int rows, IntUnaryOperator lengthOf) {
            if (row == INDEX) {
                return rows;
            }
            return column == INDEX && row < rows ? lengthOf.applyAsInt(row) : 1;
        }

        private static int resolve(int place, int index) {
            return place == INDEX ? index : place;
        }
    }

    /**
     * Edge i goes from {@code from[i]} to {@code to[i]}. If {@code to} is null, {@code from} has the parents of the second
     * and later vertices. The vertices are numbered from {@code first}. Only {@code acyclic} looks at the direction.
     */
    record Graph(
            SourceLine line,
            Variable from,
            @Nullable Variable to,
            Expr vertices,
            int first,
            boolean connected,
            boolean simple,
            boolean acyclic)
            implements Rule {}
}
