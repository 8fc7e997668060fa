package prejudge.run.lang.java.sanitize;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/** Recognises the common code that is meant to wrap around, to drop bits or to compare references. It is not checked. */
final class DeliberateCode {
    private static final Pattern INPUT_OUTPUT = Pattern.compile(
            "(?i)(read|write|print|peek|flush|getc|putc).*|.*(reader|writer|scanner|input|output|stream|fastio)|(next|get)(byte|char)");

    private final Constants constants;
    private final HashValues hashes;

    /** The texts of the values whose upper half is taken with {@code >> 32}. */
    private final Set<String> unpacked = new HashSet<>();

    private final boolean packsPairs;

    DeliberateCode(List<Node> program, Constants constants) {
        this.constants = constants;
        hashes = new HashValues(program, constants);
        packsPairs = program.stream()
                .anyMatch(node -> isUpperHalf(node)
                        && (node.user().is(Kind.OR) || node.user().is(Kind.PLUS)));
        for (Node node : program) {
            if (isRightShift(node) && constants.integer(node.right()) == Integer.SIZE) {
                unpacked.add(node.left().bare().text());
            }
        }
    }

    /** For an operation that can overflow. */
    boolean wraps(Node node) {
        if (node.method().name().equals("hashCode") || makesMask(node)) {
            return true;
        }
        Node top = node;
        while (!top.isAssignment()
                && HashValues.keepsLowBits(top.parent())
                && top.parent().computedType() == node.computedType()) {
            top = top.parent();
        }
        Node user = top.user();
        if (user.operator == Operator.AND) {
            return node.operator != Operator.DIVIDE;
        }
        if (user.operator == Operator.UNSIGNED_RIGHT && user.left().bare() == top.bare()) {
            // After an overflow, >>> 1 gives the right half of a sum, but not of a product such as n * (n - 1).
            return node.operator != Operator.MULTIPLY || constants.integer(user.right()) != 1;
        }
        Node writer = top.isAssignment() ? top : user;
        Node target = writer.isAssignment() ? writer.left() : writer;
        if (HashValues.isModulo(user) || hashes.isReduced(target)) {
            // A value that has wrapped around has the wrong remainder.
            return top.contains(hashes::mixesLongs);
        }
        if (node.computedType() == NumberType.INT && isUsedAsLong(user)) {
            return hashes.isHash(node);
        }
        boolean isStored = writer.isAssignment() || writer.is(Kind.VARIABLE);
        if (isStored && hashes.isHash(target) && top.contains(this::scalesByConstant)) {
            return true;
        }
        return hashes.isHash(top)
                || (HashValues.isInHashFunction(node) && !isReducedLater(node))
                || isModularProduct(top);
    }

    /** A hash combines values with constant factors. {@code n * n} is a mistake, wherever it is stored. */
    private boolean scalesByConstant(Node node) {
        return (node.operator == Operator.MULTIPLY || node.operator == Operator.LEFT)
                && node.children.stream().anyMatch(constants::isConstant);
    }

    private static boolean isReducedLater(Node node) {
        return HashValues.isModulo(
                node.enclosing(each -> HashValues.isModulo(each) || each.tree instanceof StatementTree));
    }

    private static boolean isUsedAsLong(Node user) {
        if (user.is(Kind.RETURN)) {
            return user.method().element() instanceof ExecutableElement method
                    && method.getReturnType().getKind() == TypeKind.LONG;
        }
        return user.computedType() == NumberType.LONG;
    }

    /** {@code (1 << 31) - 1} gives the right value. */
    private boolean makesMask(Node node) {
        return node.is(Kind.MINUS)
                && node.left().bare().is(Kind.LEFT_SHIFT)
                && constants.integer(node.left().bare().left()) == 1
                && constants.integer(node.right()) == 1;
    }

    /** The low half of a 128-bit product, or {@code a * b - q * m} with a quotient that was estimated as a double. */
    private static boolean isModularProduct(Node top) {
        Node method = top.method();
        if (top.number() != NumberType.LONG
                || method.tree instanceof ClassTree
                || !top.contains(node -> node.is(Kind.MULTIPLY))) {
            return false;
        }
        boolean subtractsProducts = top.contains(node -> node.is(Kind.MINUS)
                && node.left().bare().is(Kind.MULTIPLY)
                && node.right().bare().is(Kind.MULTIPLY));
        return method.contains(node -> node.calls("(unsignedM|m)ultiplyHigh"))
                || (subtractsProducts && method.contains(DeliberateCode::estimatesQuotient));
    }

    private static boolean estimatesQuotient(Node node) {
        boolean castsDoubleToLong = node.is(Kind.TYPE_CAST)
                && node.number() == NumberType.LONG
                && node.right().number() == NumberType.DOUBLE;
        return castsDoubleToLong
                && node.contains(each -> each.is(Kind.DIVIDE))
                && node.contains(each -> each.is(Kind.MULTIPLY));
    }

    /** For a cast, or a compound assignment with a hidden cast. */
    boolean narrows(Node node) {
        Node value = node.right().bare();
        NumberType type = node.number();
        if (!value.number().isIntegral()) {
            return false;
        }
        if (node.method().name().equals("hashCode")
                || hashes.isHash(node)
                || hashes.callsHashMethod(value)
                || node.user().operator == Operator.AND) {
            return true;
        }
        boolean isSmall = type.isNarrowerThan(NumberType.INT);
        if (!node.is(Kind.TYPE_CAST)) {
            return isSmall && node.operator.isBitwise();
        }
        if (selectsBits(value) || value.text().matches("0[xXbB]\\w+")) {
            return true;
        }
        if (HashValues.isInHashFunction(node) && !HashValues.isModulo(value)) {
            return true;
        }
        return isSmall ? isCharacterOrByte(node, value) : isPackedPair(value);
    }

    private boolean selectsBits(Node value) {
        return switch (value.operator) {
            case AND -> true;
            case OR, XOR -> value.children.stream().anyMatch(each -> selectsBits(each.bare()));
            case UNSIGNED_RIGHT -> constants.integer(value.right()) != 1;
            case RIGHT -> constants.integer(value.right()) > 0 && constants.integer(value.right()) % Byte.SIZE == 0;
            default -> false;
        };
    }

    /** Input and output treat bytes as unsigned, and mark the end with -1. */
    private boolean isCharacterOrByte(Node cast, Node value) {
        return constants.integer(value) == -1
                || switch (cast.number()) {
                    case BYTE -> value.number() == NumberType.CHAR || isInputOrOutput(cast, value);
                    case CHAR -> value.number() == NumberType.BYTE || isInputOrOutput(cast, value);
                    default -> false;
                };
    }

    private static boolean isInputOrOutput(Node cast, Node value) {
        return value.calls("read|readByte|getc(har)?")
                || INPUT_OUTPUT.matcher(cast.method().name()).matches()
                || INPUT_OUTPUT.matcher(cast.enclosingClass().name()).matches();
    }

    /** A pair that was put into a collection cannot be followed, so any long that comes out of one may be a pair. */
    private boolean isPackedPair(Node value) {
        List<Node> sources =
                Stream.concat(Stream.of(value), hashes.valuesOf(value).stream()).toList();
        return unpacked.contains(value.text())
                || hashes.valuesOf(value).stream().anyMatch(stored -> stored.contains(this::isUpperHalf))
                || (packsPairs && sources.stream().anyMatch(DeliberateCode::isFromCollection));
    }

    private boolean isUpperHalf(Node node) {
        return node.is(Kind.LEFT_SHIFT)
                && constants.integer(node.right()) == Integer.SIZE
                && !constants.isConstant(node);
    }

    private static boolean isFromCollection(Node value) {
        Node bare = value.bare();
        if (bare.is(Kind.TYPE_CAST)) {
            return isFromCollection(bare.right());
        }
        return bare.calls("(poll|peek|get|remove)(First|Last)?|pop|first|last|floor|ceiling|lower|higher");
    }

    /** Whether the method that sorts an array also shuffles, or draws random numbers, before that. */
    boolean shuffles(Node sort) {
        return sort.method()
                .contains(node -> node.start() < sort.start()
                        && (node.calls("(?i).*(shuffle|random).*")
                                || (node.calls("next(Int|Long)")
                                        && node.element() != null
                                        && String.valueOf(node.element().getEnclosingElement())
                                                .contains("Random"))));
    }

    /** Java uses only the low bits of a distance. Rotations and bit sets rely on that. */
    boolean shifts(Node node) {
        Node distance = node.right().bare();
        if (distance.is(Kind.UNARY_MINUS) || distance.is(Kind.BITWISE_COMPLEMENT) || isRotation(node)) {
            return true;
        }
        int bits = node.number().bits();
        return !constants.isConstant(distance)
                && node.method()
                        .contains(each -> dividesBy(each, bits)
                                && each.left().bare().text().equals(distance.text()));
    }

    /** With {@code /} or with a shift. The divisor is a power of two. */
    private boolean dividesBy(Node node, int divisor) {
        if (!(node.tree instanceof BinaryTree)) {
            return false;
        }
        if (isRightShift(node)) {
            return constants.integer(node.right()) == Integer.numberOfTrailingZeros(divisor);
        }
        return node.operator == Operator.DIVIDE && constants.integer(node.right()) == divisor;
    }

    private static boolean isRotation(Node shift) {
        Node user = shift.user();
        if (!user.is(Kind.OR)) {
            return false;
        }
        Node left = user.left().bare();
        Node right = user.right().bare();
        return left.operator.isShift()
                && right.operator.isShift()
                && left.operator != right.operator
                && left.left().text().equals(right.left().text());
    }

    private static boolean isRightShift(Node node) {
        return node.operator == Operator.RIGHT || node.operator == Operator.UNSIGNED_RIGHT;
    }

    /** Such as {@code a == b || a.equals(b)}, where the comparison only saves time. */
    boolean comparesIdentity(Node node) {
        Node condition = node;
        while (condition.user().is(Kind.CONDITIONAL_OR) || condition.user().is(Kind.CONDITIONAL_AND)) {
            condition = condition.user();
        }
        List<String> operands =
                List.of(node.left().bare().text(), node.right().bare().text());
        return condition.contains(call -> call.calls("equals")
                && operands.stream()
                        .allMatch(text -> call.contains(each -> each.text().equals(text))));
    }
}
