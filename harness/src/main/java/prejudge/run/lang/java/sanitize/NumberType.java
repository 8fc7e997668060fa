package prejudge.run.lang.java.sanitize;

import java.util.Locale;
import java.util.stream.Stream;

/** Java's primitive number types. The limits of {@code float} and {@code double} are not checked. */
enum NumberType {
    BYTE(Byte.MIN_VALUE, Byte.MAX_VALUE, "Byte"),
    SHORT(Short.MIN_VALUE, Short.MAX_VALUE, "Short"),
    CHAR(Character.MIN_VALUE, Character.MAX_VALUE, "Character"),
    INT(Integer.MIN_VALUE, Integer.MAX_VALUE, "Integer"),
    LONG(Long.MIN_VALUE, Long.MAX_VALUE, "Long"),
    FLOAT(0, 0, "Float"),
    DOUBLE(0, 0, "Double"),
    /** Any type that is not a number. */
    NONE(0, 0, "");

    final long min;
    final long max;
    private final String boxed;

    NumberType(long min, long max, String boxed) {
        this.min = min;
        this.max = max;
        this.boxed = "java.lang." + boxed;
    }

    /** For the name of a primitive type or of its wrapper class. */
    static NumberType named(String name) {
        return Stream.of(values())
                .filter(type -> name.equals(type.toString()) || name.equals(type.boxed))
                .findFirst()
                .orElse(NONE);
    }

    boolean isIntegral() {
        return compareTo(LONG) <= 0;
    }

    /** The type in which an operator computes with these two operands. */
    NumberType promotedWith(NumberType other) {
        NumberType wider = compareTo(other) > 0 ? this : other;
        return wider.compareTo(INT) > 0 ? wider : INT;
    }

    /** Whether this is an integer type that cannot hold every value of the other type. */
    boolean isNarrowerThan(NumberType other) {
        boolean holdsAll = other.isIntegral() && min <= other.min && other.max <= max;
        return isIntegral() && other != NONE && !holdsAll;
    }

    /** The width of a shifted value. */
    int bits() {
        return this == LONG ? Long.SIZE : Integer.SIZE;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
