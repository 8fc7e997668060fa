package prejudge.constraints.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Property;
import prejudge.constraints.formula.SourceLine;

/** One thing that a line of {@code constraints} requires. A line may give several rules. */
public sealed interface Rule {
    SourceLine line();

    /** The rule must hold in each repetition of this scope. */
    Scope scope();

    /** Whether it would mean something else if indexes started at another number. */
    default boolean dependsOnFirstIndex() {
        return false;
    }

    /** The same, but false if the indexes of its lists start at another number than 0. */
    default boolean countsFromZero() {
        return dependsOnFirstIndex();
    }

    <R> R accept(Visitor<R> visitor);

    /** A result for each kind of rule. */
    interface Visitor<R> {
        R holds(Holds rule);

        R matches(Matches rule);

        R decimals(Decimals rule);

        R distinct(Distinct rule);

        R sorted(Sorted rule);

        R allValues(AllValues rule);

        R symmetric(Symmetric rule);

        R letterAt(LetterAt rule);

        R graph(Graph rule);
    }

    /** A rule about one variable. */
    sealed interface OfVariable extends Rule {
        Variable variable();

        @Override
        default Scope scope() {
            return variable().scope;
        }
    }

    /** A condition that must hold for every index at which all its {@code refs} exist. */
    record Holds(SourceLine line, Scope scope, Condition condition, List<Expr.Ref> refs) implements Rule {
        public static Holds of(SourceLine line, Scope scope, Condition condition) {
            return new Holds(
                    line,
                    scope,
                    condition,
                    condition.sides().flatMap(Expr::refs).distinct().toList());
        }

        public Stream<Expr> parts() {
            return condition.sides().flatMap(Expr::parts);
        }

        public Stream<Expr> allParts() {
            return condition.sides().flatMap(Expr::allParts);
        }

        public <T extends Expr> Stream<T> allParts(Class<T> kind) {
            return allParts().filter(kind::isInstance).map(kind::cast);
        }

        @Override
        public boolean dependsOnFirstIndex() {
            boolean namesElement = refs.stream()
                    .anyMatch(ref -> ref.quantity().isPerElement()
                            && !ref.indexed()
                            && (ref.start() == null ? ref.offset() != 0 : !(ref.start() instanceof Expr.Repetition)));
            // The comparison i != j has the same meaning with any first index.
            return namesElement
                    || condition
                            .leaves()
                            .anyMatch(leaf -> leaf.sides()
                                            .flatMap(Expr::allParts)
                                            .filter(part ->
                                                    part instanceof Expr.Index || part instanceof Expr.Repetition)
                                            .count()
                                    == 1);
        }

        @Override
        public boolean countsFromZero() {
            return dependsOnFirstIndex()
                    && refs.stream()
                            .anyMatch(ref -> ref.quantity().isPerElement()
                                    && ref.variable().extent.firstIndex() == 0);
        }

        /** The condition, if it is a single comparison. */
        public Optional<Condition.Comparison> comparison() {
            return condition instanceof Condition.Comparison only ? Optional.of(only) : Optional.empty();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.holds(this);
        }
    }

    record Matches(SourceLine line, Variable variable, TextPattern pattern) implements OfVariable {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.matches(this);
        }
    }

    /** A real number has the digits after its point that its type says. */
    record Decimals(SourceLine line, Variable variable) implements OfVariable {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.decimals(this);
        }
    }

    /** No item occurs twice. With several variables, an item is one element from each. */
    record Distinct(SourceLine line, List<Variable> variables, Items items) implements Rule {
        public enum Items {
            ELEMENTS,
            /** The words of all the strings together. */
            WORDS,
            /** The strings of each row. */
            ROW,
            /** The characters of each string. */
            LETTERS
        }

        @Override
        public Scope scope() {
            return variables.get(0).scope;
        }

        /** Whether each item is a row of integers, for which {@link #keyAt} is much quicker than {@link #itemsAt}. */
        public boolean isAboutIntegers() {
            return items == Items.ELEMENTS && variables.stream().allMatch(variable -> variable.type.isInteger());
        }

        public boolean hasRowAt(Values values, int position) {
            for (int at = 0; at < variables.size(); at++) {
                if (position >= values.length(variables.get(at)) || !values.isPresent(variables.get(at), position)) {
                    return false;
                }
            }
            return true;
        }

        /** See {@link RowKeys}. */
        public long keyAt(Values values, int position) {
            long key = RowKeys.EMPTY;
            for (int at = 0; at < variables.size(); at++) {
                key = RowKeys.append(key, values.integer(variables.get(at), position));
            }
            return key;
        }

        /** The items that it finds at one position of its variables. Equal items are equal objects. */
        public List<Object> itemsAt(Values values, int position) {
            List<Object> found = new ArrayList<>();
            for (Variable variable : variables) {
                if (position < values.length(variable) && values.isPresent(variable, position)) {
                    found.add(
                            variable.isText()
                                    ? values.text(variable, position)
                                    : keyOf(values.number(variable, position)));
                }
            }
            return switch (items) {
                case ELEMENTS -> found.size() < variables.size() ? List.of() : List.of(keyOf(found));
                case ROW ->
                    found.stream().<Object>map(text -> position + " " + text).toList();
                case WORDS ->
                    found.stream()
                            .<Object>flatMap(text -> Stream.of(text.toString().split(" ")))
                            .filter(word -> !word.equals(""))
                            .toList();
                case LETTERS ->
                    found.stream()
                            .<Object>flatMap(text ->
                                    text.toString().chars().mapToObj(c -> (long) position << Character.SIZE | c))
                            .toList();
            };
        }

        private static Object keyOf(List<Object> row) {
            return row.size() == 1 ? row.get(0) : row.toString();
        }

        private static BigDecimal keyOf(BigDecimal number) {
            return number.scale() == 0
                    ? number
                    : new BigDecimal(number.stripTrailingZeros().toPlainString());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.distinct(this);
        }
    }

    record Sorted(SourceLine line, Variable variable, boolean descending) implements OfVariable {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.sorted(this);
        }
    }

    /** Each integer from {@code first} to {@code last} is an element. An earlier rule says that the list is long enough. */
    record AllValues(SourceLine line, Variable variable, Expr first, Expr last) implements OfVariable {
        /** The integers that these elements lack, in ascending order. */
        public LongStream missing(Values values, long[] elements) {
            long[] sorted = LongStream.of(elements).sorted().toArray();
            return LongStream.rangeClosed(
                            first.value(values, 0).longValue(),
                            last.value(values, 0).longValue())
                    .filter(value -> Arrays.binarySearch(sorted, value) < 0);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.allValues(this);
        }
    }

    /** The variable is a list of strings, or the row of a matrix of numbers. Other rules make it square. */
    record Symmetric(SourceLine line, Variable variable) implements OfVariable {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.symmetric(this);
        }
    }

    /** A character of a string or a grid is, or is not, {@code letter}. A row or a column is a position or {@link #EACH}. */
    record LetterAt(SourceLine line, Variable variable, int row, int column, char letter, boolean equal)
            implements OfVariable {
        public static final int EACH = -1;

        /** The cells, as pairs of a row and a column, that exist in strings of these lengths. */
        public List<int[]> cells(int rows, IntUnaryOperator lengthOf) {
            return IntStream.range(0, indexes(rows, lengthOf))
                    .mapToObj(i -> new int[] {resolve(row, i), resolve(column, i)})
                    .filter(cell -> cell[0] < rows && cell[1] < lengthOf.applyAsInt(cell[0]))
                    .toList();
        }

        @Override
        public boolean dependsOnFirstIndex() {
            return row > 0 || column > 0;
        }

        /** How many values the index {@code i} takes. */
        private int indexes(int rows, IntUnaryOperator lengthOf) {
            if (row == EACH) {
                return rows;
            }
            return column == EACH && row < rows ? lengthOf.applyAsInt(row) : 1;
        }

        private static int resolve(int place, int index) {
            return place == EACH ? index : place;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.letterAt(this);
        }
    }

    /**
     * Edge i goes from {@code from[i]} to {@code to[i]}. If {@code to} is null, {@code from} has the parents of the second
     * and later vertices. The vertices are numbered from {@code first}.
     */
    record Graph(
            SourceLine line,
            Variable from,
            @Nullable Variable to,
            Expr vertices,
            int first,
            Set<Property.GraphTrait> traits)
            implements Rule {
        public Graph {
            traits = traits.isEmpty() ? EnumSet.noneOf(Property.GraphTrait.class) : EnumSet.copyOf(traits);
        }

        public boolean is(Property.GraphTrait trait) {
            return traits.contains(trait);
        }

        public boolean allowsLoops() {
            return traits.stream().allMatch(trait -> trait == Property.GraphTrait.CONNECTED);
        }

        @Override
        public Scope scope() {
            return from.scope;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.graph(this);
        }
    }
}
