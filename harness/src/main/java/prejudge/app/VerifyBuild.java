package prejudge.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.inputs.Kept;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.load.Flags;
import prejudge.problem.load.ProjectLayout;
import prejudge.problem.load.Workspace;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.verify.Destination;
import prejudge.verify.Verification;

/**
 * The job of {@code mvn verify}: the checks of {@code verify} on each problem, and then the time-limit check (JMH).
 *
 * @param found where a failing input is saved
 */
public record VerifyBuild(Selection selection, Path found) {

    /**
     * A problem may be one of the project's. A named solution is only looked for from {@code here}.
     *
     * @param here the folder in which the build was started
     * @param problem the value of {@code -Dproblem}, or null if it was not given; {@code solution} likewise
     */
    public static Selection select(Path here, Path project, @Nullable String problem, @Nullable String solution)
            throws IOException {
        if (solution != null && !JavaLanguage.isJava(Path.of(solution))) {
            throw new UserInputException("-Dsolution " + (solution.isBlank() ? "is empty" : "is not a .java file")
                    + "; give a file, as in \"-Dsolution=Mine.java\", or leave it out");
        }
        if (problem != null && (problem.isBlank() || JavaLanguage.isJava(Path.of(problem)))) {
            throw new UserInputException("-Dproblem " + (problem.isBlank() ? "is empty" : "is a .java file")
                    + "; give a folder or a name in testdata/, as in -Dproblem=awordgame");
        }
        Workspace own = new Workspace(here);
        Path file = own.identify(Stream.ofNullable(solution).toList()).solution();
        boolean hasProblem = own.root().isPresent() || (problem != null && Files.exists(here.resolve(problem)));
        List<String> arguments = Stream.concat(Stream.ofNullable(file).map(Path::toString), Stream.ofNullable(problem))
                .toList();
        Path folder = hasProblem ? here : project;
        if (file != null
                && problem == null
                && new Workspace(folder).problemOf(file).isEmpty()) {
            throw new UserInputException(
                    file, "no problem with this name was found; name its problem with -Dproblem=NAME");
        }
        return new Selection(folder, arguments, Flags.NONE);
    }

    /** The folders or zips of the chosen problems. Empty for a new project, which has none yet. */
    public List<Path> locations() throws IOException {
        ProjectLayout project = new ProjectLayout(selection.folder());
        boolean isWholeProject = selection.arguments().isEmpty();
        Set<Path> all = new LinkedHashSet<>();
        if (!isWholeProject
                || !Files.isDirectory(project.problems())
                || !SafeFiles.list(project.problems()).isEmpty()) {
            try (Opener opener = new Opener(selection)) {
                all.addAll(opener.locations());
            }
        }
        all.addAll(isWholeProject ? project.misplacedProblems() : List.of());
        return List.copyOf(all);
    }

    /** It ends as {@code verify} does, so the build fails if that command would exit with 1 or 2. */
    public Concluded<Verification> verify(Path location, Progress progress) throws IOException, CompileError {
        try (Opener opener = new Opener(selection)) {
            Opened opened = opener.withJavaSolution(
                    opener.problem(location, Opener.TO_JUDGE).requireCases());
            Destination destination = opened.destination(found.resolve(SafeFiles.name(location)));
            Verification verification = opened.verify(
                    CheckLists.build(), CheckLists.BUILD_BUDGET, destination, Kept.NOTHING, null, progress);
            return new Concluded<>(verification, Conclusion.of(verification));
        }
    }
}
