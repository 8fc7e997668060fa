package prejudge.app;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import prejudge.cases.CaseStore;
import prejudge.io.UserInputException;
import prejudge.judge.Detail;
import prejudge.judge.Judge;
import prejudge.judge.RunResult;
import prejudge.lang.SourceCode;
import prejudge.lang.java.JavaLanguage;
import prejudge.problem.Problem;
import prejudge.process.Session;

/**
 * A solution and its problem, which has the limits for the solution's language.
 *
 * @param hasNoProblem whether the solution belongs to no problem. The problem then has no cases, and is made from the flags
 *     and the defaults
 */
record Opened(Session session, Problem problem, SourceCode solution, boolean hasNoProblem) {
    /** {@code chosen} is the folder that the user named, if any. */
    CaseStore store(@Nullable Path chosen) {
        return new CaseStore(session, problem, solution.path(), chosen, hasNoProblem);
    }

    Opened requireJava(String feature) {
        if (!JavaLanguage.isJava(solution.path())) {
            throw new UserInputException(
                    solution.path(), feature + " is Java-only; judge run, exec and stress take this file");
        }
        return this;
    }

    /** Judges the solution on all the cases, and tells {@code progress} about it. */
    RunResult judge(Judge.Mode mode, Detail detail, Progress progress) throws IOException {
        progress.started(problem, solution.path());
        RunResult run = Judge.run(session, problem, solution, mode, detail, progress);
        progress.finished(run);
        return run;
    }
}
