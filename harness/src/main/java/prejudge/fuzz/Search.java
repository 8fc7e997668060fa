package prejudge.fuzz;

import java.nio.file.Path;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import prejudge.cases.CaseStore;
import prejudge.lang.SourceCode;
import prejudge.problem.Problem;

/**
 * What {@code stress} and {@code hunt} are asked to do.
 *
 * @param generator null for the problem's own
 */
public record Search(
        Problem problem,
        SourceCode solution,
        @Nullable Path generator,
        double seconds,
        long seed,
        CaseStore store,
        Listener progress) {
    /** Receives notes and progress while a search runs. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void noted(String note) {}

        /** Called for every step, so it must be cheap. */
        default void counted(long count, String what) {}
    }

    /** What to do if a case could not be saved. */
    String saveAdvice() {
        return "run again with --seed " + seed + " --save DIR";
    }

    /** A seed for one round, in the range that a plain program reads as an {@code int}. */
    long seedOf(long round) {
        return new SplittableRandom(seed * 1_000_003 + round).nextInt(Integer.MAX_VALUE);
    }
}
