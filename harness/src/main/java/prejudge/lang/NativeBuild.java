package prejudge.lang;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.process.Execution;
import prejudge.process.Job;
import prejudge.process.KillLimits;
import prejudge.process.PathLookup;
import prejudge.process.ProcessRunner;
import prejudge.process.Session;

/** Turns a helper in C, C++ or Python, or one with its own build and run scripts, into a command. */
public final class NativeBuild {
    private static final Set<String> COMPILED = Set.of("c", "cc", "cpp", "cxx", "c++");
    private static final int BUILD_SECONDS = 120;

    private final Session session;
    private final Path path;
    private final List<Path> files;

    public NativeBuild(Session session, Path path) throws IOException {
        this.session = session;
        this.path = path.toAbsolutePath();
        this.files = SafeFiles.filesBelow(this.path);
    }

    /** Null when the helper is in no language that is supported. */
    @Nullable
    public List<String> command() throws IOException {
        for (Path file : files) {
            if (Files.isDirectory(path) && Set.of("build", "run").contains(SafeFiles.name(file))) {
                return scripted(SafeFiles.parent(file));
            }
        }
        List<Path> sources = files.stream()
                .filter(file -> COMPILED.stream().anyMatch(type -> SafeFiles.hasExtension(file, type)))
                .toList();
        if (!sources.isEmpty()) {
            return List.of(compile(sources).toString());
        }
        List<Path> scripts = files.stream()
                .filter(file -> SafeFiles.hasExtension(file, "py"))
                .toList();
        if (scripts.isEmpty()) {
            return null;
        }
        Path main = scripts.size() == 1
                ? scripts.get(0)
                : scripts.stream()
                        .filter(file -> Set.of("__main__", "main").contains(SafeFiles.stem(file)))
                        .findFirst()
                        .orElseThrow(
                                () -> new UserInputException(path, "has several Python files; name the one to start __main__.py"));
        return List.of(tool(File.separatorChar == '/' ? "python3" : "python"), main.toString());
    }

    private Path compile(List<Path> sources) throws IOException {
        boolean plainC = sources.stream().allMatch(file -> SafeFiles.hasExtension(file, "c"));
        String compiler = tool(plainC ? "gcc" : "g++");
        StringBuilder key = new StringBuilder(compiler + " " + new File(compiler).lastModified());
        Set<Path> inputs = new TreeSet<>(files);
        for (Path source : sources) {
            addHeaders(source, inputs);
        }
        for (Path input : inputs) {
            key.append('\0').append(SafeFiles.name(input)).append('\0').append(Files.readString(input, ISO_8859_1));
        }
        Path binary = session.newFolder().resolve("helper.exe");
        byte[] cached = session.cache().get(key.toString());
        if (cached != null) {
            Files.write(binary, cached).toFile().setExecutable(true);
            return binary;
        }
        List<String> command = new ArrayList<>(
                List.of(compiler, "-O2", plainC ? "-std=gnu11" : "-std=gnu++20", "-o", binary.toString()));
        sources.forEach(source -> command.add(source.toString()));
        command.add("-lm");
        build(command);
        session.cache().put(key.toString(), Files.readAllBytes(binary));
        return binary;
    }

    /** The local headers that a source includes are part of what was compiled. */
    private static void addHeaders(Path source, Set<Path> inputs) throws IOException {
        Matcher include =
                Pattern.compile("#\\s*include\\s*\"([^\"\\n]+)\"").matcher(Files.readString(source, ISO_8859_1));
        while (include.find()) {
            Path header = source.resolveSibling(include.group(1)).normalize();
            if (Files.isRegularFile(header) && inputs.add(header)) {
                addHeaders(header, inputs);
            }
        }
    }

    private List<String> scripted(Path folder) throws IOException {
        Path copy = session.newFolder();
        FileUtils.copyDirectory(folder.toFile(), copy.toFile());
        if (copy.resolve("build").toFile().setExecutable(true)) {
            build(List.of(tool("sh"), "-c", "cd \"$0\" && ./build", copy.toString()));
        }
        if (!copy.resolve("run").toFile().setExecutable(true)) {
            throw new UserInputException(path, "has no run script after its build; add one");
        }
        return List.of(copy.resolve("run").toString());
    }

    private void build(List<String> command) throws IOException {
        try (ProcessRunner runner = ProcessRunner.ofCommand(session, command)) {
            Execution build = runner.run(Job.ofProgram(null, List.of(), KillLimits.ofWallTime(BUILD_SECONDS)));
            if (!build.succeeded()) {
                throw new UserInputException(path, "does not compile; mend it:\n" + build.errors());
            }
        }
    }

    private String tool(String name) {
        return PathLookup.find(name)
                .orElseThrow(() -> new UserInputException(
                        path,
                        "needs " + name + ", which is not on the PATH; install it, or write this program in Java"));
    }
}
