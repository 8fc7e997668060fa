package prejudge.run.lang;

import java.io.IOException;
import java.util.Optional;
import prejudge.run.process.Execution;
import prejudge.run.process.Runner;

/**
 * Says in a runtime's own terms why a run failed. The defaults are right for a program that runs directly on the machine.
 * One object is used for the runs of one program on one problem.
 */
public interface Explainer {
    /** Runs the failed case again, on this runner and for at most this long. */
    interface Rerun {
        Execution on(Runner runner, double seconds) throws IOException;
    }

    default String notStarted() {
        return "the solution did not start";
    }

    /** The message for a run that ended because it could get no more memory. */
    default Optional<String> outOfMemory(Execution run) throws IOException {
        return run.ending() == Execution.Ending.MEMORY_LIMIT ? Optional.of(crash(run)) : Optional.empty();
    }

    /** The same for a run in which only a thread failed. */
    default Optional<String> threadOutOfMemory(Execution run) {
        return Optional.empty();
    }

    /** The end of the message for a process that is over the memory limit. */
    default String whatMemoryIncludes() {
        return "";
    }

    /** A warning for a run that passed, but used so much memory that the arena may not accept it. */
    default Optional<String> memoryWarning(Execution run) {
        return Optional.empty();
    }

    /** One line about the uncaught exception or the signal of a run. */
    default String crash(Execution run) {
        return run.anyTrace().lines().findFirst().orElse("");
    }

    /** For a TLE or an MLE: a cause that the limit has hidden, if more runs show one. */
    default Optional<String> hiddenCause(Limit hit, double timeMs, long memoryKb, Rerun rerun) throws IOException {
        return Optional.empty();
    }

    /** The limit that stopped a run. */
    enum Limit {
        TIME,
        MEMORY
    }
}
