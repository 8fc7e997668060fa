package prejudge.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
    private Bench() {}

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

    /** The timings of the chosen cases, and the run that did not pass, if there was one. */
    public record Result(
            Problem problem,
            int coldRuns,
            List<Timing> timings,
            List<String> notes,
            @Nullable CaseResult failure) {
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

    /** Measures the cases that were slowest in a judged run of this solution. */
    public static Result run(Session session, RunResult judged, SourceCode solution, Depth depth)
            throws IOException, CompileError {
        Problem problem = judged.problem();
        if (!supports(problem)) {
            throw new UserInputException(
                    problem.origin(), "is interactive, which bench does not support; judge run shows its times");
        }
        List<TestCase> cases = judged.slowestFirst().stream()
                .limit(depth.cases)
                .map(result -> problem.cases().get(judged.cases().indexOf(result)))
                .toList();
        Program program = solution.compileSolution(session, problem);
        List<Timing> timings = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        try (CaseJudge judge = new CaseJudge(session, problem, program)) {
            for (TestCase test : cases) {
                ColdBenchmark.Shots shots =
                        ColdBenchmark.measure(session, depth.coldRuns, () -> judge.judge(test, null));
                timings.add(timingOf(test, shots));
                CaseResult last = shots.results().get(shots.results().size() - 1);
                if (!last.verdict().isClean()) {
                    return new Result(problem, depth.coldRuns, timings, notes, judge.explain(test, last, false));
                }
            }
            List<WarmFigures.Measured> warm = depth == Depth.FULL && program instanceof JavaProgram java
                    ? new WarmFigures(session, problem, java).measure(cases, notes)
                    : List.of();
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
                CaseResult result = crash == null
                        ? null
                        : judge.judge(cases.get(i), judge.warmRunner(job -> crash, judge.maxWarmMs()));
                if (result != null && !result.verdict().isClean()) {
                    return new Result(
                            problem, depth.coldRuns, timings, notes, judge.explain(cases.get(i), result, false));
                }
            }
        }
        return new Result(problem, depth.coldRuns, timings, notes, null);
    }

    private static Timing timingOf(TestCase test, ColdBenchmark.Shots shots) {
        double slowestMs =
                shots.results().stream().mapToDouble(CaseResult::timeMs).max().orElseThrow();
        return new Timing(test.name(), slowestMs, shots.mean(), null, null);
    }
}
