package prejudge.app;

import java.util.stream.Stream;
import prejudge.bench.Bench;
import prejudge.bench.BenchResult;
import prejudge.constraints.Constraints;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;

/**
 * What {@code bench} and the build may claim about a solution that was measured.
 *
 * @param worstMs the slowest of all its runs
 */
public record BenchAdvice(Kind kind, TimeCheck timeCheck, double worstMs, boolean hasWarnings) {
    /** The arena's machine may be this many times slower than the user's. */
    private static final double SAFE_HEADROOM = 2;

    /** The first one that applies is used. */
    public enum Kind {
        FAILS,
        /** The user chose some of the cases. */
        PARTIAL,
        RISKY,
        UNCHECKED,
        PASSED
    }

    /** What the runs show about the time limit. If there were only samples, it also says why. */
    public enum TimeCheck {
        FAILED_ON_EXTREME_INPUT,
        FAILED_WHEN_REPEATED,
        NO_CONSTRAINTS,
        UNCHECKED_RULES,
        NO_LARGE_INPUT,
        CONFIRMED
    }

    static BenchAdvice of(RunResult run, BenchResult bench, Bench.Options options) {
        boolean allCases = options.caseGlob() == null;
        double worstMs =
                Math.max(bench.slowestMs(), allCases ? run.slowestFirst().get(0).timeMs() : 0);
        boolean hasWarnings = run.verdict() == Verdict.RAN
                || Stream.of(bench.warnings(), bench.findings(), run.warnings()).anyMatch(list -> !list.isEmpty());
        return new BenchAdvice(kindOf(bench, options, worstMs), timeCheckOf(bench), worstMs, hasWarnings);
    }

    private static Kind kindOf(BenchResult bench, Bench.Options options, double worstMs) {
        if (bench.failure() != null) {
            return Kind.FAILS;
        }
        if (options.caseGlob() != null) {
            return Kind.PARTIAL;
        }
        if (worstMs * SAFE_HEADROOM > bench.problem().limits().millis()) {
            return Kind.RISKY;
        }
        return bench.beyondSamples() ? Kind.PASSED : Kind.UNCHECKED;
    }

    private static TimeCheck timeCheckOf(BenchResult bench) {
        if (bench.failure() != null) {
            return bench.failedOnExtreme() ? TimeCheck.FAILED_ON_EXTREME_INPUT : TimeCheck.FAILED_WHEN_REPEATED;
        }
        if (bench.beyondSamples()) {
            return TimeCheck.CONFIRMED;
        }
        Constraints constraints = bench.problem().constraints();
        if (constraints == null) {
            return TimeCheck.NO_CONSTRAINTS;
        }
        return constraints.unchecked().isEmpty() ? TimeCheck.NO_LARGE_INPUT : TimeCheck.UNCHECKED_RULES;
    }
}
