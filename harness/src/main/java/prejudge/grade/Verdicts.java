package prejudge.grade;

import java.io.IOException;
import java.lang.reflect.Array;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.grade.compare.Objection;
import prejudge.grade.compare.OutputResult;
import prejudge.io.TextFiles;
import prejudge.problem.Arena;
import prejudge.problem.Limits;
import prejudge.problem.Problem;
import prejudge.run.lang.Explainer;
import prejudge.run.process.Execution;
import prejudge.run.process.KillLimits;

/** Turns what a run did into a verdict. The order of the tests in each method is the order of precedence. */
final class Verdicts {

    private final Problem problem;
    private final Limits limits;
    private final Explainer explainer;

    /** A verdict with its reason. */
    record Decision(
            Verdict verdict,
            OutputResult outcome,
            @Nullable Warning warning,
            @Nullable Doubt doubt) {
        Decision(Verdict verdict, OutputResult outcome, @Nullable Warning warning) {
            this(verdict, outcome, warning, null);
        }

        Decision(Verdict verdict, String reason) {
            this(verdict, OutputResult.wrong(reason), null);
        }
    }

    Verdicts(Problem problem, Explainer explainer) {
        this.explainer = explainer;
        this.problem = problem;
        limits = problem.limits();
    }

    /** Returns null if the run ended normally and inside the limits. Then {@link #onOutput} decides. */
    @Nullable
    Decision onRun(Execution run, KillLimits killLimits) throws IOException {
        Execution.Ending ending = run.ending();
        boolean mayBeInTime = run.timeMs() > limits.millis() && run.timeMs() - run.possibleWaitMs() <= limits.millis();
        if (ending == Execution.Ending.STARVED || mayBeInTime) {
            return new Decision(
                    Verdict.JE, "the machine is too busy to time the solution; close other programs and try again");
        }
        if (ending.isUnknown()) {
            String said = (TextFiles.head(run.stdout(), 500) + run.errors()).strip();
            return new Decision(Verdict.JE, explainer.notStarted() + ": " + said);
        }
        if (ending == Execution.Ending.OUTPUT_LIMIT || OutputFile.sizeIn(problem, run) > killLimits.outputBytes()) {
            return new Decision(
                    Verdict.OLE,
                    "more than " + (killLimits.outputBytes() >> 20) + " MB of output"
                            + (killLimits.countsAllOutput() ? ", with stderr and written files" : ""));
        }
        Optional<String> outOfMemory = explainer.outOfMemory(run);
        if (outOfMemory.isPresent()) {
            return new Decision(Verdict.MLE, outOfMemory.get());
        }
        if (ending == Execution.Ending.PROCESS_MEMORY_LIMIT || run.memoryKb() > problem.processLimitKb()) {
            return new Decision(
                    Verdict.MLE,
                    "the process used more than " + limits.memoryMb() + " MB" + explainer.whatMemoryIncludes());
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
            return new Decision(Verdict.RTE, explainer.crash(run));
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
    Decision onOutput(Execution run, @Nullable OutputResult outcome) {
        if (!run.threadTrace().isEmpty()) {
            return onThreadException(run, outcome);
        }
        Warning memory = explainer
                .memoryWarning(run)
                .map(text -> new Warning(Warning.Kind.MEMORY, text))
                .orElse(null);
        if (outcome == null) {
            return new Decision(Verdict.RAN, OutputResult.wrong("no answer file, so the output is unchecked"), memory);
        }
        return outcome.accepted() ? new Decision(Verdict.AC, outcome, memory) : new Decision(Verdict.WA, outcome, null);
    }

    /** For an output whose answer is not known. */
    Decision onObjection(Execution run, Objection objection) {
        OutputResult wrong = OutputResult.wrong(objection.text());
        return objection.isCertain()
                ? onOutput(run, wrong)
                : onDoubtfulOutput(run, wrong, new Doubt(Doubt.Kind.UNUSUAL_FORM, objection.text()));
    }

    /** For an output that differs from the answer, but may be right. */
    Decision onDoubtfulOutput(Execution run, OutputResult difference, Doubt doubt) {
        Decision unchecked = onOutput(run, null);
        if (unchecked.verdict() != Verdict.RAN) {
            return unchecked;
        }
        return new Decision(
                Verdict.RAN,
                new OutputResult(false, doubt.text(), difference.expected(), difference.received()),
                unchecked.warning(),
                doubt);
    }

    /** An exception in another thread does not change the exit code, so the arena only looks at the output. */
    private Decision onThreadException(Execution run, @Nullable OutputResult outcome) {
        if (outcome != null && outcome.accepted()) {
            return new Decision(
                    Verdict.AC,
                    outcome,
                    threadWarning("the output is right, so the arena accepts it\n" + run.threadTrace()));
        }
        Optional<String> outOfMemory = explainer.threadOutOfMemory(run);
        Warning warning = outcome == null
                ? threadWarning("the arena accepts this if the output is right, but there is no answer to check it")
                : null;
        return new Decision(
                outOfMemory.isPresent() ? Verdict.MLE : Verdict.RTE,
                OutputResult.wrong(outOfMemory.orElse(explainer.crash(run))),
                warning);
    }

    private static Warning threadWarning(String text) {
        return new Warning(Warning.Kind.THREAD_EXCEPTION, "uncaught exception in a thread: " + text);
    }
}
