package prejudge.diagnose;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.check.OutputCheck;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.judge.CaseRunner;
import prejudge.lang.CompileError;
import prejudge.lang.Finding;
import prejudge.lang.Program;
import prejudge.lang.SanitizedProgram;
import prejudge.lang.SourceCode;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Execution;
import prejudge.process.InteractiveRun;
import prejudge.process.Job;
import prejudge.process.KillLimits;
import prejudge.process.Runner;
import prejudge.process.Session;

/** Runs a solution with checks for silent mistakes, such as overflow. One case runs at a time. */
public final class Sanitizer implements Closeable {
    /** The checks slow a program down, so it gets this many times the time limit. */
    private static final int TIME_FACTOR = 5;

    private static final double START_SECONDS = 1;

    private final Problem problem;
    private final SanitizedProgram sanitized;
    private final Path input;
    private final Runner fresh;
    private final @Nullable Runner warm;
    private final @Nullable OutputCheck interaction;

    /**
     * What one run found.
     *
     * @param findings in order of first occurrence, one for each line
     * @param finished false if the run was cut off, because it used too much time, memory or output
     */
    public record Result(List<Finding> findings, boolean finished) {}

    private Sanitizer(Session session, Problem problem, SanitizedProgram sanitized) throws IOException {
        this.problem = problem;
        this.sanitized = sanitized;
        input = session.newFolder().resolve("input");
        boolean interactive = problem.style().isInteractive();
        interaction = interactive ? new OutputCheck(session, problem) : null;
        fresh = sanitized.program().fresh();
        warm = interactive
                ? null
                : sanitized.program().warm(Program.WarmUse.MANY_CASES).orElse(null);
    }

    /** Throws a {@link UserInputException} if the checks cannot be added to this solution. */
    public static Sanitizer open(Session session, Problem problem, SourceCode solution)
            throws IOException, CompileError {
        SanitizedProgram sanitized = solution.language()
                .compileSanitized(session, solution, problem)
                .orElseThrow(() -> new UserInputException(
                        solution.path(),
                        "--sanitize is not supported for " + solution.language().name() + "; run without it"));
        return new Sanitizer(session, problem, sanitized);
    }

    /** Runs the case once. The output is ignored. */
    public synchronized Result check(TestCase test) throws IOException {
        if (!problem.style().returnsValue() || problem.setup().inputFile() != null) {
            TextFiles.copyClean(test.input(), input, false);
        }
        Path answer = test.answer();
        long size = Math.max(Files.size(test.input()), answer == null ? 0 : Files.size(answer));
        KillLimits limits = KillLimits.ofWallTime(TIME_FACTOR * problem.limits().seconds() + START_SECONDS)
                .withOutput(problem.limits().outputBytes(size));
        Job job = CaseRunner.jobOf(problem, test, input, limits);
        if (interaction != null) {
            InteractiveRun both = interaction.interact(test, input, fresh, job);
            return resultOf(both.submission(), !both.interactor().ending().isTimeOut());
        }
        Execution run = warm == null ? null : warm.run(job);
        return resultOf(run == null || run.ending() == Execution.Ending.UNSURE ? fresh.run(job) : run, true);
    }

    private Result resultOf(Execution run, boolean partnerFinished) throws IOException {
        Map<String, Finding> byLine = new LinkedHashMap<>();
        for (Finding finding : sanitized.findings(run)) {
            byLine.putIfAbsent(finding.file() + ":" + finding.line(), finding);
        }
        boolean ended = switch (run.ending()) {
            case EXITED, RETURNED, THREW -> !sanitized.ranOutOfStack(run);
            default -> false;
        };
        return new Result(List.copyOf(byLine.values()), ended && partnerFinished);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(warm, fresh, interaction);
    }
}
