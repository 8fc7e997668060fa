package prejudge.cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.problem.load.SharedFolder;

/**
 * Where a new case of a problem is saved.
 *
 * @param chosen the folder that the user named, if any
 * @param home the solution's folder, if there is no problem folder
 */
public record CaseFolder(
        Problem problem,
        Path solution,
        @Nullable Path chosen,
        @Nullable Path home) {
    /** The folder for inputs that are kept but not judged. The loader looks for no cases below {@code generators}. */
    private static final String ASIDE = "generators/hunted";

    Path path(boolean worthJudging) {
        if (chosen != null) {
            return chosen;
        }
        if (home == null && !isOnDisk() && SafeFiles.hasExtension(problem.origin(), "zip")) {
            return SafeFiles.parent(problem.origin()).resolve(SafeFiles.stem(problem.origin()) + "-found");
        }
        Path top = isOnDisk() && home == null ? problem.folder() : SafeFiles.parent(solution);
        return !worthJudging
                ? top.resolve(ASIDE)
                : Files.isDirectory(problem.folder().resolve("data")) ? top.resolve("data/secret") : top;
    }

    /** In a folder that several problems share, a case is named after its solution. */
    String prefixIn(Path folder) throws IOException {
        return chosen == null && folder.equals(SafeFiles.parent(solution))
                ? SharedFolder.prefixOf(solution, problem)
                : "";
    }

    /** False for a zip or an editor's file, which is unpacked in a temporary folder. */
    boolean isOnDisk() {
        return Files.isDirectory(problem.origin())
                && problem.folder().startsWith(problem.origin().toAbsolutePath().normalize());
    }
}
