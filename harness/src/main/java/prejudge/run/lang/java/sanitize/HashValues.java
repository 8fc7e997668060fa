package prejudge.run.lang.java.sanitize;

import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Finds the values of a program that are hashes or random bits, and so are meant to wrap around. */
final class HashValues {
    private static final Pattern NAME =
            Pattern.compile("(?i).*(hash(?!map|set|table)|splitmix|xorshift|xoshiro|murmur|checksum).*"
                    + "|(next|get)?(rand|random|rnd|rng|seed|lcg|fnv\\w*|crc)(int|long|state)?\\d*|f?mix(32|64)");
    private static final Pattern CLASS_NAME =
            Pattern.compile("(?i).*(hash|hasher|hashing|random|rng|lcg|splitmix|xorshift)\\d*");
    private static final Set<String> GENERATORS = Set.of(
            "java.util.Random",
            "java.util.SplittableRandom",
            "java.util.concurrent.ThreadLocalRandom",
            "java.util.random.RandomGenerator");

    private static final Set<Kind> LOOPS =
            Set.of(Kind.FOR_LOOP, Kind.ENHANCED_FOR_LOOP, Kind.WHILE_LOOP, Kind.DO_WHILE_LOOP, Kind.LAMBDA_EXPRESSION);

    /** A smaller factor is more likely the base of a number system. */
    private static final int LEAST_MULTIPLIER = 29;

    /** A mixing constant has at least this many different digits, both in decimal and in hexadecimal. */
    private static final int MIXED_DIGITS = 6;

    private final Constants constants;

    /** For each variable, the values that it is given. A compound assignment stands for its own value. */
    private final Map<Element, List<Node>> assigned = new HashMap<>();

    /** An array of counts is often named {@code hash}. */
    private final Set<Element> counters = new HashSet<>();

    private final Set<Element> reduced = new HashSet<>();
    private final Set<Element> hashes = new HashSet<>();
    private final Set<Element> hashMethods = new HashSet<>();

    HashValues(List<Node> program, Constants constants) {
        this.constants = constants;
        for (Node node : program) {
            boolean counts = node.isStep() || (node.is(Kind.PLUS_ASSIGNMENT) && constants.integer(node.right()) == 1);
            if (counts && node.left().variable() != null) {
                counters.add(node.left().variable());
            }
            if (node.tree instanceof VariableTree variable && variable.getInitializer() != null) {
                addValue(node.element(), node);
            } else if (node.isAssignment()) {
                addValue(node.left().variable(), node);
            }
        }
        assigned.forEach((variable, values) -> {
            if (values.stream().anyMatch(value -> reduces(value, variable))) {
                reduced.add(variable);
            } else if (values.stream().anyMatch(value -> makesHash(value, variable))) {
                hashes.add(variable);
            }
        });
        for (Node node : program) {
            if (node.is(Kind.RETURN)
                    && !node.children.isEmpty()
                    && isHash(node.children.get(0))
                    && node.method().element() instanceof ExecutableElement method) {
                hashMethods.add(method);
            }
        }
    }

    private void addValue(@Nullable Element target, Node assignment) {
        if (target != null) {
            Node value =
                    assignment.operator == Operator.NONE ? assignment.right().bare() : assignment;
            assigned.computeIfAbsent(target, key -> new ArrayList<>()).add(value);
        }
    }

    /** Whether the program keeps this variable below a modulus. Then it must not wrap around. */
    boolean isReduced(Node variable) {
        return reduced.contains(variable.variable());
    }

    List<Node> valuesOf(Node variable) {
        return assigned.getOrDefault(variable.variable(), List.of());
    }

    /** Whether the node is a hash, or is computed from one. */
    boolean isHash(Node node) {
        return terms(node).stream().anyMatch(term -> isRandomBits(term) || mixes(term) || isHashName(term));
    }

    /** Whether the node calls one of the program's methods that returns a hash. */
    boolean callsHashMethod(Node node) {
        return node.is(Kind.METHOD_INVOCATION) && hashMethods.contains(node.element());
    }

    private boolean isHashName(Node node) {
        if (!node.number().isIntegral() || isReduced(node) || constants.isConstant(node)) {
            return false;
        }
        Element variable = node.variable();
        return hashes.contains(variable)
                || (!counters.contains(variable) && NAME.matcher(node.name()).matches());
    }

    /** Whether the node is in a method or a class that is named after a hash or a random number generator. */
    static boolean isInHashFunction(Node node) {
        Node type = node.enclosingClass();
        return (node.method() != type && NAME.matcher(node.method().name()).matches())
                || (CLASS_NAME.matcher(type.name()).matches()
                        && type.children.stream()
                                .noneMatch(member -> member.name().equals("main")));
    }

    static boolean isModulo(Node node) {
        return node.operator == Operator.REMAINDER || node.calls("floorMod");
    }

    /** Whether the low bits of the result depend only on the low bits of the operands. */
    static boolean keepsLowBits(Node node) {
        return switch (node.operator) {
            case ADD, SUBTRACT, MULTIPLY, XOR, OR, LEFT -> true;
            default -> node.is(Kind.PARENTHESIZED) || node.is(Kind.UNARY_MINUS) || node.is(Kind.BITWISE_COMPLEMENT);
        };
    }

    /** The node, and the operands that reach it through sums, products and bit operations. */
    private static List<Node> terms(Node node) {
        List<Node> terms = new ArrayList<>(List.of(node));
        for (int i = 0; i < terms.size(); i++) {
            Node term = terms.get(i);
            if (term.operator.isShift()) {
                terms.add(term.left());
            } else if (keepsLowBits(term)) {
                terms.addAll(term.children);
            } else if (term.is(Kind.TYPE_CAST) || term.isStep()) {
                terms.add(term.right());
            }
        }
        return terms;
    }

    private static boolean reduces(Node value, Element variable) {
        Node bare = value.is(Kind.TYPE_CAST) ? value.right().bare() : value;
        return isModulo(bare) && bare.uses(variable);
    }

    /** Such as {@code h = h * 31 + c}, {@code power[i] = power[i - 1] * BASE} or {@code key[i] = random.nextLong()}. */
    private boolean makesHash(Node value, Element variable) {
        return terms(value).stream()
                .anyMatch(term -> isRandomBits(term) || mixes(term) || isHashStep(term, value, variable));
    }

    private boolean isHashStep(Node term, Node value, Element variable) {
        return switch (term.operator) {
            case MULTIPLY ->
                repeats(value, variable)
                        && (scales(term.left(), term.right(), variable) || scales(term.right(), term.left(), variable));
            case XOR -> isShiftOf(term.right().bare(), variable);
            case ADD, SUBTRACT ->
                isShiftOf(term.left().bare(), variable)
                        && variable.equals(term.right().variable())
                        && constants.integer(term.left().bare().right()) >= 5;
            default -> false;
        };
    }

    /** One {@code price = price * 99 + 1} on a local variable is plain arithmetic. A hash takes several such steps. */
    private boolean repeats(Node value, Element variable) {
        Node loop = value.enclosing(each -> LOOPS.contains(each.tree.getKind()));
        boolean outlivesLoop = LOOPS.contains(loop.tree.getKind())
                && !loop.contains(
                        each -> each.is(Kind.VARIABLE) && variable.equals(each.element()) && each.parent() != loop);
        long steps = assigned.getOrDefault(variable, List.of()).stream()
                .filter(other -> other.uses(variable))
                .count();
        return variable.getKind() != ElementKind.LOCAL_VARIABLE || outlivesLoop || steps > 1;
    }

    private boolean isShiftOf(Node node, Element variable) {
        return node.operator.isShift()
                && variable.equals(node.left().variable())
                && constants.integer(node.right()) > 1;
    }

    private boolean scales(Node old, Node factor, Element variable) {
        if (terms(old).stream().noneMatch(term -> variable.equals(term.variable()))) {
            return false;
        }
        List<Node> values = constants.isConstant(factor) ? List.of(factor) : valuesOf(factor);
        return values.size() == 1
                && (isMultiplier(constants.integer(values.get(0)))
                        || values.get(0).contains(each -> isGenerator(each.element())));
    }

    private static boolean isMultiplier(long value) {
        return value >= LEAST_MULTIPLIER && value % 2 != 0 && (value % 5 != 0 || value > 1_000_000);
    }

    /** Whether the node multiplies by a constant like 0x9e3779b9, or adds it. */
    private boolean mixes(Node node) {
        return node.operator == Operator.ADD
                ? hasMixingConstant(node, 1L << 30)
                : node.operator == Operator.MULTIPLY && hasMixingConstant(node, 1L << 24);
    }

    /** Like {@link #mixes}, with a factor that is too large to be a number below a usual modulus. */
    boolean mixesLongs(Node node) {
        return node.operator == Operator.MULTIPLY && hasMixingConstant(node, 1L << 32);
    }

    private boolean hasMixingConstant(Node node, long least) {
        return node.children.stream()
                .mapToLong(constants::integer)
                .anyMatch(value -> Math.abs(value) > least && value % 2 != 0 && hasMixedDigits(value));
    }

    private static boolean hasMixedDigits(long value) {
        String decimal = Long.toString(Math.abs(value));
        return decimal.chars().distinct().count() >= MIXED_DIGITS
                && Long.toHexString(value).chars().distinct().count() >= MIXED_DIGITS
                && !decimal.matches("(12345|98765).*");
    }

    private static boolean isRandomBits(Node node) {
        if (!node.is(Kind.METHOD_INVOCATION) || !(node.element() instanceof ExecutableElement method)) {
            return false;
        }
        boolean isSource = isGenerator(method) || node.calls("nanoTime|currentTimeMillis");
        return isSource && method.getParameters().isEmpty() && node.number().isIntegral();
    }

    private static boolean isGenerator(@Nullable Element member) {
        return member != null && GENERATORS.contains(String.valueOf(member.getEnclosingElement()));
    }
}
