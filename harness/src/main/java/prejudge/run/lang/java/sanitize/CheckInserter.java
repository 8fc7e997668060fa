package prejudge.run.lang.java.sanitize;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree.Kind;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;
import prejudge.run.child.SanitizerHooks;
import prejudge.run.lang.java.source.TextEdits;

/**
 * Puts calls to {@link SanitizerHooks} around the expressions of one file. Each expression keeps its type, its value
 * and its order of evaluation. An operand is passed as {@code +(x)}, which unboxes and promotes it as the operator did,
 * and keeps the hook's parameter out of type inference.
 *
 * @param hooks the name by which the file calls the hooks
 */
record CheckInserter(
        TextEdits edits, String hooks, Sites sites, Constants constants, DeliberateCode deliberate, int languageLevel) {
    /** From this version on, the sort of a primitive array changes to heap sort if its recursion gets deep. */
    private static final int SAFE_SORT_LEVEL = 14;

    private static final Set<String> MATH = Set.of("java.lang.Math", "java.lang.StrictMath");

    /** The other types whose values can be strings or boxed numbers. */
    private static final Set<String> MAY_HOLD_VALUE = Set.of(
            "java.lang.String",
            "java.lang.Object",
            "java.lang.Number",
            "java.lang.Comparable",
            "java.lang.CharSequence",
            "java.io.Serializable");

    void visit(Node node) {
        if (constants.isConstant(node)) {
            return;
        }
        if (node.end() < 0 || !check(node)) {
            node.children.forEach(this::visit);
        }
    }

    /** Returns whether it has edited the node, and so visited its children. */
    private boolean check(Node node) {
        if (node.operator.isShift()) {
            return !sites.isSilenced(node) && shift(node);
        }
        if (node.operator != Operator.NONE) {
            return node.number().isIntegral()
                    && !sites.isSilenced(node)
                    && (node.tree instanceof BinaryTree ? arithmetic(node) : compound(node));
        }
        return switch (node.tree.getKind()) {
            case TYPE_CAST -> !sites.isSilenced(node) && cast(node);
            case EQUAL_TO, NOT_EQUAL_TO -> !sites.isSilenced(node) && identity(node);
            case UNARY_MINUS -> negation(node, "-");
            case METHOD_INVOCATION -> isAbs(node.element()) ? negation(node, "abs") : sort(node);
            default -> node.isStep() && step(node);
        };
    }

    /** The outer parentheses keep a lambda with this body from also fitting a method that returns nothing. */
    private boolean arithmetic(Node node) {
        if (!node.operator.canOverflow() || cannotOverflow(node) || deliberate.wraps(node)) {
            return false;
        }
        operands(node, "(" + call(node.operator) + "+(", "), +(", "), " + sites.overflow(node) + "))");
        return true;
    }

    /** A division by a constant gets no hook, so that the JIT compiler can still make it much faster. */
    private boolean cannotOverflow(Node node) {
        return node.operator == Operator.DIVIDE
                && constants.isConstant(node.right())
                && constants.integer(node.right()) != -1;
    }

    /** Turns {@code x += y} into {@code x = (T) (x + y)}, with a check for the sum and one for the cast. */
    private boolean compound(Node node) {
        NumberType type = node.number();
        NumberType computed = node.computedType();
        boolean overflow = node.operator.canOverflow()
                && computed.isIntegral()
                && !cannotOverflow(node)
                && !deliberate.wraps(node);
        boolean narrowing = type.isNarrowerThan(computed) && !deliberate.narrows(node);
        Node target = node.left().bare();
        // An anonymous class cannot be written twice, since the copy would be another type.
        if (!(overflow || narrowing) || target.contains(each -> each.tree instanceof ClassTree)) {
            return false;
        }
        String old = visitTarget(target);
        String open =
                overflow ? call(node.operator) + "+(" + old + "), +(" : "(" + old + " " + node.operator.symbol + " (";
        String close = overflow ? "), " + sites.overflow(node) + ")" : "))";
        if (narrowing) {
            open = call("within") + open;
            close += range(type.min, type.max, sites.narrowing(node));
        }
        edits.replace(node.left().end(), node.right().start(), " = (" + type + ") " + open);
        visit(node.right());
        edits.insert(node.end(), close);
        return true;
    }

    /** Returns an expression that reads the target of an assignment without repeating its side effects. */
    private String visitTarget(Node target) {
        if (target.isPure()) {
            visit(target);
            return target.text();
        }
        Node holder = target.left();
        String held = call("held") + "false ? " + holder.text() + " : null)";
        edits.insert(holder.start(), call("hold"));
        visit(holder);
        if (target.tree instanceof ArrayAccessTree) {
            String index = "[" + call("heldIndex") + ")]";
            edits.replace(holder.end(), target.right().start(), ", +(");
            visit(target.right());
            edits.replace(target.right().end(), target.end(), "))" + index);
            return held + index;
        }
        edits.insert(holder.end(), ", 0)");
        return held + "." + ((MemberSelectTree) target.tree).getIdentifier();
    }

    private boolean shift(Node node) {
        int last = node.number().bits() - 1;
        long distance = constants.integer(node.right());
        if ((constants.isConstant(node.right()) && distance >= 0 && distance <= last) || deliberate.shifts(node)) {
            return false;
        }
        visit(node.left());
        wrap(node.right(), call("within") + "+(", ")" + range(0, last, sites.shift(node)));
        return true;
    }

    private boolean cast(Node node) {
        NumberType type = node.number();
        if (!node.isPrimitive() || !type.isNarrowerThan(node.right().number()) || deliberate.narrows(node)) {
            return false;
        }
        wrap(node.right(), call("within") + "+(", ")" + range(type.min, type.max, sites.narrowing(node)));
        return true;
    }

    private boolean negation(Node node, String name) {
        NumberType type = node.number();
        if (!type.isIntegral() || sites.isSilenced(node) || deliberate.wraps(node)) {
            return false;
        }
        node.children.subList(0, node.children.size() - 1).forEach(this::visit);
        int site = sites.overflow(node, name + "(" + type.min + ")");
        wrap(node.right(), call("not") + "+(", "), " + type.min + "L, " + site + ")");
        return true;
    }

    private boolean sort(Node node) {
        boolean isQuicksort = node.element() instanceof ExecutableElement method
                && String.valueOf(method.getEnclosingElement()).equals("java.util.Arrays")
                && method.toString().matches("sort\\((int|long|double)\\[].*");
        if (languageLevel >= SAFE_SORT_LEVEL || !isQuicksort || sites.isSilenced(node) || deliberate.shuffles(node)) {
            return false;
        }
        node.children.subList(0, node.children.size() - 1).forEach(this::visit);
        wrap(node.right(), call("sorted"), ", " + sites.sort(node) + ")");
        return true;
    }

    private static boolean isAbs(@Nullable Element method) {
        return method != null
                && method.getSimpleName().contentEquals("abs")
                && MATH.contains(String.valueOf(method.getEnclosingElement()));
    }

    /** The value of {@code x++} or {@code ++x} shows whether it wrapped, so the target is not read again. */
    private boolean step(Node node) {
        NumberType type = node.number();
        boolean hasHook = node.isPrimitive() ? type.isIntegral() : type == NumberType.INT || type == NumberType.LONG;
        if (!hasHook || sites.isSilenced(node) || deliberate.wraps(node)) {
            return false;
        }
        boolean up = node.is(Kind.PREFIX_INCREMENT) || node.is(Kind.POSTFIX_INCREMENT);
        boolean givesOld = node.is(Kind.POSTFIX_INCREMENT) || node.is(Kind.POSTFIX_DECREMENT);
        int site = sites.overflow(node, up ? type.max + " + 1" : type.min + " - 1");
        edits.insert(node.start(), call("not"));
        visit(node.right());
        edits.insert(node.end(), ", " + (up == givesOld ? type.max : type.min) + "L, " + site + ")");
        return true;
    }

    private boolean identity(Node node) {
        if (!mayHoldValue(node.left()) || !mayHoldValue(node.right()) || deliberate.comparesIdentity(node)) {
            return false;
        }
        String open = (node.is(Kind.EQUAL_TO) ? "(" : "(!") + call("same");
        operands(node, open, ", ", ", " + sites.identity(node) + "))");
        return true;
    }

    private static boolean mayHoldValue(Node node) {
        return !node.isPrimitive() && (node.number() != NumberType.NONE || MAY_HOLD_VALUE.contains(node.typeName()));
    }

    private void operands(Node node, String open, String between, String close) {
        edits.insert(node.start(), open);
        visit(node.left());
        edits.replace(node.left().end(), node.right().start(), between);
        visit(node.right());
        edits.insert(node.end(), close);
    }

    private void wrap(Node node, String open, String close) {
        edits.insert(node.start(), open);
        visit(node);
        edits.insert(node.end(), close);
    }

    private String call(Operator operator) {
        return call(operator.name().toLowerCase(Locale.ROOT));
    }

    private String call(String hook) {
        return " " + hooks + "." + hook + "(";
    }

    private static String range(long min, long max, int site) {
        return ", " + min + "L, " + max + "L, " + site + ")";
    }
}
