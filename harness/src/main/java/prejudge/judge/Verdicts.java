package prejudge.judge;

import java.io.IOException;
import java.lang.reflect.Array;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.check.CheckResult;
import prejudge.io.TextFiles;
import prejudge.problem.Arena;
import prejudge.problem.Limits;
import prejudge.problem.Problem;
import prejudge.process.Execution;
import prejudge.process.KillLimits;

/** Turns what a run did into a verdict. The order of the tests in each method is the order of precedence. */
final class Verdicts {
    /** A JVM needs nearly this much for any program, so less is not worth a warning. */
    private static final int SMALL_JVM_MB = 64;

    private final Problem problem;
    private final Limits limits;

    /** A verdict with its reason, and a warning or an empty text. */
    record Decision(Verdict verdict, CheckResult outcome, String warning) {
        Decision(Verdict verdict, String reason) {
            this(verdict, CheckResult.wrong(reason), "");
        }
    }

    Verdicts(Problem problem) {
        this.problem = problem;
        limits = problem.limits();
    }

    /** Returns null if the run ended normally and inside the limits. Then {@link #onOutput} decides. */
    @Nullable
    Decision onRun(Execution run, KillLimits killLimits) throws IOException {
        Execution.Ending ending = run.ending();
        if (ending == Execution.Ending.STARVED) {
            return new Decision(
                    Verdict.JE, "the machine is too busy to time the solution; close other programs and try again");
        }
        if (ending.isUnknown()) {
            String said = (TextFiles.head(run.stdout(), 500) + run.errors()).strip();
            return new Decision(
                    Verdict.JE,
                    "the JVM did not run the solution; check the memory and stack limits, and any JVM options: "
                            + said);
        }
        if (ending == Execution.Ending.OUTPUT_LIMIT || OutputFile.sizeIn(problem, run) > killLimits.outputBytes()) {
            return new Decision(
                    Verdict.OLE,
                    "more than " + (killLimits.outputBytes() >> 20) + " MB of output"
                            + (killLimits.countsAllOutput() ? ", with stderr and written files" : ""));
        }
        if (ending == Execution.Ending.MEMORY_LIMIT) {
            return new Decision(Verdict.MLE, run.trace().lines().findFirst().orElse(""));
        }
        if (ending == Execution.Ending.OUT_OF_MEMORY
                || (!run.succeeded() && run.errors().contains("OutOfMemoryError thrown from"))) {
            return outOfHeap();
        }
        if (ending == Execution.Ending.PROCESS_MEMORY_LIMIT || run.memoryKb() > problem.processLimitKb()) {
            return new Decision(
                    Verdict.MLE,
                    "the process used more than " + limits.memoryMb() + " MB; "
                            + problem.setup().arena() + " counts the stacks and the JVM as well as the heap");
        }
        if (ending == Execution.Ending.WALL_TIME_LIMIT
                && problem.setup().arena().clock() == Arena.Clock.CPU) {
            return new Decision(
                    Verdict.TLE,
                    "time limit exceeded (wall clock), with less than " + limits.time() + " of CPU time used; "
                            + (problem.style().isInteractive()
                                    ? "did you flush? The interactor sees nothing until the output is flushed"
                                    : "is it sleeping, deadlocked or waiting for input?"));
        }
        if (ending.isTimeOut() || run.timeMs() > limits.millis()) {
            return new Decision(
                    Verdict.TLE, (ending.isTimeOut() ? "stopped" : "finished") + " past the limit of " + limits.time());
        }
        if (ending == Execution.Ending.THREW) {
            return crash(run.trace(), " (the arena's stack is " + limits.stackMb() + " MB)");
        }
        if (!problem.style().returnsValue()) {
            return run.succeeded() ? null : new Decision(Verdict.RTE, "exit code " + run.exitCode());
        }
        if (ending != Execution.Ending.RETURNED) {
            return new Decision(Verdict.RTE, "called System.exit(" + run.exitCode() + ") instead of returning");
        }
        Arena arena = problem.setup().arena();
        int length = arena.has(Arena.Trait.LIMITS_RESULT_LENGTH) ? longestIn(run.value()) : 0;
        return length <= Short.MAX_VALUE
                ? null
                : new Decision(
                        Verdict.OLE,
                        "returned a string or array of length " + length + ", but " + arena + " allows "
                                + Short.MAX_VALUE + "; for another site, give --arena");
    }

    private static int longestIn(@Nullable Object value) {
        if (value instanceof Object[] items) {
            return Stream.of(items).mapToInt(Verdicts::longestIn).reduce(items.length, Math::max);
        }
        if (value instanceof String text) {
            return text.length();
        }
        return value != null && value.getClass().isArray() ? Array.getLength(value) : 0;
    }

    /** {@code outcome} is null if there is no answer to compare with. */
    Decision onOutput(Execution run, @Nullable CheckResult outcome) {
        String trace = run.threadTrace();
        if (trace.isEmpty() && outcome == null) {
            return new Decision(
                    Verdict.RAN, CheckResult.wrong("no answer file, so the output is unchecked"), memoryWarning(run));
        }
        if (trace.isEmpty() && outcome != null) {
            return outcome.accepted()
                    ? new Decision(Verdict.AC, outcome, memoryWarning(run))
                    : new Decision(Verdict.WA, outcome, "");
        }
        // An exception in another thread does not change the exit code, so the arena only looks at the output.
        if (outcome != null && outcome.accepted()) {
            return new Decision(
                    Verdict.AC,
                    outcome,
                    "uncaught exception in a thread: the output is right, so the arena accepts it\n" + trace);
        }
        Decision crash = trace.contains(OutOfMemoryError.class.getName()) ? outOfHeap() : crash(trace, "");
        return new Decision(
                crash.verdict(),
                crash.outcome(),
                outcome != null
                        ? ""
                        : "uncaught exception in a thread: the arena accepts this if the output is right, but there is no answer to check it");
    }

    private Decision outOfHeap() {
        return new Decision(
                Verdict.MLE,
                "OutOfMemoryError in a heap of " + problem.setup().arena().heapMb(limits.memoryMb()) + " MB");
    }

    private static Decision crash(String trace, String stackSize) {
        String headline = trace.lines().findFirst().orElse("");
        return new Decision(
                Verdict.RTE,
                headline
                        + recursionIn(trace)
                                .map(recursion -> stackSize + "; " + recursion)
                                .orElse(""));
    }

    /** For the trace of a stack overflow, names the line that it holds most often. */
    static Optional<String> recursionIn(String trace) {
        List<String> frames = trace.lines()
                .map(String::strip)
                .filter(line -> line.startsWith("at "))
                .toList();
        return frames.stream()
                .filter(frame -> trace.contains(StackOverflowError.class.getName()))
                .max(Comparator.comparingInt(frame -> Collections.frequency(frames, frame)))
                .map(frame -> "runaway recursion " + frame + ": it never ends, or is too deep for the stack");
    }

    private String memoryWarning(Execution run) {
        long usedMb = Math.round(run.memoryKb() / 1024.0);
        boolean limited = problem.setup().arena().has(Arena.Trait.LIMITS_PROCESS_MEMORY);
        return usedMb <= Math.max(limits.memoryMb(), SMALL_JVM_MB)
                ? ""
                : "memory over the limit: the process used " + usedMb + " MB of " + limits.memoryMb() + " MB; "
                        + (limited
                                ? "that may be MLE in the arena"
                                : "this arena limits only the heap, but others may give MLE");
    }
}
