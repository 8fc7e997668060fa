package prejudge.run.lang.java.sanitize;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;
import prejudge.run.lang.java.source.SyntaxTrees;

/** A node of a resolved syntax tree, with its type, its text and its neighbours. */
final class Node {
    final Tree tree;
    final Operator operator;
    final List<Node> children = new ArrayList<>();
    private final SyntaxTrees syntax;
    private final TreePath path;
    private final @Nullable Node parent;
    private @Nullable NumberType number;

    /** Builds the nodes of the whole subtree. */
    Node(SyntaxTrees syntax, TreePath path, @Nullable Node parent) {
        this.syntax = syntax;
        this.path = path;
        this.parent = parent;
        tree = path.getLeaf();
        operator = Operator.of(tree.getKind());
        for (TreePath child : SyntaxTrees.childrenOf(path)) {
            children.add(new Node(syntax, child, this));
        }
    }

    boolean is(Tree.Kind kind) {
        return tree.getKind() == kind;
    }

    /** Whether this is a call of a method whose name matches. */
    boolean calls(String regex) {
        return is(Tree.Kind.METHOD_INVOCATION) && name().matches(regex);
    }

    int start() {
        return syntax.start(path.getCompilationUnit(), tree);
    }

    int end() {
        return syntax.end(path.getCompilationUnit(), tree);
    }

    String text() {
        return syntax.text(path.getCompilationUnit(), tree);
    }

    @Nullable
    Element element() {
        return syntax.element(path);
    }

    /** The simple name of the variable or method that this node declares, reads or calls, or an empty text. */
    String name() {
        Element element = variable();
        return element == null ? "" : element.getSimpleName().toString();
    }

    /** Like {@link #element}, but an array stands for its elements. */
    @Nullable
    Element variable() {
        Node bare = bare();
        return bare.tree instanceof ArrayAccessTree ? bare.left().variable() : bare.element();
    }

    boolean isPrimitive() {
        TypeMirror type = syntax.trees.getTypeMirror(path);
        return type != null && type.getKind().isPrimitive();
    }

    /** The erased type, such as {@code int} or {@code java.util.List}. Only for a node that has a value. */
    String typeName() {
        TypeMirror type = syntax.trees.getTypeMirror(path);
        if (type == null) {
            return "";
        }
        return switch (type.getKind()) {
            case DECLARED, TYPEVAR, INTERSECTION ->
                syntax.task.getTypes().erasure(type).toString().replaceAll("@\\S+ ", "");
            default -> type.getKind().name().toLowerCase(Locale.ROOT);
        };
    }

    /** The type after unboxing. */
    NumberType number() {
        if (number == null) {
            number = NumberType.named(typeName());
        }
        return number;
    }

    /** The type in which this node computes. For a compound assignment, it can be wider than the target. */
    NumberType computedType() {
        return operator == Operator.NONE || operator.isShift()
                ? number()
                : left().number().promotedWith(right().number());
    }

    /** The left operand, the target of an assignment, or the array or object that is accessed. */
    Node left() {
        return children.get(0);
    }

    /** The last operand. */
    Node right() {
        return children.get(children.size() - 1);
    }

    /** This node without its parentheses. */
    Node bare() {
        return tree instanceof ParenthesizedTree ? left().bare() : this;
    }

    /** The root is its own parent. */
    Node parent() {
        return parent == null ? this : parent;
    }

    /** The nearest node above that is not a pair of parentheses. */
    Node user() {
        return parent().tree instanceof ParenthesizedTree ? parent().user() : parent();
    }

    /** This node or the nearest one above that passes the test, or else the root. */
    Node enclosing(Predicate<Node> test) {
        Node node = this;
        while (node.parent != null && !test.test(node)) {
            node = node.parent;
        }
        return node;
    }

    /** The method that contains this node, or the class if it is in an initializer. */
    Node method() {
        return enclosing(node -> node.tree instanceof MethodTree || node.tree instanceof ClassTree);
    }

    Node enclosingClass() {
        return enclosing(node -> node.tree instanceof ClassTree);
    }

    /** This node and all below it. */
    List<Node> all() {
        List<Node> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children);
        }
        return all;
    }

    boolean contains(Predicate<Node> test) {
        return all().stream().anyMatch(test);
    }

    boolean uses(Element variable) {
        return contains(node -> variable.equals(node.element()));
    }

    boolean isAssignment() {
        return tree instanceof AssignmentTree || tree instanceof CompoundAssignmentTree;
    }

    /** Whether this is {@code ++} or {@code --}. */
    boolean isStep() {
        return switch (tree.getKind()) {
            case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT -> true;
            default -> false;
        };
    }

    /** Whether evaluating it a second time gives the same value and has no effect. */
    boolean isPure() {
        if (tree instanceof TypeCastTree) {
            return right().isPure();
        }
        boolean pureKind = switch (tree.getKind()) {
            case MEMBER_SELECT, ARRAY_ACCESS, PARENTHESIZED, IDENTIFIER, INT_LITERAL, LONG_LITERAL, CHAR_LITERAL ->
                true;
            default -> tree instanceof BinaryTree || (tree instanceof UnaryTree && !isStep());
        };
        return pureKind && children.stream().allMatch(Node::isPure);
    }
}
