package prejudge.tools.paste;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.source.SyntaxTrees;

/** TopCoder's rule against unused code: comments, and members that the entry method cannot reach. */
final class UnusedCode {
    private static final int FREE_CHARACTERS = 300;
    private static final double FREE_SHARE = 0.3;
    private static final int MAX_NAMES = 8;

    private UnusedCode() {}

    static Optional<String> warning(Symbols pasted, String entryMethod) {
        Source source = pasted.syntax.source(pasted.solution);
        TypeElement main = pasted.elements.getTypeElement(source.stem());
        Reachability code = new Reachability(pasted, pasted.entryMembers(main, entryMethod), type -> false);
        TreePath file = new TreePath(pasted.solution);
        BitSet unused = new BitSet();
        List<String> names = new ArrayList<>();
        pasted.text(file).comments().forEach(comment -> unused.set(comment.start(), comment.end()));
        if (!unused.isEmpty()) {
            names.add("comments");
        }
        SyntaxTrees.walk(file, path -> {
            boolean dropped = (path.getLeaf() instanceof ClassTree || Symbols.isMember(path)) && !code.keeps(path);
            Element element = pasted.declaredBy(path);
            if (dropped && element != null && pasted.end(path) > 0) {
                unused.set(pasted.start(path), pasted.end(path));
                names.add(Symbols.named(element).getSimpleName().toString());
            }
            return !dropped;
        });
        String text = source.text();
        long count = unused.stream()
                .filter(at -> !Character.isWhitespace(text.charAt(at)))
                .count();
        long all = text.chars().filter(c -> !Character.isWhitespace(c)).count();
        return count <= FREE_CHARACTERS || count <= FREE_SHARE * all
                ? Optional.empty()
                : Optional.of("TopCoder's unused-code rule is broken: " + count + " of " + all
                        + " non-blank characters are never used ("
                        + String.join(", ", names.subList(0, Math.min(MAX_NAMES, names.size())))
                        + "); remove them, or put them between CUT HERE lines");
    }
}
