package prejudge.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import prejudge.io.SafeFiles;
import prejudge.judge.Judge;
import prejudge.judge.ProblemCheck;
import prejudge.lang.CompileError;
import prejudge.process.Session;

/** {@code judge check}. */
public final class CheckProblem {
    private CheckProblem() {}

    /** {@code refused} has the error of each problem that could not be checked, by its name. */
    public record Result(List<ProblemCheck.Result> problems, Map<String, String> refused) {
        public int exitCode() {
            return !refused.isEmpty()
                    ? 2
                    : problems.stream()
                            .mapToInt(ProblemCheck.Result::exitCode)
                            .max()
                            .orElse(2);
        }
    }

    public static Result run(Selection selection, Progress progress) throws IOException, CompileError {
        List<ProblemCheck.Result> results = new ArrayList<>();
        try (Session session = new Session()) {
            Inputs inputs = new Inputs(session, selection);
            return new Result(results, inputs.forEach(progress, problem -> {
                progress.started(problem, null);
                boolean inWorkspace =
                        SafeFiles.name(SafeFiles.parent(problem.origin())).equals("testdata");
                Path solution =
                        inWorkspace ? inputs.workspace().findSolution(problem).orElse(null) : null;
                ProblemCheck.Result result =
                        ProblemCheck.of(session, problem, solution, Judge.Mode.VERDICTS_ONLY, progress::checked);
                progress.checked(result);
                results.add(result);
            }));
        }
    }
}
