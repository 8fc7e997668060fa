package prejudge.run.lang.java.sanitize;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree.Kind;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Finds and evaluates constant expressions. The compiler does the same, but its public API does not give the result. */
final class Constants {
    /** The value of a constant that is not a number, or whose value is not needed. */
    private static final Object OTHER = new Object();

    private final Map<Node, Optional<Object>> values = new HashMap<>();

    boolean isConstant(Node node) {
        return valueOf(node) != null;
    }

    /** A {@code Long} or a {@code Double}, or null if the node is not a constant number. */
    @Nullable
    Number number(Node node) {
        return valueOf(node) instanceof Number number ? number : null;
    }

    /** The value of an integer constant, or else 0. */
    long integer(Node node) {
        return valueOf(node) instanceof Long value ? value : 0;
    }

    private @Nullable Object valueOf(Node node) {
        Optional<Object> value = values.get(node);
        if (value == null) {
            value = Optional.ofNullable(evaluate(node)).map(result -> convert(result, node.number()));
            values.put(node, value);
        }
        return value.orElse(null);
    }

    private @Nullable Object evaluate(Node node) {
        if (node.tree instanceof LiteralTree literal) {
            return literal.getValue();
        }
        if (node.tree instanceof BinaryTree) {
            return isConstant(node.left()) && isConstant(node.right()) ? binary(node) : null;
        }
        return switch (node.tree.getKind()) {
            case IDENTIFIER -> variable(node);
            case MEMBER_SELECT -> node.left().element() instanceof TypeElement ? variable(node) : null;
            case PARENTHESIZED, UNARY_PLUS, LOGICAL_COMPLEMENT -> valueOf(node.right());
            case TYPE_CAST ->
                node.isPrimitive() || node.typeName().equals("java.lang.String") ? valueOf(node.right()) : null;
            case UNARY_MINUS, BITWISE_COMPLEMENT -> negated(node);
            case CONDITIONAL_EXPRESSION -> node.children.stream().allMatch(this::isConstant) ? OTHER : null;
            default -> null;
        };
    }

    private static @Nullable Object variable(Node node) {
        return node.element() instanceof VariableElement variable ? variable.getConstantValue() : null;
    }

    private @Nullable Object negated(Node node) {
        Object value = valueOf(node.right());
        if (value instanceof Long whole) {
            return node.is(Kind.UNARY_MINUS) ? -whole : ~whole;
        }
        return value instanceof Double real ? (Object) (-real) : value;
    }

    private @Nullable Object binary(Node node) {
        Number left = number(node.left());
        Number right = number(node.right());
        if (left == null || right == null || node.operator == Operator.NONE) {
            return OTHER;
        }
        if (!node.number().isIntegral()) {
            return real(node.operator, left.doubleValue(), right.doubleValue());
        }
        long a = left.longValue();
        long b = right.longValue();
        int distance = (int) b & (node.number().bits() - 1);
        return switch (node.operator) {
            case DIVIDE -> b == 0 ? null : a / b;
            case REMAINDER -> b == 0 ? null : a % b;
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            case LEFT -> a << distance;
            case RIGHT -> a >> distance;
            case UNSIGNED_RIGHT -> (node.number() == NumberType.INT ? a & 0xffffffffL : a) >>> distance;
            default -> exact(node.operator, a, b).longValue();
        };
    }

    private static double real(Operator operator, double a, double b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            default -> a % b;
        };
    }

    /** The true result of an operator that can overflow. */
    static BigInteger exact(Operator operator, long left, long right) {
        BigInteger a = BigInteger.valueOf(left);
        BigInteger b = BigInteger.valueOf(right);
        return switch (operator) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            default -> a.divide(b);
        };
    }

    private static Object convert(Object value, NumberType type) {
        if (!((value instanceof Character letter ? (Object) (int) letter : value) instanceof Number number)) {
            return OTHER;
        }
        return switch (type) {
            case BYTE -> Long.valueOf(number.byteValue());
            case SHORT -> Long.valueOf(number.shortValue());
            case CHAR -> Long.valueOf((char) number.intValue());
            case INT -> Long.valueOf(number.intValue());
            case LONG -> Long.valueOf(number.longValue());
            case FLOAT -> Double.valueOf(number.floatValue());
            case DOUBLE -> Double.valueOf(number.doubleValue());
            case NONE -> OTHER;
        };
    }
}
