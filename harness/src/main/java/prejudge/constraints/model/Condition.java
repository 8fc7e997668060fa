package prejudge.constraints.model;

import java.util.List;
import java.util.stream.Stream;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.formula.Relation;

/** Something about numbers that is true or false. */
public sealed interface Condition {
    /** False if a number in it cannot be computed. */
    boolean holds(Values values, int index);

    Condition negated();

    /** The numbers that it compares or tests. */
    default Stream<Expr> sides() {
        return leaves().flatMap(Condition::sides);
    }

    /** The comparisons and tests in it. */
    default Stream<Condition> leaves() {
        return Stream.of(this);
    }

    <R> R accept(Visitor<R> visitor);

    /** A result for each kind of condition. */
    interface Visitor<R> {
        R comparison(Comparison comparison);

        R prime(Prime prime);

        R all(All all);

        R any(Any any);
    }

    /** The relation is never {@code AT_LEAST} or {@code GREATER}: {@link #of} lets the sides change places. */
    record Comparison(Expr left, Relation relation, Expr right) implements Condition {
        public static Comparison of(Expr left, Relation relation, Expr right) {
            return relation.isDescending()
                    ? new Comparison(right, relation.reversed(), left)
                    : new Comparison(left, relation, right);
        }

        @Override
        public boolean holds(Values values, int index) {
            long one = left.asLong(values, index);
            long other = right.asLong(values, index);
            if (one != Operator.NO_LONG && other != Operator.NO_LONG) {
                return relation.holds(Long.compare(one, other));
            }
            try {
                return relation.holds(left.value(values, index).compareTo(right.value(values, index)));
            } catch (ArithmeticException e) {
                return false;
            }
        }

        @Override
        public Condition negated() {
            return of(left, relation.negated(), right);
        }

        @Override
        public Stream<Expr> sides() {
            return Stream.of(left, right);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.comparison(this);
        }
    }

    /** The number is prime, or with {@code wanted} false, it is not. */
    record Prime(Expr number, boolean wanted) implements Condition {
        @Override
        public boolean holds(Values values, int index) {
            long integer = number.asLong(values, index);
            if (integer != Operator.NO_LONG) {
                return Primes.isPrime(integer) == wanted;
            }
            try {
                return Primes.isPrime(number.value(values, index)) == wanted;
            } catch (ArithmeticException e) {
                return false;
            }
        }

        @Override
        public Condition negated() {
            return new Prime(number, !wanted);
        }

        @Override
        public Stream<Expr> sides() {
            return Stream.of(number);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.prime(this);
        }
    }

    record All(List<Condition> conditions) implements Condition {
        @Override
        public boolean holds(Values values, int index) {
            return conditions.stream().allMatch(each -> each.holds(values, index));
        }

        @Override
        public Condition negated() {
            return new Any(conditions.stream().map(Condition::negated).toList());
        }

        @Override
        public Stream<Condition> leaves() {
            return conditions.stream().flatMap(Condition::leaves);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.all(this);
        }
    }

    record Any(List<Condition> conditions) implements Condition {
        @Override
        public boolean holds(Values values, int index) {
            for (Condition each : conditions) {
                if (each.holds(values, index)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Condition negated() {
            return new All(conditions.stream().map(Condition::negated).toList());
        }

        @Override
        public Stream<Condition> leaves() {
            return conditions.stream().flatMap(Condition::leaves);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.any(this);
        }
    }
}
