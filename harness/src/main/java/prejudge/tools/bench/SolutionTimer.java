package prejudge.tools.bench;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.run.lang.java.JavaProgram;
import prejudge.run.process.Execution;
import prejudge.run.process.Session;
import prejudge.verify.Run;

/** Runs and measures one solution of a benchmark. After its first failure, nothing more should be measured. */
final class SolutionTimer implements Closeable {
    private final Session session;
    private final Problem problem;
    private final SourceCode code;

    private final Bench.Depth depth;
    private final JavaProgram program;
    private final CaseJudge judge;
    private final List<Run> passed;
    private final Map<TestCase, ColdBenchmark.Shots> cold = new LinkedHashMap<>();
    private final List<List<WarmFigures.Measured>> warmTurns = new ArrayList<>();
    private final List<Run> runs = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<String> warnings = new ArrayList<>();

    SolutionTimer(Session session, Bench.Solution solution, Bench.Depth depth) throws IOException, CompileError {
        this.session = session;
        this.depth = depth;
        problem = solution.problem();
        code = solution.code();
        passed = solution.passed();
        program = JavaLanguage.compileSolution(session, code, problem);
        judge = new CaseJudge(session, problem, program);
    }

    SourceCode code() {
        return code;
    }

    CaseJudge judge() {
        return judge;
    }

    boolean hasFailed() {
        return runs.stream().anyMatch(run -> !run.isClean());
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    /** The cases that it has passed. */
    List<TestCase> slowestFirst() {
        return passed.stream()
                .sorted(Comparator.comparingDouble(run -> -run.result().timeMs()))
                .map(Run::test)
                .toList();
    }

    DoubleStream timesMs() {
        return passed.stream().mapToDouble(run -> run.result().timeMs());
    }

    void measureCold(TestCase test) throws IOException {
        ColdBenchmark.Shots shots = ColdBenchmark.measure(session, depth.coldRuns, () -> judge.judgeAlone(test));
        cold.put(test, shots);
        for (CaseResult shot : shots.results()) {
            record(test, shot);
        }
    }

    /** Measures these cases, which have cold figures already, in one more JVM. */
    void measureWarm(List<TestCase> cases) throws IOException {
        if (!cases.isEmpty()) {
            List<WarmFigures.Measured> turn =
                    new WarmFigures(session, problem, program, depth.warm).measure(cases, notes);
            warmTurns.add(turn);
            for (int i = 0; i < turn.size() && !hasFailed(); i++) {
                Execution crash = turn.get(i).crash();
                if (crash != null) {
                    record(cases.get(i), judge.judge(cases.get(i), judge.warmRunner(job -> crash, judge.maxWarmMs())));
                }
            }
        }
    }

    private void record(TestCase test, CaseResult result) throws IOException {
        runs.add(new Run(test, judge.explain(test, result, CaseJudge.Reruns.UNTIL_IT_REPEATS)));
    }

    BenchResult result() {
        List<List<WarmFigures.Measured>> turns = warmTurns.stream()
                .sorted(Comparator.comparingDouble(SolutionTimer::totalMs))
                .toList();
        List<BenchResult.Timing> timings = new ArrayList<>();
        cold.forEach((test, shots) -> {
            WarmFigures.Measured warm = turns.isEmpty()
                    ? WarmFigures.Measured.NOTHING
                    : turns.get(turns.size() / 2).get(timings.size());
            timings.add(
                    new BenchResult.Timing(test.name(), shots.slowestMs(), shots.mean(), warm.warmMs(), warm.bytes()));
        });
        List<Double> warmTotals = turns.stream().map(SolutionTimer::totalMs).toList();
        return new BenchResult(
                depth.coldRuns,
                timings,
                new BenchResult.Totals(
                        coldTotals(), hasFailed() || warmTotals.contains(Double.NaN) ? List.of() : warmTotals),
                runs,
                List.copyOf(notes),
                warnings);
    }

    /** NaN if a case has no figure. */
    private static double totalMs(List<WarmFigures.Measured> turn) {
        return turn.stream()
                .mapToDouble(each ->
                        each.warmMs() == null ? Double.NaN : each.warmMs().mean())
                .sum();
    }

    private List<Double> coldTotals() {
        if (hasFailed() || cold.values().stream().anyMatch(shots -> shots.mean() == null)) {
            return List.of();
        }
        return IntStream.range(0, depth.coldRuns)
                .mapToObj(run -> cold.values().stream()
                        .mapToDouble(shots -> shots.results().get(run).timeMs())
                        .sum())
                .toList();
    }

    @Override
    public void close() throws IOException {
        judge.close();
    }
}
