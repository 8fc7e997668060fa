package prejudge.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import prejudge.io.TextFiles;
import prejudge.lang.Program;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Execution;
import prejudge.process.KillLimits;
import prejudge.process.Runner;
import prejudge.process.Session;

/** Runs a failed case again to find out why it failed. These runs add to the message, and never change the verdict. */
final class FailureNotes {
    private static final int RERUNS = 3;

    /** After this many failures that repeat, the solution is simply wrong, and more reruns would only cost time. */
    private static final int MAX_EXPLAINED = 3;

    /** Enough to fill and unwind a stack of a few hundred MB. */
    private static final double OVERFLOW_SECONDS = 2;

    /** A JVM that stayed below this size for half a second has no deep stack. */
    private static final long SHALLOW_KB = 50 << 10;

    /** Enough for the garbage collector to give up on a full heap of a few hundred MB. */
    private static final double FULL_HEAP_SECONDS = 6;

    private final Session session;
    private final Problem problem;
    private final Program program;
    private final CaseRunner alone;
    private int explained;
    private boolean noRecursionFound;
    private boolean triedFullHeap;

    FailureNotes(Session session, Problem problem, Program program, CaseRunner alone) {
        this.session = session;
        this.problem = problem;
        this.program = program;
        this.alone = alone;
    }

    /** Without {@code allReruns}, the reruns stop as soon as the failure repeats. */
    CaseResult add(TestCase test, CaseResult failure, boolean allReruns) throws IOException {
        if (explained >= MAX_EXPLAINED) {
            return failure;
        }
        return switch (failure.verdict()) {
            case WA, RTE -> rerun(test, failure, allReruns);
            case TLE -> {
                CaseResult noted = findRecursion(test, failure);
                yield noted.equals(failure) ? findFullHeap(test, failure) : noted;
            }
            case MLE -> findRecursion(test, failure);
            default -> failure;
        };
    }

    private CaseResult rerun(TestCase test, CaseResult failure, boolean allReruns) throws IOException {
        CaseResult shown = failure;
        int reruns = 0;
        int passed = 0;
        while (reruns < RERUNS && (allReruns || passed == reruns)) {
            CaseResult again = alone.run(test);
            reruns++;
            passed += again.verdict().isClean() ? 1 : 0;
            // A fresh JVM gives the arena's time, the memory and a full trace.
            shown = shown.warm() && again.verdict() == failure.verdict() ? again : shown;
        }
        if (passed > 0) {
            return shown.withNote("did not repeat in " + (passed == reruns ? "" : passed + " of ") + reruns
                    + " reruns, so look for randomness, hash order or a race between threads");
        }
        explained++;
        if (program.readsOnlineJudge()
                && !problem.setup().arena().definesOnlineJudge()
                && problem.setup().jvmOptions().stream().noneMatch(option -> option.contains("ONLINE_JUDGE"))) {
            shown = shown.withNote("the code reads ONLINE_JUDGE, which the arena "
                    + problem.setup().arena() + " does not set; check --arena, or test LOCAL, which only --debug sets");
        }
        if (OutputFile.hasEmptyStdin(problem) && failure.verdict() == Verdict.RTE) {
            shown = shown.withNote("the input is in the file " + problem.setup().inputFile() + ", and stdin is empty");
        }
        if (failure.verdict() == Verdict.WA
                && !problem.isByComparison()
                && !test.hasAnswerText()
                && problem.cases().stream().anyMatch(stored -> stored.name().equals(test.name()))
                && problem.cases().stream().anyMatch(TestCase::hasAnswerText)) {
            shown = shown.withNote(
                    "this case has an empty answer file and others do not, so check whether it needs an answer");
        }
        return passesWithoutTrailingBlanks(test)
                ? shown.withNote(
                        "it would pass without the trailing blanks in the input's lines, so trim what you read")
                : shown;
    }

    private boolean passesWithoutTrailingBlanks(TestCase test) throws IOException {
        Path trimmed = session.newFolder().resolve("input");
        return !problem.style().returnsValue()
                && TextFiles.copyClean(test.input(), trimmed, true)
                && alone.run(new TestCase(test.name(), trimmed, test.answer(), test.options()))
                        .verdict()
                        .isClean();
    }

    /** HotSpot needs so much time and memory to throw a {@code StackOverflowError} that a limit is often hit first. */
    private CaseResult findRecursion(TestCase test, CaseResult failure) throws IOException {
        boolean shallow = failure.timeMs() > 500 && failure.memoryKb() >= 0 && failure.memoryKb() < SHALLOW_KB;
        if (noRecursionFound || shallow || problem.style().isInteractive()) {
            return failure;
        }
        try (Runner runner = program.withQuickStackOverflow().orElse(null)) {
            if (runner == null) {
                return failure;
            }
            Execution run = runFor(OVERFLOW_SECONDS, runner, test);
            Optional<String> recursion = Verdicts.recursionIn(run.trace() + "\n" + run.threadTrace());
            noRecursionFound = recursion.isEmpty();
            explained += noRecursionFound ? 0 : 1;
            return recursion.map(failure::withNote).orElse(failure);
        }
    }

    /** When the heap is nearly full, the garbage collector may use up the time before an {@code OutOfMemoryError} is thrown. */
    private CaseResult findFullHeap(TestCase test, CaseResult failure) throws IOException {
        long heapMb = problem.setup().arena().heapMb(problem.limits().memoryMb());
        if (triedFullHeap
                || failure.memoryKb() < heapMb << 10
                || problem.style().isInteractive()) {
            return failure;
        }
        triedFullHeap = true;
        try (Runner runner = program.fresh()) {
            Execution run = runFor(problem.limits().seconds() + FULL_HEAP_SECONDS, runner, test);
            return run.ending() == Execution.Ending.OUT_OF_MEMORY
                    ? failure.withNote("with more time it ends with an OutOfMemoryError in the heap of " + heapMb
                            + " MB, so use less memory first")
                    : failure;
        }
    }

    private Execution runFor(double seconds, Runner runner, TestCase test) throws IOException {
        Path input = session.newFolder().resolve("input");
        TextFiles.copyClean(test.input(), input, false);
        KillLimits limits =
                KillLimits.ofWallTime(seconds).withOutput(problem.limits().outputBytes(Files.size(input)));
        return runner.run(CaseRunner.jobOf(problem, test, input, limits));
    }
}
