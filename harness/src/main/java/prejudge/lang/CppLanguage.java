package prejudge.lang;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.io.SafeFiles;
import prejudge.process.Session;

/** C and C++, compiled by {@code gcc} or {@code g++}. */
public final class CppLanguage implements Language {
    private static final Set<String> EXTENSIONS = Set.of("c", "cc", "cpp", "cxx", "c++");
    private static final Pattern LOCAL_INCLUDE = Pattern.compile("#\\s*include\\s*\"([^\"\\n]+)\"");

    @Override
    public String name() {
        return "C, C++";
    }

    @Override
    public Optional<SourceCode> read(Path path) throws IOException {
        return sourcesIn(path).isEmpty() ? Optional.empty() : Optional.of(new SourceCode(this, path, List.of()));
    }

    @Override
    public Program compile(Session session, SourceCode code, Purpose purpose) throws CompileError, IOException {
        List<Path> sources = sourcesIn(code.path());
        boolean plainC = sources.stream().allMatch(file -> SafeFiles.hasExtension(file, "c"));
        String compiler = Languages.requireTool(plainC ? "gcc" : "g++", code.path());
        String key = cacheKey(compiler, code.path(), sources);
        Path binary = session.newFolder().resolve("program.exe");
        byte[] cached = Cache.ofUser().get(key);
        if (cached != null) {
            Files.write(binary, cached).toFile().setExecutable(true);
        } else {
            List<String> command = new ArrayList<>(
                    List.of(compiler, "-O2", plainC ? "-std=gnu11" : "-std=gnu++20", "-o", binary.toString()));
            sources.forEach(source -> command.add(source.toString()));
            command.add("-lm");
            CommandProgram.build(session, command);
            Cache.ofUser().put(key, Files.readAllBytes(binary));
        }
        return new CommandProgram(session, List.of(binary.toString()));
    }

    private static List<Path> sourcesIn(Path path) throws IOException {
        return SafeFiles.filesBelow(path.toAbsolutePath()).stream()
                .filter(file -> EXTENSIONS.stream().anyMatch(extension -> SafeFiles.hasExtension(file, extension)))
                .toList();
    }

    private static String cacheKey(String compiler, Path path, List<Path> sources) throws IOException {
        Set<Path> inputs = new TreeSet<>(SafeFiles.filesBelow(path.toAbsolutePath()));
        for (Path source : sources) {
            addHeaders(source, inputs);
        }
        StringBuilder key = new StringBuilder(compiler + " " + new File(compiler).lastModified());
        for (Path input : inputs) {
            key.append('\0').append(SafeFiles.name(input)).append('\0').append(Files.readString(input, ISO_8859_1));
        }
        return key.toString();
    }

    private static void addHeaders(Path source, Set<Path> inputs) throws IOException {
        Matcher include = LOCAL_INCLUDE.matcher(Files.readString(source, ISO_8859_1));
        while (include.find()) {
            Path header = source.resolveSibling(include.group(1)).normalize();
            if (Files.isRegularFile(header) && inputs.add(header)) {
                addHeaders(header, inputs);
            }
        }
    }
}
