package prejudge.judge;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prejudge.problem.Problem;
import prejudge.problem.Style;
import prejudge.process.Execution;
import prejudge.process.RunDirectory;

/** For a problem whose output is a named file in the working folder, and not stdout. */
public final class OutputFile {
    private OutputFile() {}

    /** The file's name, or null if the problem judges something else. */
    public static @Nullable String nameIn(Problem problem) {
        return problem.style().equals(Style.STDIN) ? problem.setup().outputFile() : null;
    }

    /** The output file if the problem has one and the run wrote it, or else the run's stdout. */
    public static Path orStdout(Problem problem, Execution run) {
        return written(problem, run).orElse(run.stdout());
    }

    public static Optional<Path> written(Problem problem, Execution run) {
        return Optional.ofNullable(nameIn(problem))
                .map(name -> run.stdout().resolveSibling(RunDirectory.WORK).resolve(name))
                .filter(Files::isRegularFile);
    }

    static long sizeIn(Problem problem, Execution run) {
        return written(problem, run).map(file -> file.toFile().length()).orElse(0L);
    }

    /** An arena that names both files gives nothing on stdin. */
    static boolean hasEmptyStdin(Problem problem) {
        return nameIn(problem) != null && problem.setup().inputFile() != null;
    }
}
