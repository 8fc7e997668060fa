package prejudge.verify;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import prejudge.grade.CaseResult;
import prejudge.grade.Cases;
import prejudge.grade.Detail;
import prejudge.grade.Doubt;
import prejudge.grade.Judge;
import prejudge.grade.RunResult;
import prejudge.inputs.Inputs;
import prejudge.io.Countdown;
import prejudge.problem.Problem;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Session;

/**
 * All that a check may use.
 *
 * @param earlier the outcomes of the checks before it
 * @param secondsLeft of the budget, when the check starts
 */
public record Context(
        Session session,
        Verification earlier,
        double secondsLeft,
        Inputs inputs,
        SolutionRunners runners,
        Listener listener) {
    public Problem problem() {
        return earlier.problem();
    }

    public SourceCode solution() {
        return earlier.solution();
    }

    public Budget budget() {
        return earlier.budget();
    }

    /** After a failure on an input that may break a {@code ?} line, more such inputs would only fail again. */
    public boolean canGenerate(Countdown time) throws IOException {
        return hasFailedOnUncheckedRule() ? inputs.hasOwnGenerator() : inputs.canGenerate(time);
    }

    boolean hasFailedOnUncheckedRule() {
        return earlier.unconfirmed()
                .map(Failure::doubt)
                .filter(doubt -> doubt.kind() == Doubt.Kind.UNCHECKED_RULE)
                .isPresent();
    }

    /** The start of a summary about outputs that were right. */
    public String agreement() {
        if (problem().isByComparison()) {
            return "agrees with the reference on ";
        }
        return "accepted by the " + (problem().style().isInteractive() ? "interactor" : "checker") + " on ";
    }

    /** Judges the solution on the cases of this form of the problem. {@code what} names them in the progress line. */
    public RunResult judge(Problem withCases, Judge.Mode mode, String what) throws IOException {
        return judge(withCases, Cases.of(withCases.cases()), mode, what);
    }

    public RunResult judge(Problem problem, Cases cases, Judge.Mode mode, String what) throws IOException {
        AtomicInteger count = new AtomicInteger();
        return Judge.run(session, problem, cases, solution(), mode, Detail.SHORT, new Judge.Listener() {
            @Override
            public void judged(CaseResult result) {
                listener.counted(count.incrementAndGet(), "of " + cases.count() + " " + what);
            }
        });
    }
}
