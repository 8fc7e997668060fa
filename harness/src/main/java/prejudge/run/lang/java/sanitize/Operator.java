package prejudge.run.lang.java.sanitize;

import com.sun.source.tree.Tree.Kind;
import org.jspecify.annotations.Nullable;

/** The binary operators on numbers. Each also stands for its compound assignment. */
enum Operator {
    ADD("+", Kind.PLUS, Kind.PLUS_ASSIGNMENT),
    SUBTRACT("-", Kind.MINUS, Kind.MINUS_ASSIGNMENT),
    MULTIPLY("*", Kind.MULTIPLY, Kind.MULTIPLY_ASSIGNMENT),
    DIVIDE("/", Kind.DIVIDE, Kind.DIVIDE_ASSIGNMENT),
    REMAINDER("%", Kind.REMAINDER, Kind.REMAINDER_ASSIGNMENT),
    AND("&", Kind.AND, Kind.AND_ASSIGNMENT),
    OR("|", Kind.OR, Kind.OR_ASSIGNMENT),
    XOR("^", Kind.XOR, Kind.XOR_ASSIGNMENT),
    LEFT("<<", Kind.LEFT_SHIFT, Kind.LEFT_SHIFT_ASSIGNMENT),
    RIGHT(">>", Kind.RIGHT_SHIFT, Kind.RIGHT_SHIFT_ASSIGNMENT),
    UNSIGNED_RIGHT(">>>", Kind.UNSIGNED_RIGHT_SHIFT, Kind.UNSIGNED_RIGHT_SHIFT_ASSIGNMENT),
    /** Any other node. */
    NONE("", null, null);

    private static final Operator[] ALL = values();

    final String symbol;
    private final @Nullable Kind plain;
    private final @Nullable Kind compound;

    Operator(String symbol, @Nullable Kind plain, @Nullable Kind compound) {
        this.symbol = symbol;
        this.plain = plain;
        this.compound = compound;
    }

    static Operator of(Kind kind) {
        for (Operator operator : ALL) {
            if (operator.plain == kind || operator.compound == kind) {
                return operator;
            }
        }
        return NONE;
    }

    boolean canOverflow() {
        return compareTo(DIVIDE) <= 0;
    }

    boolean isBitwise() {
        return this == AND || this == OR || this == XOR;
    }

    boolean isShift() {
        return this == LEFT || this == RIGHT || this == UNSIGNED_RIGHT;
    }
}
