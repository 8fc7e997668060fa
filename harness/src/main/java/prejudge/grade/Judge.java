package prejudge.grade;

import java.io.IOException;
import java.util.ArrayList;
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

    private final List<TestCase> cases;
    private final CaseJudge judge;
    private final Mode mode;
    private final Listener listener;
    private final List<TestCase> judged = new ArrayList<>();
    private final List<CaseResult> results = new ArrayList<>();
    private volatile boolean lastWasSlow;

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
        UNTIL_FAILURE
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

    private Judge(List<TestCase> cases, CaseJudge judge, Mode mode, Listener listener) {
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
        List<TestCase> cases = problem.requireCases().cases();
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
            Judge judge = new Judge(cases, caseJudge, mode, listener);
            if (worker != null) {
                judge.judgeWarm(worker);
            } else {
                int cores = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
                judge.judgeFresh(caseJudge.allowsQuickRuns() ? Math.min(cores, cases.size()) : 1);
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

    private void judgeFresh(int threads) throws IOException {
        BlockingQueue<CaseRunner> idle = new LinkedBlockingQueue<>();
        while (threads > 1 && idle.size() < threads) {
            idle.add(judge.parallelRunner());
        }
        try (BackgroundTasks background = new BackgroundTasks(threads)) {
            List<Future<Optional<CaseResult>>> tasks = new ArrayList<>();
            IntStream.range(0, cases.size())
                    .forEach(index -> tasks.add(background.start(() -> judgeInParallel(index, idle))));
            for (int i = 0; i < tasks.size(); i++) {
                TestCase test = cases.get(i);
                BackgroundTasks.await(tasks.get(i)).ifPresent(result -> add(test, result));
            }
        } finally {
            IOUtils.close(idle.toArray(CaseRunner[]::new));
        }
    }

    /** After a slow case the next one is probably slow too, so it starts alone. */
    private Optional<CaseResult> judgeInParallel(int index, Queue<CaseRunner> idle) throws IOException {
        TestCase test = cases.get(index);
        CaseRunner runner = lastWasSlow || index >= end.get() ? null : idle.poll();
        Optional<CaseResult> result = Optional.empty();
        if (runner != null) {
            result = judge.judgeQuickly(test, runner);
            idle.add(runner);
        }
        if (result.isEmpty()) {
            result = judgeAlone(index);
        }
        if (result.isEmpty()) {
            return result;
        }
        stopAfter(index, result.get());
        lastWasSlow = result.get().timeMs() > judge.maxParallelMs();
        return Optional.of(explain(test, result.get()));
    }

    /** Empty if another case has stopped the run while this one waited. */
    private synchronized Optional<CaseResult> judgeAlone(int index) throws IOException {
        if (index >= end.get()) {
            return Optional.empty();
        }
        CaseResult result = judge.judgeAlone(cases.get(index));
        stopAfter(index, result);
        return Optional.of(result);
    }

    /** After a time-out, an earlier case that is still waiting is left out too, because it may take the limit again. */
    private void stopAfter(int index, CaseResult result) {

        if (mode == Mode.UNTIL_FAILURE && !result.verdict().isClean()) {
            end.accumulateAndGet(result.verdict() == Verdict.TLE ? 0 : index, Math::min);
        }
    }

    /** The slowest warm pass is judged again in a fresh process. If it fails there, all the other warm passes are judged again too. */
    private void judgeWarm(Runner worker) throws IOException {
        try (CaseRunner warm = judge.warmRunner(worker, judge.maxWarmMs())) {
            for (TestCase test : cases) {
                add(test, judge(test, warm));
            }
        }
        List<Integer> slowestFirst = IntStream.range(0, cases.size())
                .boxed()
                .filter(i -> results.get(i).warm() && results.get(i).verdict().isClean())
                .sorted(Comparator.comparingDouble(i -> -results.get(i).timeMs()))
                .toList();
        for (int i : slowestFirst) {
            results.set(i, judge(cases.get(i), judge.alone()));
            listener.retimed(results.get(i));
            if (results.get(slowestFirst.get(0)).verdict().isClean()) {
                return;
            }
        }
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
