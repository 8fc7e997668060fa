package prejudge.tools.paste;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;
import prejudge.run.lang.java.source.SyntaxTrees;

/** Tells whether a field's initialiser may do more than give a value: change something, load a class, or throw. */
record Effects(Symbols symbols) {

    boolean inInitialiser(TreePath member) {
        return member.getLeaf() instanceof VariableTree field
                && field.getInitializer() != null
                && constantOf(symbols.declaredBy(member)) == null
                && !isHarmless(new TreePath(member, field.getInitializer()));
    }

    private boolean isHarmless(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof NewArrayTree array) {
            List<? extends ExpressionTree> items =
                    array.getInitializers() == null ? List.of() : array.getInitializers();
            return array.getDimensions().stream().allMatch(size -> isValidSize(new TreePath(path, size)))
                    && items.stream().allMatch(item -> isHarmless(new TreePath(path, item)));
        }
        if (tree instanceof NewClassTree creation) {
            Element constructor = symbols.usedBy(path);
            return creation.getArguments().isEmpty()
                    && constructor != null
                    && symbols.elements
                            .getPackageOf(constructor)
                            .getQualifiedName()
                            .contentEquals("java.util")
                    && Symbols.topLevel(constructor).toString().matches(".*(List|Set|Map|Deque|Queue|Random)");
        }
        return tree.getKind() == Tree.Kind.LAMBDA_EXPRESSION
                || tree.getKind() == Tree.Kind.NULL_LITERAL
                || isSafeConstant(path);
    }

    private boolean isValidSize(TreePath path) {
        Object size =
                path.getLeaf() instanceof LiteralTree literal ? literal.getValue() : constantOf(symbols.usedBy(path));
        return size instanceof Integer count && count >= 0 && isSafeConstant(path);
    }

    /** A division may throw, so it does not count. */
    private boolean isSafeConstant(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree.getKind() == Tree.Kind.DIVIDE || tree.getKind() == Tree.Kind.REMAINDER) {
            return false;
        }
        if (tree instanceof ParenthesizedTree || tree instanceof UnaryTree || tree instanceof BinaryTree) {
            return SyntaxTrees.childrenOf(path).stream().allMatch(this::isSafeConstant);
        }
        if (tree instanceof TypeCastTree cast) {
            return cast.getType().getKind() == Tree.Kind.PRIMITIVE_TYPE
                    && isSafeConstant(new TreePath(path, cast.getExpression()));
        }

        if (tree instanceof MemberSelectTree select
                && !(symbols.usedBy(new TreePath(path, select.getExpression())) instanceof TypeElement)) {
            return false;
        }
        return tree instanceof LiteralTree literal
                ? literal.getValue() != null
                : constantOf(symbols.usedBy(path)) != null;
    }

    private static @Nullable Object constantOf(@Nullable Element element) {
        return element instanceof VariableElement variable ? variable.getConstantValue() : null;
    }
}
