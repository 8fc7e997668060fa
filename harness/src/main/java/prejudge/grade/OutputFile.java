package prejudge.grade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prejudge.io.TextFiles;
import prejudge.problem.Problem;
import prejudge.run.process.Execution;
import prejudge.run.process.RunDirectory;

/** For a problem whose output is a named file in the working folder, and not stdout. */
public final class OutputFile {
    private static final int MAX_BYTES = 128 << 20;

    private OutputFile() {}

    /** The file's name, or null if the problem judges something else. */
    public static @Nullable String nameIn(Problem problem) {
        return problem.style().writesOutput() ? problem.setup().outputFile() : null;
    }

    /** The result of a run that ended normally: the returned value, or the output file if there is one, or else stdout. */
    public static String textOf(Problem problem, Execution run) throws IOException {
        return problem.style().returnsValue()
                ? problem.style().method().orElseThrow().notation().print(run.value()) + "\n"
                : TextFiles.read(written(problem, run).orElse(run.stdout()), MAX_BYTES);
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
