package prejudge.run.lang.java.sanitize;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.VariableTree;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import prejudge.run.lang.java.source.TextEdits;

/**
 * Checks constant expressions before the run. Their text must not change, because the language needs a constant in many
 * places. A failure is reported when the run reaches the statement that contains it.
 */
record ConstantChecks(TextEdits edits, String hooks, Sites sites, Constants constants, DeliberateCode deliberate) {
    /** Returns the failures that are in no statement, such as those in a field. A field that is never used is left out. */
    List<Integer> add(Node root, List<Node> program) {
        List<Integer> certain = new ArrayList<>();
        List<Node> innermostFirst = root.all().stream()
                .filter(node -> node.end() >= 0 && constants.isConstant(node))
                .sorted(Comparator.comparingInt(Node::end).thenComparingInt(node -> -node.start()))
                .toList();
        List<Runnable> insertions = new ArrayList<>();
        for (Node node : innermostFirst) {
            failure(node).ifPresent(site -> {
                Node place = node.enclosing(each -> isPlainStatement(each) || each.parent().tree instanceof ClassTree);
                if (isPlainStatement(place)) {
                    insertions.add(0, () -> edits.insertFirst(place.start(), hooks + ".reached(" + site + ");"));
                } else if (!isUnusedField(place, program)) {
                    certain.add(site);
                }
            });
        }
        insertions.forEach(Runnable::run);
        return certain;
    }

    /** Whether another statement may be put before it. */
    private static boolean isPlainStatement(Node node) {
        boolean inList = node.parent().tree instanceof BlockTree
                || (node.parent().tree instanceof CaseTree branch && branch.getStatements() != null);
        boolean callsConstructor =
                node.is(Kind.EXPRESSION_STATEMENT) && node.left().calls("<init>");
        return inList && node.tree instanceof StatementTree && !callsConstructor;
    }

    private static boolean isUnusedField(Node member, List<Node> program) {
        return member.tree instanceof VariableTree
                && program.stream()
                        .noneMatch(node -> (node.is(Kind.IDENTIFIER) || node.is(Kind.MEMBER_SELECT))
                                && Objects.equals(node.element(), member.element()));
    }

    private OptionalInt failure(Node node) {
        NumberType type = node.number();
        Number last = node.children.isEmpty() ? null : constants.number(node.right());
        if (last == null || !type.isIntegral() || sites.isSilenced(node)) {
            return OptionalInt.empty();
        }
        long right = last.longValue();
        if (node.is(Kind.TYPE_CAST) && !fits(last, type) && !deliberate.narrows(node)) {
            return OptionalInt.of(sites.withOperands(sites.narrowing(node), last, ""));
        }
        if (node.is(Kind.UNARY_MINUS) && right == type.min && !deliberate.wraps(node)) {
            return OptionalInt.of(sites.overflow(node, "-(" + right + ")"));
        }
        if (node.operator.isShift() && (right < 0 || right >= type.bits()) && !deliberate.shifts(node)) {
            return OptionalInt.of(sites.withOperands(sites.shift(node), right, ""));
        }
        boolean canOverflow = node.tree instanceof BinaryTree && node.operator.canOverflow();
        if (canOverflow
                && constants.number(node.left()) instanceof Long left
                && !fits(Constants.exact(node.operator, left, right), type)
                && !deliberate.wraps(node)) {
            return OptionalInt.of(sites.withOperands(sites.overflow(node), left, right));
        }
        return OptionalInt.empty();
    }

    private static boolean fits(Number value, NumberType type) {
        if (value instanceof Double real) {
            return Double.isFinite(real) && fits(new BigDecimal(real).toBigInteger(), type);
        }
        return (!(value instanceof BigInteger big) || big.bitLength() < Long.SIZE)
                && value.longValue() >= type.min
                && value.longValue() <= type.max;
    }
}
