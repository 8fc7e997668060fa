package prejudge.run.lang.java.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;
import prejudge.run.lang.Source;

/** The compiler's syntax trees and their positions. After {@link #resolve}, also the symbols that names refer to. */
public final class SyntaxTrees {
    public final JavacTask task;
    public final Trees trees;
    public final List<CompilationUnitTree> units = new ArrayList<>();
    private final List<Source> sources;

    /** Parses the task's files, which are {@code sources}. */
    public SyntaxTrees(JavacTask task, List<Source> sources) throws IOException {
        this.task = task;
        this.sources = sources;
        trees = Trees.instance(task);
        task.parse().forEach(units::add);
    }

    public SyntaxTrees resolve() throws IOException {
        task.analyze();
        return this;
    }

    public Source source(CompilationUnitTree unit) {
        return sources.get(units.indexOf(unit));
    }

    /** Whether any source contains this text, even in a comment or inside a longer word. */
    public boolean mentions(String text) {
        return sources.stream().anyMatch(source -> source.text().contains(text));
    }

    public int start(CompilationUnitTree unit, Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** Negative for a tree that the compiler has added. */
    public int end(CompilationUnitTree unit, Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    /** Where the last import ends, or 0. */
    public int importsEnd(CompilationUnitTree unit) {
        return unit.getImports().stream()
                .mapToInt(line -> end(unit, line))
                .max()
                .orElse(0);
    }

    public String text(CompilationUnitTree unit, Tree tree) {
        return end(unit, tree) < 0 ? "" : source(unit).text().substring(start(unit, tree), end(unit, tree));
    }

    @Nullable
    public Element element(TreePath path) {
        return trees.getElement(path);
    }

    public List<TreePath> topLevelClasses(CompilationUnitTree unit) {
        return unit.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(type -> new TreePath(new TreePath(unit), type))
                .toList();
    }

    /**
     * Calls {@code visitor} with every node below {@code root}. If it returns false, the node's children are skipped.
     */
    public static void walk(TreePath root, Predicate<TreePath> visitor) {
        new TreePathScanner<Boolean, Boolean>() {
            @Override
            public Boolean scan(@Nullable Tree tree, Boolean unused) {
                if (tree != null && visitor.test(new TreePath(getCurrentPath(), tree))) {
                    super.scan(tree, unused);
                }
                return true;
            }
        }.scan(root, true);
    }

    /** Every node below {@code root}, each before its children. */
    public static List<TreePath> nodesBelow(TreePath root) {
        List<TreePath> nodes = new ArrayList<>();
        walk(root, nodes::add);
        return nodes;
    }

    public static List<TreePath> childrenOf(TreePath parent) {
        List<TreePath> children = new ArrayList<>();
        walk(parent, child -> {
            children.add(child);
            return false;
        });
        return children;
    }
}
