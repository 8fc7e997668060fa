package prejudge.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prejudge.io.UserInputException;
import prejudge.judge.CaseJudge;
import prejudge.judge.CaseResult;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;
import prejudge.lang.CompileError;
import prejudge.lang.Program;
import prejudge.lang.SourceCode;
import prejudge.lang.java.JavaProgram;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Execution;
import prejudge.process.Session;

/** Measures a solution's slowest cases with JMH: cold against the time limit, and on request also warm. */
public final class Bench {
    private final Session session;
    private final Problem problem;
    private final Depth depth;
    private final CaseJudge judge;
    private final ExtremeRuns extremes;
    private final List<Timing> timings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private Bench(Session session, Problem problem, Depth depth, CaseJudge judge) throws IOException {
        this.session = session;
        this.problem = problem;
        this.depth = depth;
        this.judge = judge;
        extremes = new ExtremeRuns(session, problem, notes);
    }

    /** How much is measured. */
    public enum Depth {
        /** Cold only, which is quick enough for every build. */
        GATE(2, 3),
        FULL(3, 5);

        private final int cases;
        private final int coldRuns;

        Depth(int cases, int coldRuns) {
            this.cases = cases;
            this.coldRuns = coldRuns;
        }
    }

    /** A mean with the half-width of its 99.9% confidence interval. */
    public record Figure(double mean, double error) {}

    /** One case. A figure is null if it could not be measured. */
    public record Timing(
            String name,
            double slowestMs,
            @Nullable Figure coldMs,
            @Nullable Figure warmMs,
            @Nullable Figure bytes) {}

    /**
     * The timings of the chosen cases, and the run that did not pass, if there was one.
     *
     * @param extremeInputs how many inputs from the constraints were there to run, beside the stored cases
     * @param beyondSamples whether more than samples passed, so that the timings say something about the limit
     */
    public record Result(
            Problem problem,
            int coldRuns,
            List<Timing> timings,
            List<String> notes,
            List<String> warnings,
            int extremeInputs,
            boolean beyondSamples,
            @Nullable CaseResult failure,
            boolean failedOnExtreme) {
        public double slowestMs() {
            return timings.stream().mapToDouble(Timing::slowestMs).max().orElseThrow();
        }

        /** How many times the slowest run fits into the limit. */
        public double headroom() {
            return problem.limits().millis() / slowestMs();
        }

        public Verdict verdict() {
            return failure == null ? Verdict.AC : failure.verdict();
        }

        public int exitCode() {
            return verdict() == Verdict.JE ? 2 : failure == null ? 0 : 1;
        }
    }

    public static boolean supports(Problem problem) {
        return !problem.style().isInteractive();
    }

    /** Runs the extreme inputs. Then it measures the slowest of those and of the cases in a judged run of this solution. */
    public static Result run(Session session, RunResult judged, SourceCode solution, Depth depth)
            throws IOException, CompileError {
        Problem problem = judged.problem();
        if (!supports(problem)) {
            throw new UserInputException(
                    problem.origin(), "is interactive, which bench does not support; judge run shows its times");
        }
        Program program = solution.compileSolution(session, problem);
        try (CaseJudge judge = new CaseJudge(session, problem, program)) {
            return new Bench(session, problem, depth, judge).measure(judged, program);
        }
    }

    private Result measure(RunResult judged, Program program) throws IOException {
        Map<TestCase, Double> times = new LinkedHashMap<>();
        for (int i = 0; i < problem.cases().size(); i++) {
            times.put(problem.cases().get(i), judged.cases().get(i).timeMs());
        }
        for (TestCase test : extremes.inputs()) {
            CaseResult result = judge.judge(test, null);
            if (result.verdict().isClean()) {
                times.put(test, result.timeMs());
            } else if (!extremes.turnIntoWarning(test, result)) {
                timings.add(new Timing(test.name(), result.timeMs(), null, null, null));
                return failed(test, result);
            } else if (result.verdict() != Verdict.OLE && !result.needsAnswer()) {
                break;
            }
        }
        List<TestCase> cases = times.keySet().stream()
                .sorted(Comparator.comparing(times::get, Comparator.reverseOrder()))
                .limit(depth.cases)
                .toList();
        for (TestCase test : cases) {
            ColdBenchmark.Shots shots = ColdBenchmark.measure(session, depth.coldRuns, () -> judge.judge(test, null));
            timings.add(timingOf(test, shots));
            CaseResult last = shots.results().get(shots.results().size() - 1);
            if (isFailure(test, last)) {
                return failed(test, last);
            }
        }
        return depth == Depth.FULL && program instanceof JavaProgram java
                ? measureWarm(cases, java)
                : result(null, false);
    }

    private Result measureWarm(List<TestCase> cases, JavaProgram program) throws IOException {
        List<WarmFigures.Measured> warm = new WarmFigures(session, problem, program).measure(cases, notes);
        for (int i = 0; i < warm.size(); i++) {
            Timing cold = timings.get(i);
            timings.set(
                    i,
                    new Timing(
                            cold.name(),
                            cold.slowestMs(),
                            cold.coldMs(),
                            warm.get(i).warmMs(),
                            warm.get(i).bytes()));
            Execution crash = warm.get(i).crash();
            CaseResult result =
                    crash == null ? null : judge.judge(cases.get(i), judge.warmRunner(job -> crash, judge.maxWarmMs()));
            if (result != null && isFailure(cases.get(i), result)) {
                return failed(cases.get(i), result);
            }
        }
        return result(null, false);
    }

    private boolean isFailure(TestCase test, CaseResult result) {
        return !result.verdict().isClean() && !extremes.turnIntoWarning(test, result);
    }

    private Result failed(TestCase test, CaseResult result) throws IOException {
        return result(
                extremes.describe(test, judge.explain(test, result, false)),
                extremes.inputs().contains(test));
    }

    private Result result(@Nullable CaseResult failure, boolean onExtreme) {
        return new Result(
                problem,
                depth.coldRuns,
                timings,
                notes,
                extremes.warnings(),
                extremes.inputs().size(),
                !problem.hasOnlySamples() || extremes.confirmTimeLimit(),
                failure,
                onExtreme);
    }

    private static Timing timingOf(TestCase test, ColdBenchmark.Shots shots) {
        double slowestMs =
                shots.results().stream().mapToDouble(CaseResult::timeMs).max().orElseThrow();
        return new Timing(test.name(), slowestMs, shots.mean(), null, null);
    }
}
