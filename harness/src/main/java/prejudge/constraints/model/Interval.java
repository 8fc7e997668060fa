package prejudge.constraints.model;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.BinaryOperator;
import prejudge.constraints.formula.Operator;

/** The numbers from {@code low} to {@code high}. A very large number stands for infinity, so nothing overflows. */
public record Interval(BigDecimal low, BigDecimal high) {
    private static final BigDecimal INFINITY = BigDecimal.TEN.pow(60);
    public static final Interval ALL = new Interval(INFINITY.negate(), INFINITY);
    public static final Interval LONG = of(Long.MIN_VALUE, Long.MAX_VALUE);
    public static final Interval EMPTY = of(1, 0);
    public static final Interval NOT_NEGATIVE = new Interval(BigDecimal.ZERO, INFINITY);

    /** Anything beyond this came from infinity by arithmetic. */
    private static final BigDecimal FINITE = BigDecimal.TEN.pow(30);

    public static Interval of(long low, long high) {
        return new Interval(BigDecimal.valueOf(low), BigDecimal.valueOf(high));
    }

    public static Interval of(BigDecimal point) {
        return new Interval(point, point);
    }

    public boolean isEmpty() {
        return low.compareTo(high) > 0;
    }

    public boolean isPoint() {
        return low.compareTo(high) == 0;
    }

    public boolean hasLowerBound() {
        return low.compareTo(FINITE.negate()) > 0;
    }

    public boolean hasUpperBound() {
        return high.compareTo(FINITE) < 0;
    }

    public boolean isPositive() {
        return low.signum() > 0;
    }

    public Interval atLeast() {
        return new Interval(low, INFINITY);
    }

    public Interval atMost() {
        return new Interval(ALL.low, high);
    }

    public Interval intersect(Interval other) {
        return new Interval(low.max(other.low), high.min(other.high));
    }

    /** The part that numbers with this many decimal places can reach. */
    public Interval rounded(int scale) {
        if (low.scale() <= scale && high.scale() <= scale) {
            return this;
        }
        return new Interval(
                low.setScale(Math.min(scale, low.scale()), RoundingMode.CEILING),
                high.setScale(Math.min(scale, high.scale()), RoundingMode.FLOOR));
    }

    public Interval plus(Interval other) {
        return new Interval(low.add(other.low), high.add(other.high));
    }

    public Interval minus(Interval other) {
        return new Interval(low.subtract(other.high), high.subtract(other.low));
    }

    public Interval times(Interval other) {
        return corners(other, BigDecimal::multiply).limited();
    }

    /** The same with no end beyond infinity. */
    public Interval limited() {
        return new Interval(low.max(ALL.low).min(INFINITY), high.min(INFINITY).max(ALL.low));
    }

    /** If the divisor may be zero, the quotient is not limited. */
    public Interval dividedBy(Interval other) {
        return other.low.signum() <= 0 && other.high.signum() >= 0 ? ALL : corners(other, Operator.DIVIDE::apply);
    }

    /** The range of a function that is monotonic in each argument. */
    public Interval corners(Interval other, BinaryOperator<BigDecimal> function) {
        BigDecimal a = function.apply(low, other.low);
        BigDecimal b = function.apply(low, other.high);
        BigDecimal c = function.apply(high, other.low);
        BigDecimal d = function.apply(high, other.high);
        return new Interval(a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
    }

    public boolean isSameAs(Interval other) {
        return low.compareTo(other.low) == 0 && high.compareTo(other.high) == 0;
    }

    public boolean contains(BigDecimal number) {
        return low.compareTo(number) <= 0 && number.compareTo(high) <= 0;
    }

    /** The smallest interval that has both. */
    public Interval hull(Interval other) {
        return new Interval(low.min(other.low), high.max(other.high));
    }

    public Interval negated() {
        return new Interval(high.negate(), low.negate());
    }
}
