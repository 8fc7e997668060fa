package prejudge.judge;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import prejudge.check.Finding;
import prejudge.problem.Arena;
import prejudge.problem.Limits;
import prejudge.problem.Problem;
import prejudge.problem.TextFiles;
import prejudge.program.Budget;
import prejudge.program.Execution;
import prejudge.program.Jvm;

/** A verdict with its reason, and the order of precedence among the ways in which a run can fail. */
record Ruling(Verdict verdict, Finding finding) {
    static final Ruling UNCHECKED = of(Verdict.RAN, "no answer file, so the output is unchecked");

    private static Ruling of(Verdict verdict, String reason) {
        return new Ruling(verdict, Finding.wrong(reason));
    }

    /** Null when the run is in order, and its output decides. */
    static @Nullable Ruling onRun(Execution run, Problem problem, Budget budget) throws IOException {
        Limits limits = problem.limits();
        Execution.Ending ending = run.ending();
        if (ending == Execution.Ending.NOT_STARTED || ending == Execution.Ending.UNSURE) {
            String said = (TextFiles.head(run.stdout(), 500) + run.errors()).strip();
            return of(Verdict.JE, "the JVM did not run the solution; check the memory and stack limits: " + said);
        }
        if (ending == Execution.Ending.FLOODED) {
            return of(Verdict.OLE, "more than " + (budget.outputBytes() >> 20) + " MB of output");
        }
        if (ending == Execution.Ending.OUT_OF_MEMORY
                || (!run.succeeded() && run.errors().contains("OutOfMemoryError thrown from"))) {
            return of(
                    Verdict.MLE,
                    "OutOfMemoryError in a heap of " + Jvm.of(problem).heapMb() + " MB");
        }
        if (ending == Execution.Ending.OUT_OF_WALL_TIME
                && problem.rules().arena().clock() == Arena.Clock.CPU) {
            return of(
                    Verdict.TLE,
                    "stopped by the wall clock, short of " + limits.time()
                            + " of CPU time; is it asleep, deadlocked or waiting for input?");
        }
        if (ending.isTimeOut() || run.timeMs() > limits.millis()) {
            return of(
                    Verdict.TLE, (ending.isTimeOut() ? "stopped" : "finished") + " past the limit of " + limits.time());
        }
        if (ending == Execution.Ending.THREW) {
            String headline = run.trace().lines().findFirst().orElse("");
            return of(
                    Verdict.RTE,
                    headline
                            + (headline.contains("StackOverflowError")
                                    ? " (the arena's stack is " + limits.stackMb() + " MB)"
                                    : ""));
        }
        if (problem.rules().method() == null) {
            return run.succeeded() ? null : of(Verdict.RTE, "exit code " + run.exitCode());
        }
        if (ending != Execution.Ending.RETURNED) {
            return of(Verdict.RTE, "called System.exit(" + run.exitCode() + ") instead of returning");
        }
        boolean holdsNull =
                run.value() instanceof Object[] items && Arrays.asList(items).contains(null);
        return run.value() == null || holdsNull
                ? of(Verdict.WA, holdsNull ? "returned an array that holds null" : "returned null")
                : null;
    }

    static Ruling onOutput(Finding finding) {
        return new Ruling(finding.accepted() ? Verdict.AC : Verdict.WA, finding);
    }
}
