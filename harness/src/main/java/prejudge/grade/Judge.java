package prejudge.grade;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.io.BackgroundTasks;
import prejudge.problem.Arena;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Program;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** Judges a solution on all of a problem's cases. It chooses how each case runs; {@link CaseJudge} gives the verdicts. */
public final class Judge {
    private static final int MAX_THREADS = 8;

    /** Each warm process compiles the same library code again. */
    private static final int MAX_WARM_PROCESSES = 3;

    /** A warm process is given this long, so that it is still there after a slow first run. */
    private static final double MIN_WARM_KILL_MS = 800;

    private final Problem problem;
    private final Cases cases;
    private final CaseJudge judge;
    private final Mode mode;
    private final Listener listener;
    private final List<TestCase> judged = new ArrayList<>();
    private final List<CaseResult> results = new ArrayList<>();
    private volatile boolean lastWasSlow;
    private boolean hasRunAlone;
    private final BitSet ended = new BitSet();

    /** The first run of a warm process also loads and compiles the library, so it says little about the next. */
    private final AtomicInteger coldProcesses = new AtomicInteger();

    /** The cases from this index on are not started. */
    private final AtomicInteger end = new AtomicInteger(Integer.MAX_VALUE);

    /** How the cases are run. The verdicts are the same in every mode. */
    public enum Mode {
        FRESH,
        /** In a warm process, if the program allows that. */
        FAST,
        /** In fresh processes, and a failure is not run again to improve its message. */
        VERDICTS_ONLY,
        /** In fresh processes. After a failure no more cases are started, and the result has only those that ran. */
        UNTIL_FAILURE,
        /** The same, but in several warm processes if the program allows that. The slowest cases are timed again in fresh ones. */
        FAST_UNTIL_FAILURE
    }

    /** Receives the results while the run goes on. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void warned(String warning) {}

        /** Called in the order of the cases. */
        default void judged(CaseResult result) {}

        /** A case that passed in the warm process, judged again in a fresh one. */
        default void retimed(CaseResult result) {}
    }

    private Judge(Problem problem, Cases cases, CaseJudge judge, Mode mode, Listener listener) {
        this.problem = problem;
        this.cases = cases;
        this.judge = judge;
        this.mode = mode;
        this.listener = listener;
    }

    public static RunResult run(Session session, Problem problem, SourceCode solution, Mode mode, Listener listener)
            throws IOException {
        return run(session, problem, solution, mode, Detail.SHORT, listener);
    }

    public static RunResult run(
            Session session, Problem problem, SourceCode solution, Mode mode, Detail detail, Listener listener)
            throws IOException {
        return run(session, problem, Cases.of(problem.requireCases().cases()), solution, mode, detail, listener);
    }

    /** The result has a problem with the cases that ran. */
    public static RunResult run(
            Session session,
            Problem problem,
            Cases cases,
            SourceCode solution,
            Mode mode,
            Detail detail,
            Listener listener)
            throws IOException {
        String name = solution.name();
        Program program;
        try {
            program = solution.compileSolution(session, problem);
        } catch (CompileError e) {
            return RunResult.ofCompileError(problem, name, e.getMessage());
        }

        try (CaseJudge caseJudge = new CaseJudge(session, problem, program, detail)) {
            Runner worker = mode == Mode.FAST
                    ? caseJudge.warmProcess(Program.WarmUse.FEW_CASES).orElse(null)
                    : null;
            RunResult.Remarks remarks = new RunResult.Remarks(
                    program.warnings(),
                    program.risks(),
                    mode == Mode.FAST && worker == null ? List.of(caseJudge.whyNotWarm()) : List.of());
            remarks.all().forEach(listener::warned);
            Judge judge = new Judge(problem, cases, caseJudge, mode, listener);
            if (worker != null) {
                judge.judgeWarm(worker);
            } else {
                judge.judgeInParallel();
            }
            if (problem.setup().arena().has(Arena.Trait.ONE_PROCESS)
                    && mode != Mode.VERDICTS_ONLY
                    && program.hasStaticState()) {
                judge.runInOneProcess();
            }
            RunResult result =
                    new RunResult(problem.withCases(judge.judged), name, List.copyOf(judge.results), remarks, null, "");
            result.caseWarnings().values().forEach(listener::warned);
            return result;
        }
    }

    private void judgeInParallel() throws IOException {
        int cores = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
        int threads = judge.allowsQuickRuns() ? Math.max(1, Math.min(cores, cases.count())) : 1;
        BlockingQueue<CaseRunner> idle = new LinkedBlockingQueue<>();
        if (mode == Mode.FAST_UNTIL_FAILURE) {
            addWarmRunners(Math.min(threads, MAX_WARM_PROCESSES), idle);
        }
        double maxQuickMs = idle.isEmpty() ? judge.maxParallelMs() : judge.maxWarmMs();
        threads = idle.isEmpty() ? threads : idle.size();
        while (threads > 1 && idle.size() < threads) {
            idle.add(judge.parallelRunner());
        }
        try (BackgroundTasks background = new BackgroundTasks(threads)) {
            List<Future<Optional<Judged>>> tasks = IntStream.range(0, cases.count())
                    .mapToObj(index -> background.start(() -> {
                        try {
                            return judgeBesideOthers(index, idle, maxQuickMs);
                        } finally {
                            markEnded(index);
                        }
                    }))
                    .toList();
            for (Future<Optional<Judged>> task : tasks) {
                BackgroundTasks.await(task).ifPresent(each -> add(each.test(), each.result()));
            }
        } finally {
            IOUtils.close(idle.toArray(CaseRunner[]::new));
        }
        if (results.stream().allMatch(result -> result.verdict().isClean())) {
            retimeUntilFailure();
        }
    }

    private record Judged(TestCase test, CaseResult result) {}

    private void addWarmRunners(int count, Queue<CaseRunner> runners) throws IOException {
        for (int i = 0; i < count; i++) {
            judge.warmProcess(Program.WarmUse.LARGE_CASES)
                    .ifPresent(worker -> runners.add(judge.warmRunner(
                            worker, judge.maxWarmMs(), Math.max(judge.maxWarmMs(), MIN_WARM_KILL_MS))));
        }
        coldProcesses.set(runners.size());
    }

    /** After a slow case the next one is probably slow too, so it starts alone. No case is made while another is timed alone. */
    private Optional<Judged> judgeBesideOthers(int index, Queue<CaseRunner> idle, double maxQuickMs)
            throws IOException {
        TestCase test = index >= end.get() || cases.isOutOfTime()
                ? null
                : judge.inParallel(() -> cases.get(index)).orElse(null);
        if (test == null) {
            return Optional.empty();
        }
        CaseRunner runner = lastWasSlow || index >= end.get() ? null : idle.poll();
        CaseResult result = null;
        if (runner != null) {
            result = judge.judgeQuickly(test, runner).orElse(null);
            if (result != null) {
                cases.ran(test, result, runner);
            }
            idle.add(runner);
        }
        result = result != null ? result : judgeAlone(index, test);
        if (result == null) {
            return Optional.empty();
        }
        stopAfter(index, result);
        lastWasSlow = result.timeMs() > maxQuickMs && coldProcesses.getAndDecrement() <= 0;
        return Optional.of(new Judged(test, explain(test, result)));
    }

    private synchronized void markEnded(int index) {
        ended.set(index);
        notifyAll();
    }

    /** So the failure that is reported does not depend on which thread was quicker. */
    private synchronized void awaitCasesBefore(int index) throws InterruptedIOException {
        try {
            while (ended.nextClearBit(0) < index) {
                wait();
            }
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    /** Null if the run has been stopped while this case waited. The first slow case is judged even after the time has ended. */
    private synchronized @Nullable CaseResult judgeAlone(int index, TestCase test) throws IOException {
        awaitCasesBefore(index);
        if (index >= end.get() || (hasRunAlone && cases.isOutOfTime())) {
            return null;
        }
        hasRunAlone = true;
        CaseResult result = judge.judgeAlone(test);
        cases.ran(test, result, judge.alone());
        stopAfter(index, result);
        return result;
    }

    private void stopAfter(int index, CaseResult result) {

        if ((mode == Mode.UNTIL_FAILURE || mode == Mode.FAST_UNTIL_FAILURE)
                && !result.verdict().isClean()) {
            end.accumulateAndGet(index, Math::min);
        }
    }

    /** The slowest warm pass is judged again in a fresh process. If it fails there, all the other warm passes are judged again too. */
    private void judgeWarm(Runner worker) throws IOException {
        try (CaseRunner warm = judge.warmRunner(worker, judge.maxWarmMs())) {
            for (int index = 0; index < cases.count(); index++) {
                TestCase test = cases.get(index).orElse(null);
                if (test != null) {
                    add(test, judge(test, warm));
                }
            }
        }
        List<Integer> slowestFirst = warmPasses();
        for (int i : slowestFirst) {
            retime(i);
            if (results.get(slowestFirst.get(0)).verdict().isClean()) {
                return;
            }
        }
    }

    /**
     * A fresh process adds to the warm time of a case at most about what the whole slowest case takes in one. So the next
     * case is timed again only if that sum is over half of the limit.
     */
    private void retimeUntilFailure() throws IOException {
        double freshMs = -1;
        for (int i : warmPasses()) {
            boolean isFarFromLimit =
                    !new Headroom(problem, freshMs + results.get(i).timeMs(), -1).isLowInTime();
            if (freshMs >= 0 && (isFarFromLimit || cases.isOutOfTime())) {
                return;
            }
            retime(i);
            if (!results.get(i).verdict().isClean()) {
                return;
            }
            freshMs = freshMs < 0 ? results.get(i).timeMs() : freshMs;
        }
    }

    /** The slowest first. */
    private List<Integer> warmPasses() {
        return IntStream.range(0, results.size())
                .boxed()
                .filter(i -> results.get(i).warm() && results.get(i).verdict().isClean())
                .sorted(Comparator.comparingDouble(i -> -results.get(i).timeMs()))
                .toList();
    }

    private void retime(int index) throws IOException {
        results.set(index, judge(judged.get(index), judge.alone()));
        listener.retimed(results.get(index));
    }

    /** The cases run twice, so that even a single one comes after another. Only a wrong answer or a crash counts. */
    private void runInOneProcess() throws IOException {
        boolean hasAnswers = judged.stream().anyMatch(test -> test.answer() != null);
        if (!hasAnswers || !results.stream().allMatch(result -> result.verdict().isClean())) {
            return;
        }
        Runner worker = judge.warmProcess(Program.WarmUse.KEEPING_STATE).orElse(null);
        if (worker == null || !repeatOn(worker)) {
            warn(
                    0,
                    Warning.Kind.STATIC_STATE_UNCHECKED,
                    "the arena runs all tests in one JVM, and that could not be done here; make sure that the method resets each static field");
        }
    }

    /** Returns false if no case could run after another. */
    private boolean repeatOn(Runner worker) throws IOException {
        boolean hasRepeated = false;
        boolean followsCase = false;
        try (CaseRunner shared = judge.warmRunner(worker, judge.maxWarmMs())) {
            for (int turn = 0; turn < 2 * judged.size(); turn++) {
                int at = turn % judged.size();
                CaseResult again = judge.judgeQuickly(judged.get(at), shared).orElse(null);
                if (again != null && again.verdict().isFailure()) {
                    warn(
                            at,
                            Warning.Kind.STATIC_STATE,
                            "the arena runs all tests in one JVM, and after other cases this one gets "
                                    + again.verdict() + " (" + again.headline()
                                    + "); reset each static field at the start of the method");
                    return true;
                }
                hasRepeated |= followsCase && again != null;
                followsCase = again != null;
            }
        }
        return hasRepeated;
    }

    private void warn(int index, Warning.Kind kind, String text) {
        results.set(index, results.get(index).with(new Warning(kind, text)));
    }

    private CaseResult judge(TestCase test, CaseRunner runner) throws IOException {
        return explain(test, judge.judge(test, runner));
    }

    private CaseResult explain(TestCase test, CaseResult result) throws IOException {
        return mode == Mode.VERDICTS_ONLY ? result : judge.explain(test, result, CaseJudge.Reruns.UNTIL_IT_REPEATS);
    }

    private void add(TestCase test, CaseResult result) {
        judged.add(test);
        results.add(result);
        listener.judged(result);
    }
}
