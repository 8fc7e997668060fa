package prejudge.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.run.lang.CompileError;
import prejudge.tools.problem.ProblemValidation;

/** {@code judge check}. */
public final class ValidateProblem {
    private ValidateProblem() {}

    public static Results<ProblemValidation.Result> run(Selection selection, Progress progress)
            throws IOException, CompileError {
        try (Opener opener = new Opener(selection)) {
            return opener.forEach(progress, location -> {
                Problem problem = opener.problem(location, Opener.TO_JUDGE).requireCases();
                progress.started(problem, null);
                boolean inWorkspace = SafeFiles.name(SafeFiles.parent(location)).equals("testdata");
                Path solution = inWorkspace ? opener.solutionFile(problem).orElse(null) : null;
                ProblemValidation.Result result =
                        ProblemValidation.of(opener.session(), problem, solution, progress::checked);
                progress.checked(result);
                return List.of(new Concluded<>(result, Conclusion.of(result.verdict())));
            });
        }
    }
}
