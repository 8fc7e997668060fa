package prejudge.run.lang.external;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.io.Platform;
import prejudge.io.SafeFiles;
import prejudge.problem.Arena;
import prejudge.problem.NativeRules;
import prejudge.problem.Problem;
import prejudge.run.lang.Cache;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.SourcePlace;
import prejudge.run.lang.Unavailable;
import prejudge.run.process.Session;

/** Compiles one C or C++ program, through the cache. */
final class CppCompiler {
    static final Set<String> EXTENSIONS = Set.of("c", "cc", "cpp", "cxx", "c++");
    private static final String TESTLIB = "testlib.h";
    private static final int MAX_PREPROCESSED_BYTES = 128 << 20;
    private static final int JURY_STACK_MB = 256;

    /** The most that the linkers of Windows and macOS accept on every processor. */
    private static final int MAX_LINKED_STACK_MB = 512;

    /** A global array with an initial value is stored in the file, which can then have hundreds of MB. */
    private static final int MAX_CACHED_BYTES = 16 << 20;

    private final Session session;
    private final SourceCode code;
    private final List<Path> sources;
    private final boolean plainC;
    private final List<String> compiler;
    private final String standard;

    /** @param foreignHeaders the included files that the arena does not have */
    record Solution(Path binary, List<String> foreignHeaders) {}

    CppCompiler(Session session, SourceCode code, Purpose purpose) throws Unavailable, IOException {
        this.session = session;
        this.code = code;
        sources = SourceFiles.find(code.path(), EXTENSIONS);
        plainC = isPlainC(code);
        compiler = plainC
                ? Tools.compiler(code.path(), "CC", "gcc", "clang")
                : Tools.compiler(code.path(), "CXX", "g++", "clang++");
        standard = CppStandard.of(code, purpose);
    }

    /**
     * It is compiled where it is, so it may include any file of the problem. Without {@code ONLINE_JUDGE}, a brute force
     * that was made from a contest template would read a local file in place of stdin.
     */
    Path jury() throws CompileError, Unavailable, IOException {
        List<String> arguments = new ArrayList<>(linkedStack(JURY_STACK_MB));
        arguments.add("-DONLINE_JUDGE");
        String flags = arguments.toString();
        sources.forEach(source -> arguments.add(source.toString()));
        testlibFolder().ifPresent(folder -> arguments.addAll(List.of("-idirafter", folder.toString())));
        return compile(
                arguments, Map.of(), flags + preprocess(arguments, Map.of()).digest(SourceFiles.folderOf(code)));
    }

    /**
     * The nearest folder with {@code testlib.h}, for the first source that names it. Packages often do not keep it beside
     * that source. The temporary folder is shared with other users, so the search ends below it.
     */
    private Optional<Path> testlibFolder() throws IOException {
        for (Path source : sources) {
            if (Files.readString(source, ISO_8859_1).contains(TESTLIB)) {
                return Stream.iterate(SafeFiles.parent(source), Objects::nonNull, Path::getParent)
                        .takeWhile(folder -> !folder.equals(Session.TEMPORARY))
                        .flatMap(folder -> Stream.of(folder, folder.resolve("files"), folder.resolve("common")))
                        .filter(folder -> Files.isRegularFile(folder.resolve(TESTLIB)))
                        .findFirst();
            }
        }
        return Optional.empty();
    }

    /** It is compiled in a folder of its own, as in the arena. Only in debug mode may it include a file beside it. */
    Solution solution(Problem problem, int stackMb, List<String> flags) throws CompileError, Unavailable, IOException {
        List<String> arguments = new ArrayList<>(flags);
        arguments.addAll(linkedStack(stackMb));
        Arena arena = problem.setup().arena();
        arguments.addAll(NativeRules.words(arena.nativeRules().compilerFlags()));
        if (problem.setup().debug()) {
            arguments.addAll(List.of("-g", "-DLOCAL", "-D_GLIBCXX_ASSERTIONS"));
            arguments.addAll(List.of("-iquote", SourceFiles.folderOf(code).toString()));
        }
        for (Path source : sources) {
            String name = SourceFiles.relativeName(code, source);
            arguments.add(name.startsWith("-") || name.startsWith("@") ? "./" + name : name);
        }
        Map<String, Path> files = SourceFiles.submitted(code);
        Preprocessed program = preprocess(arguments, files);
        if (arena.has(Arena.Trait.REFUSES_OPTIMIZE_PRAGMA)) {
            Optional<SourcePlace> pragma = program.optimizePragma();
            if (pragma.isPresent()) {
                throw new CompileError(pragma.get() + ": " + arena
                        + " refuses a pragma or an attribute that turns on optimisation; remove it");
            }
        }
        String identity = arguments + program.digest(SourceFiles.folderOf(code));
        if (Tools.LINUX) {
            Path hooks = Tools.unpack(session, "allocation.c");
            files.put("prejudge-allocation.c", hooks);
            identity += Files.readString(hooks);
            arguments.addAll(List.of("prejudge-allocation.c", "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc"));
        }
        return new Solution(
                compile(arguments, files, identity), problem.setup().debug() ? List.of() : program.foreignHeaders());
    }

    /** The command of the {@link Supervisor}, which is empty on Windows. This also shows that the compiler works. */
    List<String> supervisor() throws Unavailable, IOException {
        if (Platform.WINDOWS) {
            return List.of();
        }
        Path source = Tools.unpack(session, "supervisor.c");
        try {
            return List.of(compile(List.of(source.toString()), Map.of(), Files.readString(source))
                    .toString());
        } catch (CompileError e) {
            if (e.getMessage().contains("-std=")) {
                throw new Unavailable(
                        code.path(),
                        "needs " + standard + ", which " + compiler.get(0)
                                + " does not know; name a newer compiler in CXX, or give an older --language-level");
            }
            throw Tools.broken(code.path(), compiler.get(0), e.getMessage());
        }
    }

    /** On Linux the size of the stack is set when the program starts. */
    private static List<String> linkedStack(int stackMb) {
        long bytes = (long) Math.min(stackMb, MAX_LINKED_STACK_MB) << 20;
        if (Platform.WINDOWS) {
            return List.of("-static", "-Wl,--stack," + bytes);
        }
        return List.of(Tools.MAC ? "-Wl,-stack_size,0x" + Long.toHexString(bytes) : "-pthread");
    }

    private List<String> startOfCommand() {
        List<String> command = new ArrayList<>(compiler);
        command.addAll(List.of("-O2", "-x", plainC ? "c" : "c++"));
        command.addAll(NativeRules.words(CppStandard.withDraftName(standard)));
        return command;
    }

    /** Only the compiler knows which files a program includes, so it is asked each time. */
    private Preprocessed preprocess(List<String> arguments, Map<String, Path> files) throws CompileError, IOException {
        List<String> command = startOfCommand();
        command.add("-E");
        command.addAll(arguments);
        CommandProgram.Build build =
                CommandProgram.build(session, Tools.withWideLimits(command), files, MAX_PREPROCESSED_BYTES);
        build.requireSuccess();
        return new Preprocessed(build.output());
    }

    private Path compile(List<String> arguments, Map<String, Path> files, String identity)
            throws CompileError, Unavailable, IOException {
        List<String> command = startOfCommand();
        String key = command + " " + new File(compiler.get(0)).lastModified() + identity;
        Path binary = session.newFolder().resolve("program.exe");
        byte[] cached = Cache.ofUser().get(key);
        if (cached != null) {
            Tools.makeExecutable(session, Files.write(binary, cached));
        } else {
            command.addAll(arguments);
            command.addAll(List.of("-o", binary.toString(), "-lm"));
            CommandProgram.build(session, Tools.withWideLimits(command), files).requireSuccess();
            if (Files.size(binary) <= MAX_CACHED_BYTES) {
                Cache.ofUser().put(key, Files.readAllBytes(binary));
            }
        }
        return binary;
    }

    static boolean isPlainC(SourceCode code) {
        return code.files().stream().allMatch(file -> isPlainC(file.name()));
    }

    static boolean isPlainC(String fileName) {
        return fileName.endsWith(".c");
    }
}
