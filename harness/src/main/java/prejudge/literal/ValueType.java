package prejudge.literal;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The type of a parameter or of a result. In the judge, a list and a linked list are arrays, and a tree is the array of its
 * values in level order, with null for a missing child.
 *
 * @param element null unless it is an array, a list, a linked list or a tree
 */
public record ValueType(Kind kind, @Nullable ValueType element) {
    private static final ValueType INT = new ValueType(Kind.INT, null);

    private static final int MAX_DEPTH = 32;

    public enum Kind {
        INT(int.class, "int", "Integer"),
        LONG(long.class, "long", "Long"),
        DOUBLE(double.class, "double", "Double"),
        CHAR(char.class, "char", "Character"),
        BOOLEAN(boolean.class, "boolean", "Boolean"),
        STRING(String.class, "String", "String"),
        LIST_NODE(int[].class, "ListNode", "ListNode"),
        TREE_NODE(Integer[].class, "TreeNode", "TreeNode"),
        VOID(void.class, "void", ""),
        ARRAY(Object.class, "", ""),
        LIST(Object.class, "", "");

        private final Class<?> javaClass;
        private final String spelling;
        private final String boxed;

        Kind(Class<?> javaClass, String spelling, String boxed) {
            this.javaClass = javaClass;
            this.spelling = spelling;
            this.boxed = boxed;
        }
    }

    /** The class of its values in the judge. */
    public Class<?> javaClass() {
        return kind == Kind.ARRAY || kind == Kind.LIST
                ? requireNonNull(element).javaClass().arrayType()
                : kind.javaClass;
    }

    /** Its name in a class file. */
    public String descriptor() {
        return switch (kind) {
            case ARRAY -> "[" + requireNonNull(element).descriptor();
            case LIST -> "Ljava/util/List;";
            case LIST_NODE, TREE_NODE -> "L" + kind.spelling + ";";
            default -> kind.javaClass.descriptorString();
        };
    }

    /** How many indexes a single value in it has. */
    public int depth() {
        return element == null ? 0 : 1 + element.depth();
    }

    /** The type of the single values in it. */
    public ValueType innermost() {
        return element == null ? this : element.innermost();
    }

    public boolean isText() {
        return innermost().kind == Kind.STRING || innermost().kind == Kind.CHAR;
    }

    public boolean isNode() {
        return kind == Kind.LIST_NODE || kind == Kind.TREE_NODE;
    }

    /** Reads a Java, C++ or C# spelling. */
    static ValueType parse(String spelling) {
        String name = spelling.replaceAll("\\s|std::|java\\.util\\.|\\b(const|final)\\b|&", "")
                .replace("longlong", "long")
                .replace("string", "String");
        if (name.chars().filter(c -> c == '[' || c == '<').count() > MAX_DEPTH) {
            throw new LiteralException(0, "a type may be nested at most " + MAX_DEPTH + " times");
        }
        return named(name, false)
                .orElseThrow(
                        () -> new LiteralException(
                                0,
                                "'" + spelling.strip()
                                        + "' is not a supported type; use int, long, double, char, boolean, String, ListNode, TreeNode, or arrays and Lists of them"));
    }

    private static Optional<ValueType> named(String name, boolean isBoxed) {
        if (name.endsWith("[]") || name.matches("(vector|List)<.*>")) {
            boolean isList = !name.endsWith("[]") && name.startsWith("List");
            String inner = name.endsWith("[]")
                    ? name.substring(0, name.length() - 2)
                    : name.substring(name.indexOf('<') + 1, name.length() - 1);
            return named(inner, isList)
                    .filter(type -> type.kind != Kind.VOID)
                    .map(type -> new ValueType(isList ? Kind.LIST : Kind.ARRAY, type));
        }
        return Stream.of(Kind.values())
                .filter(kind -> !name.isEmpty() && name.equals(isBoxed ? kind.boxed : kind.spelling))
                .map(kind -> new ValueType(kind, kind == Kind.LIST_NODE || kind == Kind.TREE_NODE ? INT : null))
                .findFirst();
    }

    @Override
    public String toString() {
        if (kind == Kind.LIST) {
            String boxed = requireNonNull(element).kind.boxed;
            return "List<" + (boxed.isEmpty() ? element : boxed) + ">";
        }
        return kind == Kind.ARRAY ? element + "[]" : kind.spelling;
    }

    /** Whether constraints can describe it. A list of trees would need more, because a tree has its values and its shape. */
    public boolean hasAtMostTwoIndexes() {
        return depth() < 2 || (depth() == 2 && requireNonNull(element()).kind() != Kind.TREE_NODE);
    }
}
