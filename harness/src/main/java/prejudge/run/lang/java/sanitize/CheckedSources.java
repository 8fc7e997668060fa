package prejudge.run.lang.java.sanitize;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prejudge.run.child.SanitizerHooks;
import prejudge.run.lang.Finding;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.source.SyntaxTrees;
import prejudge.run.lang.java.source.TextEdits;

/** A program's sources with calls to {@link SanitizerHooks}, and what those calls report. */
public final class CheckedSources {
    private final List<Source> sources = new ArrayList<>();
    private final List<Sites.Site> sites = new ArrayList<>();

    /** The sites that fail in every run. */
    private final List<Integer> certain = new ArrayList<>();

    /** The trees must be resolved, and have no errors. */
    public CheckedSources(SyntaxTrees syntax, int languageLevel) {
        List<Node> roots = syntax.units.stream()
                .map(unit -> new Node(syntax, new TreePath(unit), null))
                .toList();
        List<Node> nodes = roots.stream().flatMap(root -> root.all().stream()).toList();
        Constants constants = new Constants();
        DeliberateCode deliberate = new DeliberateCode(nodes, constants);
        String hooks = unusedName(syntax);
        String hooksPackage = hooks + "s";
        for (Node root : roots) {
            CompilationUnitTree unit = (CompilationUnitTree) root.tree;
            Source source = syntax.source(unit);
            TextEdits edits = new TextEdits(source.text());
            edits.insert(
                    unit.getPackage() == null ? 0 : syntax.end(unit, unit.getPackage()),
                    "import " + hooksPackage + "." + hooks + ";");
            Sites fileSites = new Sites(sites, source, unit.getLineMap());
            new CheckInserter(edits, hooks, fileSites, constants, deliberate, languageLevel).visit(root);
            certain.addAll(new ConstantChecks(edits, hooks, fileSites, constants, deliberate).add(root, nodes));
            sources.add(new Source(source.name(), edits.apply()));
        }
        sources.add(new Source(
                hooks + ".java",
                "package " + hooksPackage + "; public final class " + hooks + " extends "
                        + SanitizerHooks.class.getName() + " {}"));
        sources.add(hookDeclarations());
    }

    /** What to compile. Afterwards, the class {@link SanitizerHooks} must be replaced by the real one. */
    public List<Source> sources() {
        return List.copyOf(sources);
    }

    /** Reads the file that a run's hooks wrote. It does not exist if they had nothing to report. */
    public List<Finding> findings(Path file) throws IOException {
        List<Finding> findings = new ArrayList<>();
        certain.forEach(site -> findings.add(sites.get(site).finding("", "")));
        if (!file.toFile().exists()) {
            return findings;
        }
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
        try {
            while (in.available() > 0) {
                findings.add(sites.get(in.readInt()).finding(in.readUTF(), in.readUTF()));
            }
        } catch (EOFException e) {
            // The run was killed while it wrote the last record.
        }
        return findings;
    }

    private static String unusedName(SyntaxTrees syntax) {

        String name = "Check$";
        while (syntax.mentions(name)) {
            name += "$";
        }
        return name;
    }

    /** The compiler sees only the JDK and the sources, so the hooks are declared in a source. */
    private static Source hookDeclarations() {
        Class<?> type = SanitizerHooks.class;
        String methods = Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(CheckedSources::declaration)
                .sorted()
                .collect(joining());
        return new Source(
                type.getSimpleName() + ".java",
                "package " + type.getPackageName() + "; public class " + type.getSimpleName() + " {" + methods + "}");
    }

    private static String declaration(Method method) {
        Type[] parameters = method.getGenericParameterTypes();
        return "public static native " + (method.getTypeParameters().length > 0 ? "<T> " : "")
                + method.getGenericReturnType().getTypeName() + " " + method.getName()
                + IntStream.range(0, parameters.length)
                        .mapToObj(i -> parameters[i].getTypeName() + " p" + i)
                        .collect(joining(", ", "(", ");"));
    }
}
