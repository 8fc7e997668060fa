package prejudge.constraints.model;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * What the values of a variable are.
 *
 * @param range the numbers that its Java type can hold
 * @param decimals the digits that a generated number has after its point
 * @param padded whether zeros are added to reach that many digits
 */
public record Type(Kind kind, Interval range, int decimals, boolean padded) {
    public static final Type LONG = new Type(Kind.INTEGER, Interval.LONG, 0, false);
    public static final Type INT = new Type(Kind.INTEGER, Interval.of(Integer.MIN_VALUE, Integer.MAX_VALUE), 0, false);
    public static final Type REAL = real(6, false);
    public static final Type STRING = new Type(Kind.STRING, Interval.ALL, 0, false);
    public static final Type CHAR = new Type(Kind.CHAR, Interval.ALL, 0, false);

    public enum Kind {
        INTEGER,
        REAL,
        STRING,
        CHAR
    }

    /** The integers from 0 to this one. */
    public static Type upTo(int highest) {
        return new Type(Kind.INTEGER, Interval.of(0, highest), 0, false);
    }

    public static Type real(int decimals, boolean padded) {
        return new Type(Kind.REAL, Interval.ALL, decimals, padded);
    }

    public boolean startsAtZero() {
        return range.low().signum() == 0;
    }

    public boolean isText() {
        return kind == Kind.STRING || kind == Kind.CHAR;
    }

    public boolean isInteger() {
        return kind == Kind.INTEGER;
    }

    /** The number that is this many steps of the last decimal place away from zero. */
    public BigDecimal numberAt(long steps) {
        BigDecimal number = BigDecimal.valueOf(steps, decimals);
        return padded || decimals == 0
                ? number
                : new BigDecimal(number.stripTrailingZeros().toPlainString());
    }

    /** The numbers from one count of steps to another. */
    public Interval between(long low, long high) {
        return new Interval(numberAt(low), numberAt(high));
    }

    /** The steps of the nearest number that 64 bits can count. */
    public long stepsOf(BigDecimal number) {
        if (decimals == 0 && number.scale() == 0 && Interval.LONG.contains(number)) {
            return number.longValue();
        }
        BigDecimal steps = number.movePointRight(decimals).setScale(0, RoundingMode.HALF_UP);
        return steps.max(Interval.LONG.low()).min(Interval.LONG.high()).longValue();
    }
}
