package prejudge.app;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.grade.Judge;
import prejudge.grade.RunResult;
import prejudge.inputs.store.GeneratedCase;
import prejudge.problem.Problem;
import prejudge.tools.problem.ProblemValidation;
import prejudge.tools.sanitize.Findings;
import prejudge.verify.Verification;

/** Receives the parts of a use case's result as soon as they are known. */
public interface Progress extends Judge.Listener, prejudge.verify.Listener {
    /** Work on a problem begins, with this solution file, or with none for a check of the problem itself. */
    default void started(Problem problem, @Nullable Path solution) {}

    default void finished(RunResult run) {}

    /** The sanitized runs that follow a finished run. */
    default void sanitized(Findings findings) {}

    default void verified(Verification verification) {}

    /** A part of a benchmark begins. */
    default void stepStarted(String step) {}

    /** All the solutions of one problem. */
    default void benchmarked(List<Concluded<Verification>> items) {}

    default void checked(ProblemValidation.Item item) {}

    default void checked(ProblemValidation.Result result) {}

    default void generated(String problem, List<GeneratedCase> cases) {}

    /** One of several problems could not be judged. The others still are. */
    default void refused(String message) {}
}
