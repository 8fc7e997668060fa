package prejudge.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import prejudge.lang.SourceCode;
import prejudge.problem.Problem;
import prejudge.process.Session;

/**
 * What {@code stress} and {@code hunt} are asked to do.
 *
 * @param generator null for the problem's own
 * @param save null for the problem's own folder of cases
 * @param home the solution's folder, if there is no problem folder
 */
public record Search(
        Problem problem,
        SourceCode solution,
        @Nullable Path generator,
        double seconds,
        long seed,
        @Nullable Path save,
        @Nullable Path home,
        Listener progress) {

    /** Receives notes and progress while a search runs. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void noted(String note) {}

        /** Called for every step, so it must be cheap. */
        default void counted(long count, String what) {}
    }

    Generator openGenerator(Session session, String... methods) throws IOException {
        return Generator.open(
                session, problem, generator != null ? generator : Generator.of(problem), List.of(methods));
    }

    /** How long the reference may take for one input. */
    double referenceSeconds() {
        return Math.max(problem.limits().jurySeconds(), 5 * problem.limits().seconds());
    }

    /** A seed for one round, in the range that a plain program reads as an {@code int}. */
    long seedOf(long round) {
        return new SplittableRandom(seed * 1_000_003 + round).nextInt(Integer.MAX_VALUE);
    }
}
