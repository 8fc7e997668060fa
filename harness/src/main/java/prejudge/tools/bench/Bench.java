package prejudge.tools.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Session;
import prejudge.verify.Run;

/** Measures solutions on their slowest cases with JMH: cold against the time limit, and on request also warm. */
public final class Bench {
    /** The measurements may take this long, or this many times as long as one run of each input. */
    private static final double MIN_BUDGET_MS = 10_000;

    private static final int BUDGET_PASSES = 6;

    private final Depth depth;
    private final Consumer<String> steps;
    private final List<SolutionTimer> timers = new ArrayList<>();

    /** How much is measured. */
    public enum Depth {
        /** Cold only, which is quick enough for every build. */
        GATE(2, 3, new Warm(0, 0, 0, 0)),
        /** Cold only, for when the warm figures are not shown. */
        COLD(3, 5, new Warm(0, 0, 0, 0)),
        QUICK(3, 5, new Warm(5, 5, 60, 3)),
        PRECISE(3, 10, new Warm(5, 10, 200, 5));

        final int cases;
        final int coldRuns;
        final Warm warm;

        Depth(int cases, int coldRuns, Warm warm) {
            this.cases = cases;
            this.coldRuns = coldRuns;
            this.warm = warm;
        }
    }

    /** JMH's iterations for one case. When solutions are compared, each gets {@code turns} JVMs, and otherwise one. */
    record Warm(int warmUps, int iterations, int iterationMs, int turns) {}

    /** A solution with the runs that it has passed. */
    public record Solution(SourceCode code, Problem problem, List<Run> passed) {}

    private Bench(Depth depth, Consumer<String> steps) {
        this.depth = depth;
        this.steps = steps;
    }

    public static boolean supports(Problem problem) {
        return !problem.style().isInteractive();
    }

    /**
     * Measures all the solutions on the same cases, the slowest that they have passed. Returns one result for each solution.
     *
     * @param steps is told what is being done, since a benchmark takes several seconds
     */
    public static List<BenchResult> run(Session session, List<Solution> solutions, Depth depth, Consumer<String> steps)
            throws IOException, CompileError {
        Bench bench = new Bench(depth, steps);
        try {
            for (Solution solution : solutions) {
                bench.timers.add(new SolutionTimer(session, solution, depth));
            }
            if (solutions.size() > 1) {
                OutputAgreement.compare(session, solutions.get(0).problem(), bench.timers);
            }
            bench.measure();
            return bench.timers.stream().map(SolutionTimer::result).toList();
        } finally {
            IOUtils.close(bench.timers.toArray(SolutionTimer[]::new));
        }
    }

    /** The solutions take turns, so that a change in the machine's speed affects them all. */
    private void measure() throws IOException {
        List<TestCase> cases = slowestCases();
        for (TestCase test : cases) {
            steps.accept("cold runs of " + test.name());
            for (SolutionTimer timer : passing()) {
                timer.measureCold(test);
            }
        }
        int turns = Math.min(depth.warm.turns(), passing().size() > 1 ? Integer.MAX_VALUE : 1);
        for (int turn = 1; turn <= turns; turn++) {
            steps.accept("warm runs" + (turns > 1 ? ", turn " + turn + " of " + turns : ""));
            for (SolutionTimer timer : passing()) {
                timer.measureWarm(cases);
            }
        }
    }

    /** The slowest case of each solution, then the second slowest of each, and so on. */
    private List<TestCase> slowestCases() {
        List<List<TestCase>> rankings =
                passing().stream().map(SolutionTimer::slowestFirst).toList();
        return IntStream.range(0, depth.cases)
                .boxed()
                .flatMap(rank -> rankings.stream()
                        .flatMap(cases -> cases.stream().skip(rank).limit(1)))
                .distinct()
                .limit(Math.max(affordableCases(), rankings.size()))
                .toList();
    }

    /** A slow solution is measured on fewer cases, unless the user asked for precise figures. */
    private int affordableCases() {
        DoubleSummaryStatistics times =
                passing().stream().flatMapToDouble(SolutionTimer::timesMs).summaryStatistics();
        int runs = (depth.coldRuns + depth.warm.warmUps() + depth.warm.iterations())
                * passing().size();
        double affordable = Math.max(MIN_BUDGET_MS, BUDGET_PASSES * times.getSum()) / (runs * times.getMax());
        return depth == Depth.PRECISE ? depth.cases : (int) Math.min(depth.cases, affordable);
    }

    private List<SolutionTimer> passing() {
        return timers.stream().filter(timer -> !timer.hasFailed()).toList();
    }
}
