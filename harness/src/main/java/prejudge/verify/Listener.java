package prejudge.verify;

import prejudge.grade.CaseResult;
import prejudge.problem.Problem;

/** Is told what the engine does, so that a command can show it at once. */
public interface Listener {
    Listener NONE = new Listener() {};

    /** How a search works, such as where its inputs come from. */
    default void noted(String note) {}

    /** A check begins, or a part of the work on a failure. */
    default void working(String step) {}

    /** Called for every input, so it must be cheap. */
    default void counted(long count, String what) {}

    /** The solution has failed, and the input will now be shrunk. */
    default void found(CaseResult failure) {}

    default void ended(Problem problem, Outcome outcome) {}
}
