package prejudge.run.lang.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import prejudge.io.UserInputException;
import prejudge.run.lang.Cache;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.source.SyntaxTrees;
import prejudge.run.process.OwnJvm;

/** Runs the JDK's compiler in this JVM and in memory, with only the JDK on the class path. */
public final class Javac {
    private static final int MAX_ERRORS = 10;

    /** A class file has the name of its class, and a file name has at most 255 bytes. */
    private static final int MAX_CLASS_NAME_BYTES = 255 - ".class".length();
    /** A file manager caches the JDK's classes, but is not thread-safe. So each thread has its own. */
    private static final ThreadLocal<@Nullable StandardJavaFileManager> JDK_FILES = new ThreadLocal<>();

    private Javac() {}

    /** A source whose one public class may have any name, as in an arena's editor. */
    static class Pasted extends SimpleJavaFileObject {
        private final Source source;
        private @Nullable String publicClass;

        Pasted(Source source) {
            super(Path.of("/").resolve(source.name()).toUri(), Kind.SOURCE);
            this.source = source;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.text();
        }

        @Override
        public String getName() {
            return source.name();
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            if (publicClass == null && !simpleName.contains("-")) {
                publicClass = simpleName;
            }
            return simpleName.equals(publicClass);
        }
    }

    /** Keeps the classes in a map. */
    private static final class Output extends ForwardingJavaFileManager<StandardJavaFileManager> {
        private final Map<String, byte[]> classes = new TreeMap<>();

        Output() throws IOException {
            super(jdkFiles());
        }

        /** JDK 8 compiles code that uses {@code sun.misc.Unsafe}, but {@code --release 8} hides that package. */
        @Override
        public Iterable<JavaFileObject> list(
                Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
                throws IOException {
            boolean isHidden = location == StandardLocation.CLASS_PATH && packageName.equals("sun.misc");
            Location module =
                    isHidden ? getLocationForModule(StandardLocation.SYSTEM_MODULES, "jdk.unsupported") : null;
            return super.list(module == null ? location : module, packageName, kinds, recurse);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }

    /** Compiles at a language level, with that level's API, or takes the result from the cache. */
    public static Bytecode compile(List<Source> sources, int level) throws CompileError, IOException {
        Cache cache = Cache.ofUser();
        String key = cacheKey("javac -g", sources, level);
        byte[] cached = cache.get(key);
        if (cached != null) {
            return Bytecode.unpack(cached);
        }
        Output output = new Output();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        if (!task(sources, level, diagnostics, output).call()) {
            throw errorOf(diagnostics, sources);
        }
        for (String name : output.classes.keySet()) {
            if (Stream.of(name.split("\\.")).anyMatch(part -> part.getBytes(UTF_8).length > MAX_CLASS_NAME_BYTES)) {
                throw new CompileError(sources.get(0).name() + ": javac cannot write the class " + name.substring(0, 20)
                        + "..., because its name is too long for a file; shorten it");
            }
        }
        Bytecode code = new Bytecode(output.classes);
        cache.put(key, code.pack());
        return code;
    }

    static String cacheKey(String purpose, List<Source> sources, int level) {
        StringBuilder key = new StringBuilder(purpose + " " + level + " " + OwnJvm.IDENTITY);
        for (Source source : sources) {
            key.append('\0').append(source.name());
            key.append('\0').append(source.text().length());
            key.append('\0').append(source.text());
        }
        return key.toString();
    }

    /** Errors are not reported here: the same text is also compiled. */
    public static SyntaxTrees parse(List<Source> sources, int level) throws IOException {
        return parse(sources, level, new Output());
    }

    static SyntaxTrees parse(List<Source> sources, int level, JavaFileManager files) throws IOException {
        return new SyntaxTrees(task(sources, level, new DiagnosticCollector<>(), files), sources);
    }

    private static JavacTask task(
            List<Source> sources, int level, DiagnosticCollector<JavaFileObject> diagnostics, JavaFileManager files) {
        List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-nowarn", "-Xlint:none"));
        if (level > Runtime.version().feature()) {
            throw new UserInputException(
                    "--language-level: '" + level + "' is not valid for Java; give a number from 8 to "
                            + Runtime.version().feature() + " (the levels that this JDK compiles)");
        }
        if (level != Runtime.version().feature()) {
            options.addAll(List.of("--release", Integer.toString(level)));
        }
        List<Pasted> units = sources.stream().map(Pasted::new).toList();
        return (JavacTask) compiler().getTask(Writer.nullWriter(), files, diagnostics, options, null, units);
    }

    static StandardJavaFileManager jdkFiles() throws IOException {
        StandardJavaFileManager jdkFiles = JDK_FILES.get();
        if (jdkFiles == null) {
            jdkFiles = compiler().getStandardFileManager(null, Locale.ROOT, UTF_8);
            jdkFiles.setLocation(StandardLocation.CLASS_PATH, List.of());
            JDK_FILES.set(jdkFiles);
        }
        return jdkFiles;
    }

    private static JavaCompiler compiler() {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw Jdk.missing();
        }
        return compiler;
    }

    /** The first errors, as javac prints them. */
    private static CompileError errorOf(DiagnosticCollector<JavaFileObject> diagnostics, List<Source> sources) {
        String errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .limit(MAX_ERRORS)
                .map(String::valueOf)
                .collect(joining("\n"));
        return new CompileError(
                errors.isEmpty()
                        ? sources.get(0).name()
                                + ": the compiler failed without a message; an expression may be nested too deeply"
                        : errors);
    }
}
