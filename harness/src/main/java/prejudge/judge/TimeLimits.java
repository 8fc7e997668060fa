package prejudge.judge;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import prejudge.problem.Problem;
import prejudge.problem.SafeFiles;
import prejudge.program.Session;
import prejudge.program.Source;

/** Settles the time limit of a package that leaves it to its accepted submissions. */
public final class TimeLimits {
    private static final double TRIAL_SECONDS = 60;
    private static final double USUAL_SECONDS = 2;

    private TimeLimits() {}

    public static Problem settle(Session session, Problem problem) throws IOException {
        Problem.Inference inference = problem.inference();
        if (inference == null || problem.cases().isEmpty()) {
            return problem;
        }
        double slowestMs = -1;
        for (Path path : SafeFiles.list(problem.folder().resolve("submissions/accepted"))) {
            List<Source> sources = Source.readAll(path);
            RunResult trial = sources.isEmpty()
                    ? null
                    : Judge.run(session, problem.withTimeLimit(TRIAL_SECONDS, ""), sources, false, Judge.Listener.NONE);
            if (trial != null && trial.verdict() == Verdict.AC) {
                slowestMs = Math.max(slowestMs, trial.slowestFirst().get(0).timeMs());
            }
        }
        if (slowestMs < 0) {
            return problem.withTimeLimit(
                    USUAL_SECONDS,
                    "no time limit is stated, and no accepted Java submission gives one, so 2 s is assumed");
        }
        long steps = Math.max(1, (long) Math.ceil(slowestMs / 1000 * inference.multiplier() / inference.resolution()));
        return problem.withTimeLimit(
                BigDecimal.valueOf(inference.resolution())
                        .multiply(BigDecimal.valueOf(steps))
                        .doubleValue(),
                String.format(
                        Locale.ROOT,
                        "the time limit is inferred: %.0f ms for the slowest accepted Java submission, times %s, rounded up",
                        slowestMs,
                        inference.multiplier()));
    }
}
