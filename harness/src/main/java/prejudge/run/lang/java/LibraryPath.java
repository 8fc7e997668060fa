package prejudge.run.lang.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import prejudge.run.lang.Cache;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.source.SyntaxTrees;

/**
 * Offers a library's files to the compiler, to learn which of them a solution needs. A class is found by its
 * {@code package} line and its name, whatever its file and folder are called.
 */
public final class LibraryPath extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final List<Source> library;
    private final Map<String, Map<String, Offered>> packages = new HashMap<>();
    private final List<CompilationUnitTree> units;
    private final Set<Integer> read = new TreeSet<>();

    /** One top-level class of a library file. */
    private final class Offered extends Javac.Pasted {
        private final int index;
        private final String binaryName;

        Offered(int index, String binaryName) {
            super(library.get(index));
            this.index = index;
            this.binaryName = binaryName;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            read.add(index);
            return super.getCharContent(ignoreEncodingErrors);
        }
    }

    private LibraryPath(List<Source> library) throws IOException {
        super(Javac.jdkFiles());
        this.library = library;
        SyntaxTrees syntax = Javac.parse(library, Runtime.version().feature());
        units = syntax.units;
        for (int i = 0; i < units.size(); i++) {
            String packageName = packageOf(units.get(i));
            Map<String, Offered> classes = packages.computeIfAbsent(packageName, key -> new TreeMap<>());
            for (TreePath type : syntax.topLevelClasses(units.get(i))) {
                String name = ((ClassTree) type.getLeaf()).getSimpleName().toString();
                if (!classes.containsKey(name) || library.get(i).stem().equals(name)) {
                    classes.put(name, new Offered(i, packageName.isEmpty() ? name : packageName + "." + name));
                }
            }
        }
    }

    /** The solution, and then what must be compiled with it. Errors are not reported here. */
    public static List<Source> sourcesFor(Source solution, List<Source> library, int level) throws IOException {
        List<Source> sources = new ArrayList<>(List.of(solution));
        if (library.isEmpty()) {
            return sources;
        }
        String key = Javac.cacheKey("library files " + Javac.cacheKey("for", sources, level), library, level);
        byte[] choice = Cache.ofUser().get(key);
        if (choice == null) {
            choice = new LibraryPath(library).choose(solution, level).getBytes(UTF_8);
            Cache.ofUser().put(key, choice);
        }
        for (String line : new String(choice, UTF_8).lines().toList()) {
            // The compiler refuses "import geo.*;" unless it sees some class of that package.
            sources.add(
                    Character.isDigit(line.charAt(0))
                            ? library.get(Integer.parseInt(line))
                            : new Source(line + ".java", "package " + line + "; interface Placeholder$ {}"));
        }
        return sources;
    }

    /** A line with the index of each needed file, and one with the name of each package that is only imported. */
    private String choose(Source solution, int level) throws IOException {
        SyntaxTrees syntax = Javac.parse(List.of(solution), level, this).resolve();
        List<CompilationUnitTree> needed = new ArrayList<>(syntax.units);
        read.forEach(index -> needed.add(units.get(index)));
        Set<String> onlyImported = new TreeSet<>();
        for (CompilationUnitTree unit : needed) {
            unit.getImports().forEach(line -> {
                if (line.getQualifiedIdentifier() instanceof MemberSelectTree name) {
                    onlyImported.add(name.getExpression().toString());
                }
            });
        }
        onlyImported.retainAll(packages.keySet());
        needed.forEach(unit -> onlyImported.remove(packageOf(unit)));
        return read.stream().map(index -> index + "\n").collect(joining()) + String.join("\n", onlyImported);
    }

    private static String packageOf(CompilationUnitTree unit) {
        return Objects.toString(unit.getPackageName(), "");
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        return location == StandardLocation.CLASS_PATH
                ? List.copyOf(packages.getOrDefault(packageName, Map.of()).values())
                : super.list(location, packageName, kinds, recurse);
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Offered offered ? offered.binaryName : super.inferBinaryName(location, file);
    }
}
