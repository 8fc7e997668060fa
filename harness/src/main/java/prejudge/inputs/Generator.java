package prejudge.inputs;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import prejudge.io.Countdown;
import prejudge.io.UserInputException;

/** Makes random inputs, from the constraints or with the user's program. */
public interface Generator {

    /** What kind of input a search looks for. */
    enum Aim {
        SMALL_INPUTS,
        SLOW_INPUTS
    }

    /**
     * What a generator gives before the search starts.
     *
     * @param extremes the inputs to try first, such as those with every draw at its minimum and at its maximum
     * @param error why a search would prove nothing, or an empty text
     */
    record Survey(List<NewInput> extremes, String error) {}

    /** The time that {@link #stopAt} gave has ended while an input was being made. */
    final class OutOfTime extends InterruptedIOException {
        private static final long serialVersionUID = 1;
    }

    /** Soon after this time, the methods that make an input may throw {@link OutOfTime}. */
    default void stopAt(Countdown time) {}

    Survey survey(long seed, Consumer<String> notes) throws IOException;

    /** The seed of one round of a search, in the range that a plain program reads as an {@code int}. */
    static long seedOf(long seed, long round) {
        return new SplittableRandom(seed * 1_000_003 + round).nextInt(Integer.MAX_VALUE);
    }

    boolean isFromConstraints();

    /** The input for a round of a stress test. Rounds count from 0 and come in order. Empty if it has given every valid input. */
    Optional<NewInput> forRound(long round, long seed) throws IOException;

    /** Tells how long each round of a stress test took, in their order. */
    default void judged(double seconds) {}

    /** An input of any size. */
    NewInput random(long seed) throws IOException;

    boolean canMutate();

    /** A changed copy of {@code parent}, which may have parts of {@code other}. Empty if the change gave no input. */
    Optional<NewInput> mutate(NewInput parent, NewInput other, Random random) throws IOException;

    /** Whether it can be told to make only inputs that are smaller than this one. */
    default boolean canStayBelow(NewInput input) {
        return false;
    }

    default void stayBelow(NewInput input) {}

    /** Whether the input is so large that a simple reference may not be written for it. */
    default boolean isLarge(NewInput input) {
        return false;
    }

    /** Tells the answer to the input of the last round. */
    default void answered(String answer) {}

    default int testsIn(NewInput input) {
        return 1;
    }

    /** Whether it has given every valid input when it ends. If not, it has given every test, or every input of {@code --where}. */
    default boolean givesEveryInput() {
        return true;
    }

    default boolean hasSeveralTests(NewInput input) {
        return false;
    }

    UserInputException error(String what);
}
