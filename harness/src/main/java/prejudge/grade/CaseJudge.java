package prejudge.grade;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.io.IOUtils;
import prejudge.problem.Arena;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.Explainer;
import prejudge.run.lang.Program;
import prejudge.run.process.Execution;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** Judges one program on single cases. Every verdict of every command comes from {@link #judge}. */
public final class CaseJudge implements Closeable {
    /** More than the start of a process and its runtime, which a warm run does not pay. */
    private static final double START_MS = 150;

    /** The time of a quick run is used only if this many times as much is still inside the limit. */
    private static final int TIME_MARGIN = 3;

    /** A case that takes longer is timed alone, so that no other case can have slowed it down. */
    private static final double MAX_PARALLEL_MS = 300;

    /** Beside its share of the memory limit, a warm process may use this much for itself. */
    private static final long WARM_OVERHEAD_KB = 20 << 10;

    private final Session session;
    private final Problem problem;
    private final Program program;
    private final Detail detail;
    private final OutputJudge check;
    private final Verdicts verdicts;
    private final CaseRunner alone;
    private final FailureNotes notes;

    /** Quick runs share this lock. A run that must be alone takes it exclusively. */
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

    /** How often a failed case is run again. */
    public enum Reruns {
        UNTIL_IT_REPEATS,
        /** This also shows a failure that happens only sometimes. */
        ALL
    }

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
        check = new OutputJudge(session, problem);
        Explainer explainer = program.explainer(problem);
        verdicts = new Verdicts(problem, explainer);
        alone = runner(
                program.fresh(),
                new CaseRunner.Kind(false, withDetail(KillLimits.ofArena(problem)), Double.POSITIVE_INFINITY, detail));
        notes = new FailureNotes(session, problem, program, explainer, alone);
    }

    /**
     * Gives the verdict on one case. A wrong output or a crash is final wherever it was seen. Only a case that hits a
     * limit in the quick run is run again, alone in a fresh process with the arena's flags.
     *
     * @param runner a warm runner, a runner beside other cases, or {@link #alone}
     */
    public CaseResult judge(TestCase test, CaseRunner runner) throws IOException {
        Optional<CaseResult> quick = judgeQuickly(test, runner);
        return quick.isPresent() ? quick.get() : holding(machine.writeLock(), () -> alone.run(test));
    }

    /** The first half of {@link #judge}. Empty if the case must run alone. */
    Optional<CaseResult> judgeQuickly(TestCase test, CaseRunner runner) throws IOException {
        if (runner == alone) {
            return Optional.empty();
        }
        return Optional.of(inParallel(() -> runner.run(test))).filter(result -> !runner.hitLimit(result));
    }

    public CaseResult judgeAlone(TestCase test) throws IOException {
        return judge(test, alone);
    }

    /** Judges a run that was made when the answer was not known yet. Its time is not used again. */
    public CaseResult judgeKept(TestCase test, Execution run) throws IOException {
        return warmRunner(job -> run, Double.POSITIVE_INFINITY).run(test);
    }

    /** Runs a failed case again to improve its message. The verdict never changes. */
    public CaseResult explain(TestCase test, CaseResult result, Reruns reruns) throws IOException {
        return result.verdict().isFailure()
                ? holding(machine.writeLock(), () -> notes.add(test, result, reruns))
                : result;
    }

    /** The runner for fresh processes with nothing beside them. */
    public CaseRunner alone() {
        return alone;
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
        return (problem.limits().millis() - START_MS) / TIME_MARGIN;
    }

    /** Whether cases may run in a warm process or beside each other. */
    boolean allowsQuickRuns() {
        return !problem.style().isInteractive() && maxWarmMs() > 0;
    }

    /** The note for a user whose program does not run in a warm process. */
    public String whyNotWarm() {
        String start = "each case runs in a fresh " + program.processName() + ", because ";
        if (problem.style().isInteractive()) {
            return start + "the problem is interactive";
        }
        return start + (maxWarmMs() > 0 ? program.whyNotWarm() : "the time limit is very low");
    }

    /** The program's warm process, if the problem and the program allow one. The caller closes it. */
    public Optional<Runner> warmProcess(Program.WarmUse use) throws IOException {
        return allowsQuickRuns() ? program.warm(use) : Optional.empty();
    }

    double maxParallelMs() {
        return Math.min(MAX_PARALLEL_MS, maxWarmMs());
    }

    /** A runner for fresh processes beside other cases. The caller closes it. */
    CaseRunner parallelRunner() throws IOException {
        double seconds = maxParallelMs() / 1000;
        KillLimits limits = KillLimits.ofArena(problem).withTime(seconds, seconds + 0.2);
        return runner(program.fresh(), new CaseRunner.Kind(false, withDetail(limits), maxParallelMs(), detail));
    }

    /** A runner on a warm process, which is stopped after {@code maxMs} or at half of the memory limit. The caller closes it. */
    public CaseRunner warmRunner(Runner worker, double maxMs) {
        return warmRunner(worker, maxMs, maxMs);
    }

    /** A pass that takes longer than {@code maxMs} is still timed again, but the process lives on until {@code killMs}. */
    CaseRunner warmRunner(Runner worker, double maxMs, double killMs) {
        KillLimits limits = KillLimits.ofWallTime(killMs / 1000);
        if (problem.setup().arena().has(Arena.Trait.LIMITS_PROCESS_MEMORY)) {
            limits = limits.withMemory(problem.processLimitKb() / 2 + WARM_OVERHEAD_KB);
        }
        return runner(worker, new CaseRunner.Kind(true, withDetail(limits), maxMs, detail));
    }

    private KillLimits withDetail(KillLimits limits) {
        return limits.withDebugText(Math.max(limits.debugBytes(), detail.debugBytes));
    }

    private CaseRunner runner(Runner runner, CaseRunner.Kind kind) {
        return new CaseRunner(session, problem, check, verdicts, runner, kind);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(alone, check);
    }
}
