package prejudge.run.lang;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import prejudge.problem.Problem;
import prejudge.run.process.Runner;

/** A compiled program. Only {@link #fresh} is required. The caller closes each runner. */
public interface Program {
    /** The message of the exception that a template throws until it is filled in. */
    String UNFILLED = "not filled in yet";

    /** The statement of a template that throws it. */
    String THROW_UNFILLED = "throw new UnsupportedOperationException(\"" + UNFILLED + "\");";

    /** The risk of a solution that starts processes. */
    String STARTS_PROCESSES =
            "the solution may start other processes; their time and memory are not fully counted here,"
                    + " and the arena may count or forbid them";

    /** What a warm runner is used for. */
    enum WarmUse {
        /** The cases of one problem. They are too few for an optimising compiler to save time. */
        FEW_CASES,
        MANY_CASES,
        /** A few cases that are long enough for an optimising compiler. */
        LARGE_CASES,
        /** The program counts its work. */
        COUNTING,
        /** A trusted program. If it has no static state it is loaded only once, and so keeps its compiled code. */
        JURY,
        /** The program is loaded only once, so its static fields last from one job to the next. */
        KEEPING_STATE
    }

    /** A new process for each job, exactly as the arena starts it. */
    Runner fresh() throws IOException;

    /** One process for many jobs. Empty if the jobs could affect each other; {@link #whyNotWarm} then says why. */
    default Optional<Runner> warm(WarmUse use) throws IOException {
        return Optional.empty();
    }

    /** For runs that give no verdict on a solution: warm where that is possible. */
    default Runner warmOrFresh(WarmUse use) throws IOException {
        Runner fresh = fresh();
        return warm(use).<Runner>map(warm -> new WarmOrFresh(warm, fresh)).orElse(fresh);
    }

    /** What {@link #fresh} starts, for messages. */
    default String processName() {
        return "process";
    }

    default String whyNotWarm() {
        return "it is not a Java program";
    }

    /** Like {@link #fresh}, for a person who types the input and must see each line of the output at once. */
    default Runner unbuffered() throws IOException {
        return fresh();
    }

    /** Like {@link #unbuffered}, but it first waits for a debugger at this address. Empty if the language has none. */
    default Optional<Runner> waitingForDebugger(String address) throws IOException {
        return Optional.empty();
    }

    default Explainer explainer(Problem problem) {
        return new Explainer() {};
    }

    /** Whether its stderr already shows all that is known about a crash. */
    default boolean printsOwnTrace() {
        return true;
    }

    /** What may make this program fail in the arena although it passes here, and {@code paste} does not fix. */
    default List<String> risks() {
        return List.of();
    }

    /** Why the arena would refuse this file, although it runs here. {@code paste} fixes these. */
    default List<String> warnings() {
        return List.of();
    }

    /** Whether its code tests {@code ONLINE_JUDGE}, which is not set for it. */
    default boolean readsUnsetOnlineJudge() {
        return false;
    }

    /** Whether a second call in the same process could see values from the first. */
    default boolean hasStaticState() {
        return false;
    }

    /** Whether it is still the template that {@code judge new} wrote, which only throws. */
    default boolean isUnfilledTemplate() {
        return false;
    }

    /** Whether it is a generator that takes its random numbers from the judge, which can then edit them. */
    default boolean recordsDraws() {
        return false;
    }
}
