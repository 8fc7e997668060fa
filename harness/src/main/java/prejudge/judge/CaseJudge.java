package prejudge.judge;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.check.OutputCheck;
import prejudge.lang.Program;
import prejudge.problem.Arena;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Execution;
import prejudge.process.KillLimits;
import prejudge.process.Runner;
import prejudge.process.Session;

/** Judges one program on single cases. Every verdict of every command comes from {@link #judge}. */
public final class CaseJudge implements Closeable {
    /** More than the start of a JVM, which a warm run does not pay. */
    private static final double JVM_START_MS = 150;

    /** The time of a quick run is used only if this many times as much is still inside the limit. */
    private static final int TIME_MARGIN = 3;

    /** A case that takes longer is timed alone, so that no other case can have slowed it down. */
    private static final double MAX_PARALLEL_MS = 300;

    /** Beside its share of the memory limit, a warm JVM may use this much for itself. */
    private static final long WARM_OVERHEAD_KB = 20 << 10;

    private final Session session;
    private final Problem problem;
    private final Program program;
    private final Detail detail;
    private final OutputCheck check;
    private final CaseRunner alone;
    private final FailureNotes notes;

    /** Quick runs share this lock. A run that must be alone takes it exclusively. */
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

    /** Work that may throw. */
    public interface Work<T> {
        T call() throws IOException;
    }

    public CaseJudge(Session session, Problem problem, Program program) throws IOException {
        this(session, problem, program, Detail.SHORT);
    }

    CaseJudge(Session session, Problem problem, Program program, Detail detail) throws IOException {
        this.detail = detail;
        this.session = session;
        this.problem = problem;
        this.program = program;
        check = new OutputCheck(session, problem);
        alone = runner(program.fresh(), false, KillLimits.ofArena(problem), Double.POSITIVE_INFINITY);
        notes = new FailureNotes(session, problem, program, alone);
    }

    /**
     * Gives the verdict on one case. A wrong output or a crash is final wherever it was seen. Only a case that hits a
     * limit in the quick run is run again, alone in a fresh JVM with the arena's flags.
     *
     * @param quick a warm JVM, or a fresh JVM beside other cases; null to run the case alone at once
     */
    public CaseResult judge(TestCase test, @Nullable CaseRunner quick) throws IOException {
        if (quick != null) {
            CaseResult result = inParallel(() -> quick.run(test));
            if (!quick.hitLimit(result)) {
                return result;
            }
        }
        return holding(machine.writeLock(), () -> alone.run(test));
    }

    /**
     * Runs a failed case again to improve its message. The verdict never changes.
     *
     * @param allReruns whether to go on after the failure has repeated, to see if it happens only sometimes
     */
    public CaseResult explain(TestCase test, CaseResult result, boolean allReruns) throws IOException {
        return result.verdict().isFailure()
                ? holding(machine.writeLock(), () -> notes.add(test, result, allReruns))
                : result;
    }

    /** The most recent run that was made alone, or null if it could not be made. */
    public @Nullable Execution lastRunAlone() {
        return alone.last();
    }

    /** Does other work while no case is being timed alone. */
    public <T> T inParallel(Work<T> work) throws IOException {
        return holding(machine.readLock(), work);
    }

    private static <T> T holding(Lock lock, Work<T> work) throws IOException {
        lock.lock();
        try {
            return work.call();
        } finally {
            lock.unlock();
        }
    }

    /** The longest time of a warm run that is clearly inside the limit. It is negative for a very low limit. */
    public double maxWarmMs() {
        return (problem.limits().millis() - JVM_START_MS) / TIME_MARGIN;
    }

    /** Whether cases may run in the warm JVM or beside each other. */
    public boolean allowsQuickRuns() {
        return !problem.style().isInteractive() && maxWarmMs() > 0;
    }

    /** The note for a user whose program does not run in the warm JVM. */
    public String whyNotWarm() {
        return "each case runs in a fresh " + program.processName() + ", because "
                + (problem.style().isInteractive()
                        ? "the problem is interactive"
                        : maxWarmMs() > 0 ? program.whyNotWarm() : "the time limit is very low");
    }

    double maxParallelMs() {
        return Math.min(MAX_PARALLEL_MS, maxWarmMs());
    }

    /** A runner for fresh JVMs beside other cases. The caller closes it. */
    CaseRunner parallelRunner() throws IOException {
        double seconds = maxParallelMs() / 1000;
        return runner(
                program.fresh(), false, KillLimits.ofArena(problem).withTime(seconds, seconds + 0.2), maxParallelMs());
    }

    /** A runner on a warm JVM, which is stopped after {@code maxMs} or at half of the memory limit. The caller closes it. */
    public CaseRunner warmRunner(Runner worker, double maxMs) {
        KillLimits limits = KillLimits.ofWallTime(maxMs / 1000);
        boolean limited = problem.setup().arena().has(Arena.Trait.LIMITS_PROCESS_MEMORY);
        return runner(
                worker,
                true,
                limited ? limits.withMemory(problem.processLimitKb() / 2 + WARM_OVERHEAD_KB) : limits,
                maxMs);
    }

    private CaseRunner runner(Runner runner, boolean warm, KillLimits limits, double trustedMs) {
        return new CaseRunner(
                session,
                problem,
                check,
                runner,
                new CaseRunner.Kind(
                        warm,
                        limits.withDebugText(Math.max(limits.debugBytes(), detail.debugBytes)),
                        trustedMs,
                        detail));
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(alone, check);
    }
}
