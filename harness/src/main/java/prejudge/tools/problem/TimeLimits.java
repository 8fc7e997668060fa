package prejudge.tools.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import prejudge.grade.Judge;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.run.lang.Cache;
import prejudge.run.lang.Compilation;
import prejudge.run.lang.Languages;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.OwnJvm;
import prejudge.run.process.Session;

/**
 * Infers the time limit of a package that states none, from the submissions that must not get TLE. Python is left out:
 * arenas run it with PyPy, so its time here could give a limit that is many times too high.
 */
public final class TimeLimits {
    private static final double TRIAL_SECONDS = 60;
    private static final double DEFAULT_SECONDS = 2;

    /** The submission that took the longest. The time is negative if no submission passes. */
    private record Slowest(String name, double millis) {}

    private TimeLimits() {}

    public static Problem infer(Session session, Problem problem) throws IOException {
        Problem.Inference inference = problem.inference();
        if (inference == null || problem.cases().isEmpty()) {
            return problem;
        }
        Slowest slowest = slowest(session, problem.withTimeLimit(TRIAL_SECONDS));
        double slowestMs = slowest.millis();
        if (slowestMs < 0) {
            return problem.withTimeLimit(DEFAULT_SECONDS)
                    .withNote(
                            "no time limit is stated, and no accepted Java, C or C++ submission gives one, so 2 s is assumed");
        }
        long steps = Math.max(1, (long) Math.ceil(slowestMs / 1000 * inference.multiplier() / inference.resolution()));
        BigDecimal seconds = BigDecimal.valueOf(inference.resolution()).multiply(BigDecimal.valueOf(steps));
        return problem.withTimeLimit(seconds.doubleValue())
                .withNote(String.format(
                        Locale.ROOT,
                        "the time limit is inferred: %.0f ms for %s, the slowest Java, C or C++ submission that must not get TLE, times %s, rounded up",
                        slowestMs,
                        slowest.name(),
                        inference.multiplier()));
    }

    /** The result is cached until a file that it depends on changes. */
    private static Slowest slowest(Session session, Problem problem) throws IOException {
        Map<Submissions.Submission, SourceCode> timed = timedSubmissions(session, problem);
        String key = cacheKey(problem)
                + timed.keySet().stream().map(Submissions.Submission::name).toList();
        byte[] cached = Cache.ofUser().get(key);
        if (cached != null) {
            String[] parts = new String(cached, UTF_8).split(" ", 2);
            return new Slowest(parts[1], Double.parseDouble(parts[0]));
        }
        Slowest slowest = new Slowest("", -1);
        boolean judgeError = false;
        for (Map.Entry<Submissions.Submission, SourceCode> each : timed.entrySet()) {
            Submissions.Submission submission = each.getKey();
            RunResult trial = Judge.run(
                    session, submission.in(problem), each.getValue(), Judge.Mode.VERDICTS_ONLY, Judge.Listener.NONE);
            judgeError |= trial.verdict() == Verdict.JE;
            if (ExpectedVerdicts.violation(trial, submission.expectations()).isEmpty()) {
                double millis = trial.slowestFirst().get(0).timeMs();
                slowest = millis > slowest.millis() ? new Slowest(submission.name(), millis) : slowest;
            }
        }
        if (!judgeError) {
            Cache.ofUser().put(key, (slowest.millis() + " " + slowest.name()).getBytes(UTF_8));
        }
        return slowest;
    }

    private static Map<Submissions.Submission, SourceCode> timedSubmissions(Session session, Problem problem)
            throws IOException {
        Map<Submissions.Submission, SourceCode> timed = new LinkedHashMap<>();
        Submissions submissions = new Submissions(problem);
        for (Submissions.Submission submission : submissions.all()) {
            if (submission.setsTimeLimit() && submissions.whySkipped(submission).isEmpty()) {
                SourceCode code = Languages.readSolution(submission.path()).orElse(null);
                if (code != null && isTimed(session, problem, code)) {
                    timed.put(submission, code);
                }
            }
        }
        return timed;
    }

    /** If a compiler is missing, {@code judge check} says so. */
    private static boolean isTimed(Session session, Problem problem, SourceCode code) throws IOException {
        return switch (code.language().kind()) {
            case BUILT_IN -> true;
            case COMPILED -> code.tryToCompile(session, new Purpose.Solution(problem)) instanceof Compilation.Compiled;
            case INTERPRETED -> false;
        };
    }

    /** It holds no path, because a zip is unpacked in a new folder each time. */
    private static String cacheKey(Problem problem) throws IOException {
        StringBuilder key = new StringBuilder("slowest submission " + OwnJvm.IDENTITY + problem.setup()
                + (problem.style().returnsValue() ? problem.style() : "") + problem.limits()
                + problem.options().comparison());
        for (Path path : Arrays.asList(
                problem.folder().resolve("submissions"),
                problem.folder().resolve("data"),
                problem.checking().checker(),
                problem.style().partner().orElse(null))) {
            for (Path file : path == null ? List.<Path>of() : SafeFiles.filesBelow(path)) {
                key.append(' ').append(SafeFiles.name(file)).append(FileUtils.checksumCRC32(file.toFile()));
            }
        }
        return key.toString();
    }
}
