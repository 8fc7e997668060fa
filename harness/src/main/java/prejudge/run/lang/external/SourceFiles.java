package prejudge.run.lang.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import prejudge.io.SafeFiles;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Language;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.Source;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.Unavailable;

/** The files of a program, and the rules about them that are the same in C, C++ and Python. */
final class SourceFiles {
    private SourceFiles() {}

    /** The file itself, or the files below a folder, that have one of these extensions. A main file comes first. */
    static List<Path> find(Path path, Set<String> extensions) throws IOException {
        return SafeFiles.filesBelow(path.toAbsolutePath()).stream()
                .filter(file -> extensions.stream().anyMatch(extension -> SafeFiles.hasExtension(file, extension)))
                .sorted(Comparator.comparing(file -> !isMain(file)))
                .toList();
    }

    static boolean isMain(Path file) {
        return Set.of("__main__", "main").contains(SafeFiles.stem(file));
    }

    /** The compiler reads the files itself and decides about their encoding, so no content is refused here. */
    static Optional<SourceCode> read(Language language, Path path) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Path file : find(path, language.extensions())) {
            String text = new String(Files.readAllBytes(file), UTF_8);
            sources.add(
                    new Source(SafeFiles.name(file), text.replace("\ufeff", "").replace("\r\n", "\n")));
        }
        return sources.isEmpty() ? Optional.empty() : Optional.of(new SourceCode(language, path, sources));
    }

    /** What the arena would receive, by relative name: one file, or all that is in a folder. */
    static Map<String, Path> submitted(SourceCode code) throws IOException {
        Map<String, Path> files = new TreeMap<>();
        for (Path file : SafeFiles.filesBelow(code.path().toAbsolutePath())) {
            files.put(relativeName(code, file), file);
        }
        return files;
    }

    static String relativeName(SourceCode code, Path file) {
        return folderOf(code).relativize(file).toString();
    }

    static Path folderOf(SourceCode code) {
        Path path = code.path().toAbsolutePath();
        return Files.isDirectory(path) ? path : path.resolveSibling("");
    }

    /** Refuses a method-style problem, and a solution that is over the problem's limit of code. */
    static void check(SourceCode code, Purpose purpose) throws CompileError, Unavailable, IOException {
        if (purpose.style().returnsValue()) {
            throw new Unavailable(code.path(), "a method-style problem is Java-only; write this program in Java");
        }
        if (purpose instanceof Purpose.Solution solution) {
            Integer limitKb = solution.problem().limits().codeKb();
            long bytes = submitted(code).values().stream()
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            if (limitKb != null && bytes > limitKb * 1024L) {
                throw new CompileError(code.name() + ": is over the problem's limit of " + limitKb + " KB of code");
            }
        }
    }
}
