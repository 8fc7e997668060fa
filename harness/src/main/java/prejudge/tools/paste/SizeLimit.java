package prejudge.tools.paste;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import prejudge.run.lang.CompileError;

/** Refuses a text that the arena would refuse for its size, and says where the bytes are. */
final class SizeLimit {
    private static final int PARTS_SHOWN = 5;

    private record Part(String name, int bytes) {}

    private SizeLimit() {}

    static void require(Symbols pasted, int limitKb, LibraryInliner inliner) throws CompileError {
        String text = pasted.syntax.source(pasted.solution).text();
        if (bytes(text) <= limitKb * 1024L) {
            return;
        }
        List<TreePath> classes = pasted.topLevelClasses();
        int comments = pasted.text(classes.get(0)).comments().stream()
                .mapToInt(comment -> bytes(text.substring(comment.start(), comment.end())))
                .sum();
        throw new CompileError("the text to paste has " + bytes(text) + " bytes, which is over the limit of " + limitKb
                + " KB (" + limitKb * 1024L + " bytes); shorten it, or put unused code between CUT HERE lines"
                + "\n  largest classes: " + largest(pasted, classes.stream())
                + "\n  largest members: "
                + largest(pasted, classes.stream().flatMap(type -> Symbols.membersOf(type).stream()))
                + (comments == 0 ? "" : "\n  comments: " + comments + " bytes")
                + inliner.whyNothingIsDropped().map(reason -> "\n  " + reason).orElse(""));
    }

    private static String largest(Symbols pasted, Stream<TreePath> parts) {
        return parts.map(path -> new Part(
                        nameOf(pasted, path), bytes(pasted.syntax.text(pasted.solution, ownPart(path.getLeaf())))))
                .filter(part -> part.bytes > 0)
                .sorted(Comparator.comparing(Part::bytes).reversed())
                .limit(PARTS_SHOWN)
                .map(part -> part.name + " (" + part.bytes + " bytes)")
                .collect(joining(", "));
    }

    /** In {@code int a = 1, b = 2}, the text of {@code b} starts at the type, so only a field's value is counted. */
    private static Tree ownPart(Tree part) {
        return part instanceof VariableTree field && field.getInitializer() != null ? field.getInitializer() : part;
    }

    private static String nameOf(Symbols pasted, TreePath path) {

        if (!Symbols.isMember(path)) {
            return pasted.type(path).getSimpleName().toString();
        }
        Element element = pasted.declaredBy(path);
        TypeElement owner = pasted.type(path.getParentPath());
        return element == null
                ? "an initialiser of " + owner
                : owner + "." + Symbols.named(element).getSimpleName();
    }

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }
}
