package prejudge.fuzz;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.cases.NewInput;
import prejudge.child.RecordingRandom;
import prejudge.io.UserInputException;

/** Where {@code stress} and {@code hunt} get their inputs. */
interface Generator extends Closeable {
    String DEFAULT_METHOD = "generate";

    /** A generator that gives one input for this many seeds is constant. */
    int SURVEY_SEEDS = 50;

    /** What kind of input a search looks for. */
    enum Aim {
        SMALL_INPUTS,
        SLOW_INPUTS
    }

    /**
     * What a generator gives before the search starts.
     *
     * @param extremes the inputs to try first, such as those with every draw at its minimum and at its maximum
     * @param constant whether it always gives the same input
     */
    record Survey(List<NewInput> extremes, boolean constant) {}

    Survey survey(Search search) throws IOException;

    /** Whether its draws are recorded, and so can be shrunk and mutated. */
    boolean isDrawn();

    NewInput fromSeed(long seed, RecordingRandom.Bias bias) throws IOException;

    /**
     * Replays edited draws, then gives {@code zeros} zeros, then draws from the seed. Returns null if the generator
     * fails. That is not an error, because a real {@code Random} might never give such draws.
     */
    @Nullable
    NewInput replay(long[] draws, int zeros, long seed) throws IOException;

    /** The rules of the problem that its inputs may break. */
    default List<String> unchecked() {
        return List.of();
    }

    /** Whether it can be told to make only inputs that are smaller than this one. */
    default boolean canStayBelow(NewInput input) {
        return false;
    }

    default void stayBelow(NewInput input) {}

    /** Whether the input is so large that a simple reference may not be written for it. */
    default boolean isLarge(NewInput input) {
        return false;
    }

    UserInputException givesOneInput();

    UserInputException error(String what);
}
