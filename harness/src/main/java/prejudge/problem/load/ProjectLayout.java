package prejudge.problem.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.run.lang.Languages;

/** Where a workspace keeps its problems and its solutions. It may be a Maven or Gradle project. */
public record ProjectLayout(Path root) {
    public static final String PROBLEMS = "testdata";
    public static final String SOURCES = "src/main/java";
    private static final String SOLUTIONS = "solution";

    /** The {@code src/main/java} at or above a folder. The build compiles every Java file below it. */
    public static Optional<Path> sourceRootOf(Path folder) {
        return Stream.iterate(folder.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .filter(path -> path.endsWith(SOURCES))
                .findFirst();
    }

    /** The project that compiles this folder. */
    public static Optional<ProjectLayout> ofSourceFolder(Path folder) {
        return sourceRootOf(folder)
                .map(sources -> new ProjectLayout(sources.resolve("../../..").normalize()));
    }

    public Path problems() {
        return root.resolve(PROBLEMS);
    }

    /** Where a new solution goes. */
    public Path solutions() {
        boolean isProject = Files.isDirectory(root.resolve(SOURCES)) && !Files.isDirectory(root.resolve(SOLUTIONS));
        return root.resolve(isProject ? SOURCES : SOLUTIONS);
    }

    /** The problems that {@code new} wrote into the top folder or a folder in it, and not into {@code testdata/}. */
    public List<Path> misplacedProblems() throws IOException {
        List<Path> folders = new ArrayList<>();
        for (Path folder : SafeFiles.list(root)) {
            if (!folder.equals(problems()) && Files.isReadable(folder)) {
                folders.add(folder);
                folders.addAll(SafeFiles.list(folder));
            }
        }
        folders.removeIf(folder -> !Files.exists(folder.resolve("problem.yaml")));
        return folders;
    }

    /** The solution with such a file name, in {@code solution/} or in any package of the project. */
    Optional<Path> findSolution(Predicate<Path> isNamed) throws IOException {
        Optional<Path> plain =
                Sources.all(root.resolve(SOLUTIONS)).filter(isNamed).findFirst();
        if (plain.isPresent()) {
            return plain;
        }
        List<Path> found = SafeFiles.filesBelow(root.resolve(SOURCES)).stream()
                .filter(file -> Languages.isSource(SafeFiles.name(file)) && isNamed.test(file))
                .toList();
        if (found.stream().anyMatch(Languages::isBuiltIn)) {
            found = found.stream().filter(Languages::isBuiltIn).toList();
        }
        if (found.size() > 1) {
            throw new UserInputException(
                    found.get(0),
                    "is ambiguous: " + UserInputException.show(found.get(1))
                            + " could be the same solution; give the path of one, or rename the other");
        }
        return found.stream().findFirst();
    }
}
