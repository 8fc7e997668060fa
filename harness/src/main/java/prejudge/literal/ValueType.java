package prejudge.literal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types that a TopCoder method takes and returns. */
public enum ValueType {
    INT(int.class),
    LONG(long.class),
    DOUBLE(double.class),
    CHAR(char.class),
    STRING(String.class),
    INT_ARRAY(int[].class),
    LONG_ARRAY(long[].class),
    DOUBLE_ARRAY(double[].class),
    STRING_ARRAY(String[].class);

    private final Class<?> javaClass;

    ValueType(Class<?> javaClass) {
        this.javaClass = javaClass;
    }

    public Class<?> javaClass() {
        return javaClass;
    }

    /** The type of this array's elements, or null when this is no array. */
    @Nullable
    ValueType element() {
        for (ValueType type : values()) {
            if (type.javaClass == javaClass.getComponentType()) {
                return type;
            }
        }
        return null;
    }

    /** Reads a Java, C++ or C# spelling. */
    static ValueType parse(String spelling) {
        String name = spelling.replaceAll("\\s|std::|\\bconst\\b|&", "")
                .replace("longlong", "long")
                .replace("string", "String")
                .replaceFirst("^vector<(.*)>$", "$1[]");
        for (ValueType type : values()) {
            if (type.toString().equals(name)) {
                return type;
            }
        }
        throw new LiteralException(
                0, "'" + spelling.strip() + "' is not a TopCoder type; use one of " + List.of(values()));
    }

    @Override
    public String toString() {
        return javaClass.getSimpleName();
    }
}
