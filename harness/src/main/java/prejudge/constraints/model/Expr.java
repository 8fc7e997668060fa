package prejudge.constraints.model;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Operator;

/** A number in a rule. */
public sealed interface Expr {
    Expr ZERO = of(0);
    Expr ONE = of(1);

    static Expr of(long value) {
        return new Constant(BigDecimal.valueOf(value));
    }

    /** Computes the result at once if both sides are constant. */
    static Expr of(Expr left, Operator operator, Expr right) {
        return left instanceof Constant a && right instanceof Constant b
                ? new Constant(operator.apply(a.value(), b.value()))
                : new Binary(left, operator, right);
    }

    /** The quantity of a single value, or of element {@code i} of a list. */
    static Ref of(Quantity quantity) {
        return new Ref(quantity, quantity.isPerElement(), 0, null);
    }

    /** Its value when the index {@code i} is {@code index}. It may throw an {@link ArithmeticException}. */
    BigDecimal value(Values values, int index);

    /** The same value, computed much more quickly, or else {@link Operator#NO_LONG}. */
    default long asLong(Values values, int index) {
        return Operator.NO_LONG;
    }

    default boolean isInteger() {
        return true;
    }

    <R> R accept(Visitor<R> visitor);

    /** A result for each kind of expression. */
    interface Visitor<R> {
        R constant(Constant constant);

        R index();

        R repetition(Repetition repetition);

        R ref(Ref ref);

        R count(Count count);

        R sum(Sum sum);

        R indicator(Indicator indicator);

        R unary(Unary unary);

        R binary(Binary binary);
    }

    /** This expression and those inside it, but not those inside a sum. */
    default Stream<Expr> parts() {
        return Stream.of(this);
    }

    /** The same with those inside a sum. */
    default Stream<Expr> allParts() {
        return parts().flatMap(part -> part instanceof Sum sum
                ? Stream.concat(Stream.of(sum), sum.term().allParts())
                : Stream.of(part));
    }

    default Stream<Ref> refs() {
        return parts().filter(Ref.class::isInstance).map(Ref.class::cast);
    }

    default boolean usesIndex() {
        return parts().anyMatch(part -> part instanceof Index || (part instanceof Ref ref && ref.indexed()));
    }

    /** An expression as a {@code core} plus a constant. The core of a constant is zero. */
    record Shifted(Expr core, BigDecimal shift) {}

    default Shifted shifted() {
        return new Shifted(this, BigDecimal.ZERO);
    }

    default Expr plus(long amount) {
        Shifted own = shifted();
        BigDecimal shift = own.shift().add(BigDecimal.valueOf(amount));
        return shift.signum() == 0 ? own.core() : of(own.core(), Operator.PLUS, new Constant(shift));
    }

    /** This minus the other, if that is the same for all inputs because they differ only by a constant. */
    default Optional<BigDecimal> minus(Expr other) {
        boolean sameCore = shifted().core().equals(other.shifted().core());
        return sameCore ? Optional.of(shifted().shift().subtract(other.shifted().shift())) : Optional.empty();
    }

    record Constant(BigDecimal value, long asLong) implements Expr {
        public Constant(BigDecimal value) {
            this(value, value.scale() <= 0 && Interval.LONG.contains(value) ? value.longValue() : Operator.NO_LONG);
        }

        @Override
        public long asLong(Values values, int index) {
            return asLong;
        }

        @Override
        public BigDecimal value(Values values, int index) {
            return value;
        }

        @Override
        public boolean isInteger() {
            return value.scale() <= 0;
        }

        @Override
        public Shifted shifted() {
            return new Shifted(ZERO, value);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }
    }

    /** The index {@code i} itself. */
    record Index() implements Expr {
        @Override
        public long asLong(Values values, int index) {
            return index;
        }

        @Override
        public BigDecimal value(Values values, int index) {
            return BigDecimal.valueOf(index);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.index();
        }
    }

    /** The index of the current repetition of a scope, such as the row of a matrix. */
    record Repetition(Scope scope) implements Expr {
        @Override
        public BigDecimal value(Values values, int index) {
            return BigDecimal.valueOf(asLong(values, index));
        }

        @Override
        public long asLong(Values values, int index) {
            return values.repetition(scope) + (long) scope.extent.firstIndex();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.repetition(this);
        }
    }

    /** A quantity. The index of an element is {@code offset}, plus {@code i} if it is {@code indexed}, plus {@code start}. */
    record Ref(
            Quantity quantity,
            boolean indexed,
            int offset,
            @Nullable Expr start) implements Expr {
        public Variable variable() {
            return quantity.variable();
        }

        public int position(Values values, int index) {
            if (!quantity.isPerElement()) {
                return 0;
            }
            int position = offset - variable().extent.firstIndex() + (indexed ? index : 0);
            return start == null ? position : (int) (start.value(values, index).doubleValue() + position);
        }

        public boolean exists(Values values, int index) {
            int position = position(values, index);
            boolean isInList = !quantity.isPerElement() || (position >= 0 && position < values.length(variable()));
            return isInList && (quantity.isColumnLength() || values.isPresent(variable(), position));
        }

        public static boolean allExist(List<Ref> refs, Values values, int index) {
            for (int at = 0; at < refs.size(); at++) {
                if (!refs.get(at).exists(values, index)) {
                    return false;
                }
            }
            return true;
        }

        /** Whether a rule about it is a rule about every element. */
        public boolean isGeneral() {
            return !quantity.isPerElement() || (indexed && offset == 0);
        }

        @Override
        public BigDecimal value(Values values, int index) {
            return quantity.isLength()
                    ? BigDecimal.valueOf(asLong(values, index))
                    : values.number(variable(), position(values, index));
        }

        @Override
        public long asLong(Values values, int index) {
            return switch (quantity.kind()) {
                case VALUE ->
                    variable().type.isInteger()
                            ? values.integer(variable(), position(values, index))
                            : Operator.NO_LONG;
                case CHARS -> values.text(variable(), position(values, index)).length();
                case LENGTH -> values.length(variable());
            };
        }

        @Override
        public boolean isInteger() {
            return quantity.type().isInteger();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.ref(this);
        }

        /** The lists whose elements these references name with the index {@code i}. */
        public static Stream<Variable> indexedLists(Stream<Ref> refs) {
            return refs.filter(Ref::indexed).map(Ref::variable);
        }
    }

    /** How often a character occurs in a string, or in all the strings of a list. */
    record Count(Variable variable, char letter) implements Expr {
        @Override
        public BigDecimal value(Values values, int index) {
            return BigDecimal.valueOf(IntStream.range(0, values.length(variable))
                    .mapToLong(row -> values.text(variable, row)
                            .chars()
                            .filter(c -> c == letter)
                            .count())
                    .sum());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.count(this);
        }
    }

    /** A sum over the elements of {@code list}, or if that is null, over the repetitions of {@code scope}. */
    record Sum(Expr term, Scope scope, @Nullable Variable list, boolean mayLackTerms) implements Expr {
        /** A term is left out where an option of a choice is not chosen. */
        public Sum(Expr term, Scope scope, @Nullable Variable list) {
            this(term, scope, list, term.refs().anyMatch(ref -> ref.variable().presence != null));
        }
        /** The scope in which the sum has one value. */
        public Scope owner() {
            return list == null ? requireNonNull(scope.parent) : scope;
        }

        /** A sum is a key for each of its terms, and the default hash would visit the whole term. */
        @Override
        public int hashCode() {
            return list == null ? scope.id : -1 - list.id;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return this == other
                    || (other instanceof Sum sum && scope == sum.scope && list == sum.list && term.equals(sum.term));
        }

        public Expr count() {
            return list == null ? scope.extent.count() : of(list.length);
        }

        @Override
        public BigDecimal value(Values values, int index) {
            return values.total(this);
        }

        @Override
        public boolean isInteger() {
            return term.isInteger();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.sum(this);
        }
    }

    /** 1 if the condition holds, and else 0. */
    record Indicator(Condition condition) implements Expr {
        @Override
        public BigDecimal value(Values values, int index) {
            return condition.holds(values, index) ? BigDecimal.ONE : BigDecimal.ZERO;
        }

        @Override
        public Stream<Expr> parts() {
            return Stream.concat(Stream.of(this), condition.sides().flatMap(Expr::parts));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.indicator(this);
        }
    }

    record Unary(UnaryOperation function, Expr argument) implements Expr {
        @Override
        public BigDecimal value(Values values, int index) {
            return function.apply(argument.value(values, index));
        }

        @Override
        public long asLong(Values values, int index) {
            return function.applyAsLong(argument.asLong(values, index));
        }

        @Override
        public boolean isInteger() {
            return function == UnaryOperation.ABS ? argument.isInteger() : function != UnaryOperation.SQRT;
        }

        @Override
        public Stream<Expr> parts() {
            return Stream.concat(Stream.of(this), argument.parts());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.unary(this);
        }
    }

    record Binary(Expr left, Operator operator, Expr right) implements Expr {
        @Override
        public BigDecimal value(Values values, int index) {
            return operator.apply(left.value(values, index), right.value(values, index));
        }

        @Override
        public long asLong(Values values, int index) {
            return operator.applyAsLong(left.asLong(values, index), right.asLong(values, index));
        }

        @Override
        public boolean isInteger() {
            return operator != Operator.DIVIDE && operator != Operator.POWER && left.isInteger() && right.isInteger();
        }

        @Override
        public Shifted shifted() {
            if ((operator == Operator.PLUS || operator == Operator.MINUS) && right instanceof Constant amount) {
                Shifted inner = left.shifted();
                return new Shifted(inner.core(), operator.apply(inner.shift(), amount.value()));
            }
            return Expr.super.shifted();
        }

        @Override
        public Stream<Expr> parts() {
            return Stream.concat(Stream.of(this), Stream.concat(left.parts(), right.parts()));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.binary(this);
        }
    }
}
