package prejudge.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.cases.CaseFolder;
import prejudge.constraints.Constraints;
import prejudge.io.UserInputException;
import prejudge.lang.SourceCode;
import prejudge.problem.Problem;
import prejudge.problem.load.Sources;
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
     * The generator that was named, or else the problem's own if it is filled in, or else one beside the solution, or else the constraints.
     *
     * @param fullSize whether to look for slow inputs, and not for small ones
     */
    Generator openGenerator(Session session, boolean fullSize) throws IOException {
        List<String> methods =
                fullSize ? List.of(LARGE_METHOD, Generator.DEFAULT_METHOD) : List.of(Generator.DEFAULT_METHOD);
        Constraints constraints = generator == null ? problem.constraints() : null;
        List<Path> files = generator != null
                ? List.of(generator)
                : Stream.concat(
                                ProgramGenerator.of(problem).stream(),
                                Sources.generator(solution.path(), problem).stream())
                        .toList();
        for (Path file : files) {
            ProgramGenerator program = ProgramGenerator.open(session, problem, file, methods);
            if (!program.isUnfilledTemplate() || (constraints == null && file.equals(files.get(files.size() - 1)))) {
                program.requireFilled(file);
                progress.noted("inputs come from " + UserInputException.show(file));
                return program;
            }
            program.close();
        }
        if (constraints == null) {
            throw new UserInputException(
                    problem.origin(),
                    "has no generators/Gen.java and no constraints in problem.yaml; add one of them, or put a Gen file beside the solution");
        }
        progress.noted("inputs come from the constraints in problem.yaml");
        return new ConstraintsGenerator(session, problem, constraints, fullSize);
    }

    CaseFolder caseFolder() {
        return new CaseFolder(problem, solution.path(), save, home);
    }

    /** What to do if a case could not be saved. */
    String saveAdvice() {
        return "run again with --seed " + seed + " --save DIR";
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
