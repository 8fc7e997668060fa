package prejudge.constraints.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import prejudge.constraints.formula.Operator;

/** A function of one number. */
public enum UnaryOperation {
    ABS,
    FLOOR,
    CEILING,
    SQRT;

    public BigDecimal apply(BigDecimal number) {
        return switch (this) {
            case ABS -> number.abs();
            case FLOOR -> number.setScale(0, RoundingMode.FLOOR);
            case CEILING -> number.setScale(0, RoundingMode.CEILING);
            case SQRT -> number.sqrt(MathContext.DECIMAL128);
        };
    }

    /** The same for an integer. See {@link Operator#applyAsLong}. */
    long applyAsLong(long number) {
        return switch (this) {
            case ABS -> Math.abs(number); // It leaves NO_LONG as it is.
            case FLOOR, CEILING -> number;
            case SQRT -> Operator.NO_LONG;
        };
    }
}
