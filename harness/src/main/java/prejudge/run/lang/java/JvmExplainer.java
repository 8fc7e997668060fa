package prejudge.run.lang.java;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import prejudge.problem.Arena;
import prejudge.problem.Limits;
import prejudge.problem.Problem;
import prejudge.run.lang.Explainer;
import prejudge.run.process.Execution;
import prejudge.run.process.Runner;

/** Explains the failures of a JVM: a full heap, a full stack, and the memory that the JVM itself needs. */
public final class JvmExplainer implements Explainer {
    /** A JVM needs nearly this much for any program, so less is not worth a warning. */
    private static final int SMALL_JVM_MB = 64;

    /** Enough to fill and unwind a stack of a few hundred MB. */
    private static final double OVERFLOW_SECONDS = 2;

    /** A JVM that stayed below this size for half a second has no deep stack. */
    private static final long SHALLOW_KB = 50 << 10;

    /** Enough for a full heap of a few hundred MB to cause an {@code OutOfMemoryError}. */
    private static final double FULL_HEAP_SECONDS = 6;

    /**
     * Before HotSpot throws a {@code StackOverflowError}, it searches every frame for a method that may use the reserved
     * stack pages, which takes seconds on a large stack. This JVM has no such pages.
     */
    private static final List<String> QUICK_OVERFLOW =
            JvmFlags.withQuickCompilerOnly(List.of("-XX:StackReservedPages=0"));

    private final Limits limits;
    private final Arena arena;
    private final int heapMb;
    private final Jvms jvms;
    private boolean noRecursionFound;
    private boolean triedFullHeap;

    /** Starts the program with more flags after the arena's. */
    public interface Jvms {
        Runner withMoreFlags(List<String> flags) throws IOException;
    }

    public JvmExplainer(Problem problem, Jvms jvms) {
        this.jvms = jvms;
        limits = problem.limits();
        arena = problem.setup().arena();
        heapMb = arena.heapMb(limits.memoryMb());
    }

    @Override
    public String notStarted() {
        return "the JVM did not run the solution; check the memory and stack limits, and any JVM options";
    }

    @Override
    public Optional<String> outOfMemory(Execution run) throws IOException {
        boolean inHandler = !run.succeeded() && run.errors().contains("OutOfMemoryError thrown from");
        return fullHeapIf(run.ending() == Execution.Ending.OUT_OF_MEMORY || inHandler);
    }

    @Override
    public Optional<String> threadOutOfMemory(Execution run) {
        return fullHeapIf(run.threadTrace().contains(OutOfMemoryError.class.getName()));
    }

    private Optional<String> fullHeapIf(boolean isFull) {
        return isFull ? Optional.of("OutOfMemoryError in a heap of " + heapMb + " MB") : Optional.empty();
    }

    @Override
    public String whatMemoryIncludes() {
        return "; " + arena + " counts the stacks and the JVM as well as the heap";
    }

    @Override
    public Optional<String> memoryWarning(Execution run) {
        long usedMb = Math.round(run.memoryKb() / 1024.0);
        if (usedMb <= Math.max(limits.memoryMb(), SMALL_JVM_MB)) {
            return Optional.empty();
        }
        String risk = arena.has(Arena.Trait.LIMITS_PROCESS_MEMORY)
                ? "that may be MLE in the arena"
                : "this arena limits only the heap, but others may give MLE";
        return Optional.of(
                "memory over the limit: the process used " + usedMb + " MB of " + limits.memoryMb() + " MB; " + risk);
    }

    /** A thread may have a stack size of its own, so the arena's is named only for the main thread. */
    @Override
    public String crash(Execution run) {
        String stack = run.trace().isEmpty() ? "" : " (the arena's stack is " + limits.stackMb() + " MB)";
        return Explainer.super.crash(run)
                + recursionIn(run.anyTrace())
                        .map(recursion -> stack + "; " + recursion)
                        .orElse("");
    }

    @Override
    public Optional<String> hiddenCause(Limit hit, double timeMs, long memoryKb, Rerun rerun) throws IOException {
        boolean shallow = timeMs > 500 && memoryKb >= 0 && memoryKb < SHALLOW_KB;
        Optional<String> recursion = noRecursionFound || shallow ? Optional.empty() : findRecursion(rerun);
        boolean heapWasFull = hit == Limit.TIME && memoryKb >= (long) heapMb << 10;
        return recursion.isEmpty() && heapWasFull && !triedFullHeap ? findFullHeap(rerun) : recursion;
    }

    /** HotSpot needs so much time and memory to throw a {@code StackOverflowError} that a limit is often hit first. */
    private Optional<String> findRecursion(Rerun rerun) throws IOException {
        try (Runner runner = jvms.withMoreFlags(QUICK_OVERFLOW)) {
            Execution run = rerun.on(runner, OVERFLOW_SECONDS);
            Optional<String> recursion = recursionIn(run.trace() + "\n" + run.threadTrace());
            noRecursionFound = recursion.isEmpty();
            return recursion;
        }
    }

    /** When the heap is nearly full, the garbage collector may use up the time before an {@code OutOfMemoryError} is thrown. */
    private Optional<String> findFullHeap(Rerun rerun) throws IOException {
        triedFullHeap = true;
        try (Runner runner = jvms.withMoreFlags(List.of())) {
            Execution run = rerun.on(runner, limits.seconds() + FULL_HEAP_SECONDS);
            return run.ending() == Execution.Ending.OUT_OF_MEMORY
                    ? Optional.of("with more time it ends with an OutOfMemoryError in the heap of " + heapMb
                            + " MB, so use less memory first")
                    : Optional.empty();
        }
    }

    /** For the trace of a stack overflow, names the line that it holds most often. */
    private static Optional<String> recursionIn(String trace) {
        List<String> frames = trace.lines()
                .map(String::strip)
                .filter(line -> line.startsWith("at "))
                .toList();
        return frames.stream()
                .filter(frame -> trace.contains(StackOverflowError.class.getName()))
                .max(Comparator.comparingInt(frame -> Collections.frequency(frames, frame)))
                .map(frame -> "runaway recursion " + frame + ": it never ends, or is too deep for the stack");
    }
}
