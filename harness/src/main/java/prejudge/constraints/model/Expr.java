package prejudge.constraints.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A number in a constraint. The arithmetic is exact. */
public sealed interface Expr {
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
    static Ref of(Variable.Quantity quantity) {
        return new Ref(quantity, quantity.isPerElement(), 0);
    }

    /** Its value when the index {@code i} is {@code index}. */
    BigDecimal value(Values values, int index);

    /** This expression and those inside it, but not those inside a sum. */
    default Stream<Expr> parts() {
        return Stream.of(this);
    }

    default Stream<Ref> refs() {
        return parts().filter(Ref.class::isInstance).map(Ref.class::cast);
    }

    default boolean usesIndex() {
        return parts().anyMatch(part -> part instanceof Index || (part instanceof Ref ref && ref.indexed()));
    }

    record Constant(BigDecimal value) implements Expr {
        @Override
        public BigDecimal value(Values values, int index) {
            return value;
        }
    }

    /** The index {@code i} itself. It counts from 0. */
    record Index() implements Expr {
        @Override
        public BigDecimal value(Values values, int index) {
            return BigDecimal.valueOf(index);
        }
    }

    /** A quantity of element {@code i + offset} if it is {@code indexed}, or else of element {@code offset}. */
    record Ref(Variable.Quantity quantity, boolean indexed, int offset) implements Expr {
        public Variable variable() {
            return quantity.variable();
        }

        public int position(int index) {
            return indexed ? index + offset : offset;
        }

        /** Whether a rule about it is a rule about every element. */
        public boolean isGeneral() {
            return !quantity.isPerElement() || (indexed && offset == 0);
        }

        @Override
        public BigDecimal value(Values values, int index) {
            return values.get(quantity, position(index));
        }
    }

    /** How often a character occurs in a string, or in all the strings of a list. */
    record Count(Variable variable, char letter) implements Expr {
        @Override
        public BigDecimal value(Values values, int index) {
            return BigDecimal.valueOf(Stream.of(values.strings(variable))
                    .flatMapToInt(String::chars)
                    .filter(c -> c == letter)
                    .count());
        }
    }

    /** A sum over the elements of {@code list}, or if that is null, over the repetitions of {@code scope}. */
    record Sum(Expr term, Scope scope, @Nullable Variable list) implements Expr {
        /** The lists whose elements are in the term. */
        public List<Variable> lists() {
            return term.refs()
                    .filter(Ref::indexed)
                    .map(Ref::variable)
                    .distinct()
                    .toList();
        }

        /** The number of terms in a sum over lists, which is the length of the shortest list. */
        public int terms(Values values) {
            return lists().stream().mapToInt(values::length).min().orElse(0);
        }

        public Expr count() {
            return list == null ? scope.count : of(list.length);
        }

        @Override
        public BigDecimal value(Values values, int index) {
            return values.total(this);
        }
    }

    record Binary(Expr left, Operator operator, Expr right) implements Expr {
        @Override
        public BigDecimal value(Values values, int index) {
            return operator.apply(left.value(values, index), right.value(values, index));
        }

        @Override
        public Stream<Expr> parts() {
            return Stream.concat(Stream.of(this), Stream.concat(left.parts(), right.parts()));
        }
    }

    enum Operator {
        PLUS,
        MINUS,
        TIMES,
        DIVIDE,
        MODULO,
        POWER,
        MIN,
        MAX;

        public static final int MAX_EXPONENT = 200;
        private static final int MAX_DIGITS = 1000;

        /** Throws an {@link ArithmeticException} for a division by zero, or for a power that is too large. */
        public BigDecimal apply(BigDecimal a, BigDecimal b) {
            return switch (this) {
                case PLUS -> a.add(b);
                case MINUS -> a.subtract(b);
                case TIMES -> a.multiply(b);
                case DIVIDE -> a.divide(b, MathContext.DECIMAL128);
                case MODULO -> a.subtract(a.divide(b, 0, RoundingMode.FLOOR).multiply(b));
                case POWER -> power(a, b.intValueExact());
                case MIN -> a.min(b);
                case MAX -> a.max(b);
            };
        }

        private static BigDecimal power(BigDecimal base, int exponent) {
            if (Math.abs((long) exponent) > MAX_EXPONENT || base.precision() + Math.abs(base.scale()) > MAX_DIGITS) {
                throw new ArithmeticException("the power is too large");
            }
            return exponent < 0 ? DIVIDE.apply(BigDecimal.ONE, base.pow(-exponent)) : base.pow(exponent);
        }
    }
}
