package prejudge.lang.external;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.io.Platform;
import prejudge.io.SafeFiles;
import prejudge.lang.Cache;
import prejudge.lang.CompileError;
import prejudge.lang.SourceCode;
import prejudge.lang.Unavailable;
import prejudge.problem.Problem;
import prejudge.process.Session;

/** Compiles one C or C++ program, through the cache. Each method returns the executable file. */
final class CppCompiler {
    static final Set<String> EXTENSIONS = Set.of("c", "cc", "cpp", "cxx", "c++");
    private static final Pattern LOCAL_INCLUDE = Pattern.compile("#\\s*include\\s*\"([^\"\\n]+)\"");
    private static final int JURY_STACK_MB = 256;

    /** The most that the linkers of Windows and macOS accept on every processor. */
    private static final int MAX_LINKED_STACK_MB = 512;

    /** A global array with an initial value is stored in the file, which can then have hundreds of MB. */
    private static final int MAX_CACHED_BYTES = 16 << 20;

    private final Session session;
    private final SourceCode code;
    private final List<Path> sources;
    private final boolean plainC;
    private final String compiler;

    CppCompiler(Session session, SourceCode code) throws Unavailable, IOException {
        this.session = session;
        this.code = code;
        sources = SourceFiles.find(code.path(), EXTENSIONS);
        plainC = code.files().stream().allMatch(file -> isPlainC(file.name()));
        compiler = plainC ? Tools.require(code.path(), "gcc", "clang") : Tools.require(code.path(), "g++", "clang++");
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
        Set<Path> inputs = inputs();
        TestlibHeader.of(sources).ifPresent(header -> {
            arguments.addAll(List.of("-idirafter", SafeFiles.parent(header).toString()));
            inputs.add(header);
        });
        return compile(arguments, Map.of(), flags + contents(inputs));
    }

    /** It is compiled in a folder of its own, as in the arena. Only in debug mode may it include a file beside it. */
    Path solution(Problem problem, int stackMb, List<String> flags) throws CompileError, Unavailable, IOException {
        List<String> arguments = new ArrayList<>(flags);
        arguments.addAll(linkedStack(stackMb));
        if (problem.setup().arena().definesOnlineJudgeInC()) {
            arguments.add("-DONLINE_JUDGE");
        }
        if (problem.setup().debug()) {
            arguments.addAll(List.of("-g", "-DLOCAL", "-D_GLIBCXX_ASSERTIONS"));
            arguments.addAll(List.of("-iquote", SourceFiles.folderOf(code).toString()));
        }
        Set<Path> inputs = inputs();
        for (Path source : sources) {
            String name = SourceFiles.relativeName(code, source);
            arguments.add(name.startsWith("-") || name.startsWith("@") ? "./" + name : name);
        }
        Map<String, Path> files = SourceFiles.submitted(code);
        if (Tools.LINUX) {
            Path hooks = Tools.unpack(session, "allocation.c");
            files.put("prejudge-allocation.c", hooks);
            inputs.add(hooks);
            arguments.addAll(List.of("prejudge-allocation.c", "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc"));
        }
        return compile(arguments, files, arguments + contents(inputs));
    }

    /** The command of the {@link Supervisor}, which is empty on Windows. This also shows that the compiler works. */
    List<String> supervisor() throws Unavailable, IOException {
        if (Platform.WINDOWS) {
            return List.of();
        }
        Path source = Tools.unpack(session, "supervisor.c");
        try {
            return List.of(compile(List.of(source.toString()), Map.of(), contents(Set.of(source)))
                    .toString());
        } catch (CompileError e) {
            throw Tools.broken(code.path(), compiler, e.getMessage());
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

    private Path compile(List<String> arguments, Map<String, Path> files, String identity)
            throws CompileError, Unavailable, IOException {
        List<String> command = new ArrayList<>(
                List.of(compiler, "-O2", plainC ? "-std=gnu17" : "-std=gnu++20", "-x", plainC ? "c" : "c++"));
        String key = command + " " + new File(compiler).lastModified() + identity;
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

    private Set<Path> inputs() throws IOException {
        Set<Path> inputs = new LinkedHashSet<>(SafeFiles.filesBelow(code.path().toAbsolutePath()));
        for (Path source : sources) {
            addHeaders(source, inputs);
        }
        return inputs;
    }

    private static void addHeaders(Path source, Set<Path> inputs) throws IOException {
        Matcher include = LOCAL_INCLUDE.matcher(Files.readString(source, ISO_8859_1));
        while (include.find()) {
            // Unlike a Path, a File accepts any name, and a comment may hold one that is not valid.
            File named = new File(include.group(1));
            File header = named.isAbsolute() ? named : new File(source.toFile().getParent(), include.group(1));
            if (header.isFile() && inputs.add(header.toPath().normalize())) {
                addHeaders(header.toPath().normalize(), inputs);
            }
        }
    }

    private static String contents(Set<Path> files) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path file : files) {
            text.append('\0').append(SafeFiles.name(file)).append('\0').append(Files.readString(file, ISO_8859_1));
        }
        return text.toString();
    }

    static boolean isPlainC(String fileName) {
        return fileName.endsWith(".c");
    }
}
