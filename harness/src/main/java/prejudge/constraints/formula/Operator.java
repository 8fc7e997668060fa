package prejudge.constraints.formula;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** An operation on two numbers. The arithmetic is exact, except that a quotient has 34 digits. */
public enum Operator {
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    MODULO,
    POWER,
    MIN,
    MAX,
    GCD;

    public static final int MAX_EXPONENT = 200;

    /** Stands for a number that is not known as a {@code long}. */
    public static final long NO_LONG = Long.MIN_VALUE;

    private static final int MAX_DIGITS = 1000;
    /** It stands for any larger power, as in {@code min(2^m, 50)} with a large m. */
    private static final BigDecimal HUGE = BigDecimal.TEN.pow(MAX_DIGITS);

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
            case GCD -> new BigDecimal(a.toBigIntegerExact().gcd(b.toBigIntegerExact()));
        };
    }

    /** The same result for two integers, or {@link #NO_LONG} if it must be computed with {@link #apply}. */
    public long applyAsLong(long a, long b) {
        if (a == NO_LONG || b == NO_LONG) {
            return NO_LONG;
        }
        try {
            return switch (this) {
                case PLUS -> Math.addExact(a, b);
                case MINUS -> Math.subtractExact(a, b);
                case TIMES -> Math.multiplyExact(a, b);
                case DIVIDE -> b != 0 && a % b == 0 ? a / b : NO_LONG;
                case MODULO -> b != 0 ? Math.floorMod(a, b) : NO_LONG;
                case POWER -> b == 2 ? Math.multiplyExact(a, a) : NO_LONG;
                case MIN -> Math.min(a, b);
                case MAX -> Math.max(a, b);
                case GCD -> gcd(Math.abs(a), Math.abs(b));
            };
        } catch (ArithmeticException e) {
            return NO_LONG;
        }
    }

    private static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    private static BigDecimal power(BigDecimal base, int exponent) {
        if (exponent > 0 && base.signum() > 0 && exponent * Math.log10(base.doubleValue()) > MAX_DIGITS) {
            return HUGE;
        }
        boolean isWhole = base.scale() == 0 && base.signum() >= 0 && exponent > 0;
        if ((!isWhole && Math.abs((long) exponent) > MAX_EXPONENT)
                || base.precision() + Math.abs(base.scale()) > MAX_DIGITS) {
            throw new ArithmeticException("the power is too large");
        }
        return exponent < 0 ? DIVIDE.apply(BigDecimal.ONE, base.pow(-exponent)) : base.pow(exponent);
    }
}
