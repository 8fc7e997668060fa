package prejudge.tools.paste;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.Javac;
import prejudge.run.lang.java.source.SourceText;
import prejudge.run.lang.java.source.SyntaxTrees;

/** Codeforces searches the text for {@code public class NAME}, and accepts no brace before it. */
final class PublicClassFirst {
    private static final Pattern ACCEPTED = Pattern.compile("[^{}]*public\\s+(final\\s+)?class\\s+\\w");

    private PublicClassFirst() {}

    static boolean isAccepted(Source source) {
        return ACCEPTED.matcher(source.text()).lookingAt();
    }

    /** The source is named after its public class. */
    static Source arrange(Source source, int level) throws IOException {
        SyntaxTrees syntax = Javac.parse(List.of(source), level);
        CompilationUnitTree unit = syntax.units.get(0);
        String text = source.text();
        int importsEnd = syntax.importsEnd(unit);
        int earlierEnd = importsEnd;
        for (TreePath path : syntax.topLevelClasses(unit)) {
            ClassTree type = (ClassTree) path.getLeaf();
            int end = syntax.end(unit, type);
            if (type.getSimpleName().contentEquals(source.stem()) && type.getKind() == Tree.Kind.CLASS) {
                String first = text.substring(0, importsEnd) + text.substring(earlierEnd, end);
                String moved = text.substring(importsEnd, earlierEnd).strip();
                int start = syntax.start(unit, type) - (earlierEnd - importsEnd);
                int modifiersEnd = syntax.end(unit, type.getModifiers()) - (earlierEnd - importsEnd);
                return new Source(
                        source.name(),
                        withPlainHeader(first, start, modifiersEnd, source.stem())
                                        .stripLeading()
                                + (moved.isEmpty() ? "" : "\n\n" + moved)
                                + text.substring(end));
            }
            earlierEnd = end;
        }
        return source;
    }

    /** A brace in a comment or an annotation becomes a Unicode escape, which means the same to the compiler. */
    private static String withPlainHeader(String text, int start, int modifiersEnd, String name) {
        SourceText code = new SourceText(text);
        int publicAt = code.findWord("public", start);
        int classAt = code.findWord("class", modifiersEnd);
        int nameAt = code.findWord(name, classAt);
        String before = text.substring(0, publicAt);
        String header = text.substring(publicAt, nameAt);
        if (!header.matches("public\\s+(final\\s+)?class\\s+")) {
            before += text.substring(publicAt + "public".length(), classAt).stripLeading()
                    + text.substring(classAt + "class".length(), nameAt).stripLeading();
            header = "public class ";
        }
        return before.replace("{", "\\u007b").replace("}", "\\u007d") + header + text.substring(nameAt);
    }
}
