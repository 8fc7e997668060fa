package prejudge.tools.sanitize;

import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.grade.JobFactory;
import prejudge.grade.OutputJudge;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Finding;
import prejudge.run.lang.Program;
import prejudge.run.lang.SanitizedProgram;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.Unavailable;
import prejudge.run.process.Execution;
import prejudge.run.process.InteractiveRun;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** Runs a solution with checks for silent mistakes, such as overflow. One case runs at a time. */
public final class Sanitizer implements Closeable {
    /** The checks slow a program down, so it gets this many times the time limit. */
    private static final int TIME_FACTOR = 5;

    private static final double START_SECONDS = 1;

    private final Problem problem;
    private final SanitizedProgram sanitized;
    private final JobFactory jobs;
    private final Runner runner;
    private final @Nullable OutputJudge interaction;

    /**
     * What one run found.
     *
     * @param findings in order of first occurrence, one for each line
     * @param finished false if the run was cut off, because it used too much time, memory or output
     */
    public record Result(List<Finding> findings, boolean finished) {}

    public Sanitizer(Session session, Problem problem, SourceCode solution)
            throws IOException, CompileError, Unavailable {
        this.problem = problem;
        sanitized = solution.compileSanitized(session, problem);
        jobs = new JobFactory(session, problem);
        runner = sanitized.program().warmOrFresh(Program.WarmUse.MANY_CASES);
        interaction = problem.style().isInteractive() ? new OutputJudge(session, problem) : null;
    }

    /** Stops the command if the checks cannot be added to this solution. */
    public static Sanitizer require(Session session, Problem problem, SourceCode solution)
            throws IOException, CompileError {
        try {
            return new Sanitizer(session, problem, solution);
        } catch (Unavailable e) {
            throw new UserInputException(e.getMessage());
        }
    }

    /** Runs the case once. The output is ignored. */
    public Result check(TestCase test) throws IOException {
        return check(test, Double.POSITIVE_INFINITY);
    }

    /** The same, but the run is cut off after this time at the latest. */
    public synchronized Result check(TestCase test, double maxSeconds) throws IOException {
        Job job = jobs.jobOf(
                test,
                KillLimits.ofWallTime(
                        Math.min(maxSeconds, TIME_FACTOR * problem.limits().seconds() + START_SECONDS)));
        if (interaction == null) {
            return resultOf(runner.run(job));
        }
        InteractiveRun both = interaction.interact(test, jobs.input(), runner, job);
        Result result = resultOf(both.submission());
        return both.interactor().ending().isTimeOut() ? new Result(result.findings(), false) : result;
    }

    private Result resultOf(Execution run) throws IOException {
        Map<String, Finding> byLine = new LinkedHashMap<>();
        for (Finding finding : sanitized.findings(run)) {
            byLine.putIfAbsent(finding.file() + ":" + finding.line(), finding);
        }
        boolean ended = switch (run.ending()) {
            case EXITED, RETURNED, THREW -> !sanitized.ranOutOfStack(run);
            default -> false;
        };
        return new Result(List.copyOf(byLine.values()), ended);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(runner, interaction);
    }
}
