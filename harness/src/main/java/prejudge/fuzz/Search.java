package prejudge.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.Constraints;
import prejudge.io.UserInputException;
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

    /** A generator may have this method beside {@code generate}, for inputs too large for the reference. */
    private static final String LARGE_METHOD = "large";

    /** Receives notes and progress while a search runs. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void noted(String note) {}

        /** Called for every step, so it must be cheap. */
        default void counted(long count, String what) {}
    }

    /**
     * The generator that was named, or else the problem's own if it is filled in, or else the constraints.
     *
     * @param fullSize whether to look for slow inputs, and not for small ones
     */
    Generator openGenerator(Session session, boolean fullSize) throws IOException {
        Path file = generator != null ? generator : ProgramGenerator.of(problem).orElse(null);
        Constraints constraints = generator == null ? problem.constraints() : null;
        if (file != null) {
            ProgramGenerator program = ProgramGenerator.open(
                    session,
                    problem,
                    file,
                    fullSize ? List.of(LARGE_METHOD, Generator.DEFAULT_METHOD) : List.of(Generator.DEFAULT_METHOD));
            if (constraints == null || !program.isUnfilledTemplate()) {
                return program.requireFilled(file);
            }
            program.close();
        }
        if (constraints == null) {
            throw new UserInputException(
                    problem.origin(),
                    "has no generators/Gen.java and no constraints in problem.yaml; add one of them, or give --generator FILE");
        }
        progress.noted("inputs come from the constraints in problem.yaml");
        return new ConstraintsGenerator(session, problem, constraints, fullSize);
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
