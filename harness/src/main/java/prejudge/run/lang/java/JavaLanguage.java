package prejudge.run.lang.java;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Arena;
import prejudge.problem.ExtraLimits;
import prejudge.problem.Problem;
import prejudge.problem.Setup;
import prejudge.problem.Style;
import prejudge.run.child.Entry;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Language;
import prejudge.run.lang.Program;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SanitizedProgram;
import prejudge.run.lang.Source;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.Unavailable;
import prejudge.run.process.Session;

/** Java, compiled in the judge's own JVM. */
public final class JavaLanguage implements Language {
    public static final String EXTENSION = "java";

    public static boolean isJava(Path file) {
        return SafeFiles.hasExtension(file, EXTENSION);
    }

    /** A program whose first source is the file at {@code path}. */
    public static SourceCode code(Path path, List<Source> sources) {
        return new SourceCode(new JavaLanguage(), path, sources);
    }

    /** The file itself, or the Java files below a folder. */
    public static List<Source> sourcesIn(Path path) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Path file : SafeFiles.filesBelow(path)) {
            if (isJava(file)) {
                sources.add(Source.read(file));
            }
        }
        return sources;
    }

    @Override
    public String name() {
        return "Java";
    }

    @Override
    public Kind kind() {
        return Kind.BUILT_IN;
    }

    @Override
    public Set<String> extensions() {
        return Set.of(EXTENSION);
    }

    @Override
    public String heading(String fileName, Problem problem) {
        return "Java " + problem.setup().languageLevel();
    }

    @Override
    public Problem withOwnLimits(Problem problem) {
        return new ExtraLimits(2, 1, 2, 16).addTo(problem);
    }

    @Override
    public Optional<String> howToAllowFinding() {
        return Optional.of("add the comment // overflow ok");
    }

    @Override
    public Optional<SourceCode> read(Path path) throws IOException {
        List<Source> sources = sourcesIn(path);
        return sources.isEmpty() ? Optional.empty() : Optional.of(new SourceCode(this, path, sources));
    }

    @Override
    public SourceCode completed(SourceCode solution, Arena arena) {
        return code(solution.path(), SuppliedCode.add(solution.files(), arena));
    }

    @Override
    public Program compile(Session session, SourceCode code, Purpose purpose) throws CompileError, IOException {
        if (purpose instanceof Purpose.Solution solution) {
            return compileSolution(session, code, solution.problem());
        }
        Bytecode classes = Javac.compile(code.files(), Runtime.version().feature());
        EntryPoints entries = new EntryPoints(classes, code.files().get(0));
        Entry entry = purpose instanceof Purpose.Generator generator
                ? generatorEntry(code, classes, entries, generator)
                : entries.find(purpose.style(), null);
        return new JavaProgram(session, classes, entry, JvmFlags.JURY, List.of());
    }

    @Override
    public SanitizedProgram compileSanitized(Session session, SourceCode code, Problem problem)
            throws CompileError, Unavailable, IOException {
        return SanitizedJavaProgram.compile(
                session, code, problem, compileSolution(session, code, problem).entry());
    }

    /** Compiles at the arena's language level. An error says so if a library or another Java would accept the code. */
    public static Bytecode compileForArena(Path solution, List<Source> sources, Setup setup)
            throws CompileError, IOException {
        try {
            return Javac.compile(sources, setup.languageLevel());
        } catch (CompileError e) {
            throw CompileHints.add(e, solution, sources, setup);
        }
    }

    /** For the features that only Java has. */
    public static JavaProgram compileSolution(Session session, SourceCode code, Problem problem)
            throws CompileError, IOException {
        SubmissionCheck check = new SubmissionCheck(code, problem);
        check.requireSize();
        List<String> warnings = new ArrayList<>();
        SourceEncoding.check(code.files()).ifPresent(warnings::add);
        Bytecode classes = compileForArena(code.path(), code.files(), problem.setup());
        EntryPoints entries = new EntryPoints(classes, code.files().get(0));
        Entry entry = entries.find(problem.style(), problem.setup().className());
        check.requireCallable(entries, entry);
        warnings.addAll(check.warnings(entries, entry));
        return new JavaProgram(session, classes, entry, JvmFlags.of(problem), List.copyOf(warnings));
    }

    private static Entry generatorEntry(
            SourceCode code, Bytecode classes, EntryPoints entries, Purpose.Generator generator) throws CompileError {
        List<String> methods = generator.methods();
        Optional<Entry> found = methods.stream()
                .flatMap(method -> entries.generator(method).stream())
                .findFirst();
        if (found.isEmpty() && !(generator.mainAllowed() && classes.mentions(EntryPoints.MAIN))) {
            throw new UserInputException(
                    code.path(),
                    "has no generator method; add: public static void " + methods.get(methods.size() - 1)
                            + "(java.util.Random random, java.io.PrintStream out)");
        }
        return found.isPresent() ? found.get() : entries.find(Style.STDIN, null);
    }
}
