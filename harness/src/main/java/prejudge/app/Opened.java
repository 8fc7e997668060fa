package prejudge.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.inputs.Inputs;
import prejudge.inputs.Kept;
import prejudge.inputs.store.CaseStore;
import prejudge.io.UserInputException;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.run.process.Session;
import prejudge.verify.Budget;
import prejudge.verify.Check;
import prejudge.verify.Destination;
import prejudge.verify.Engine;
import prejudge.verify.Verification;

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

    /** A failing input is saved as {@code stress-N}. */
    Destination destination(@Nullable Path chosen) {
        return new Destination(store(chosen), Origin.STRESS, false);
    }

    /** {@code generator} is null for the problem's own. The caller closes the result. */
    Inputs inputs(Budget budget, @Nullable Path generator) {
        return new Inputs(session, problem, solution, generator, budget.usesReference(), Kept.NOTHING);
    }

    Verification verify(
            List<Check> checks,
            Budget budget,
            @Nullable Destination destination,
            Kept kept,
            @Nullable String where,
            Progress progress)
            throws IOException, CompileError {
        progress.started(problem, solution.path());
        try (Inputs inputs = new Inputs(session, problem, solution, null, budget.usesReference(), kept);
                Engine engine = new Engine(inputs.where(where), problem, solution, budget, destination, progress)) {
            Verification verification = engine.run(checks);
            progress.verified(verification);
            return verification;
        }
    }

    Opened requireJava(String feature) {
        if (!JavaLanguage.isJava(solution.path())) {
            throw new UserInputException(
                    solution.path(), feature + " is Java-only; judge run, exec and stress take this file");
        }
        return this;
    }
}
