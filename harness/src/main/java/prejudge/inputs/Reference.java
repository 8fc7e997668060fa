package prejudge.inputs;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.grade.JobFactory;
import prejudge.grade.JuryProgram;
import prejudge.grade.OutputFile;
import prejudge.grade.OutputJudge;
import prejudge.grade.compare.OutputResult;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.Cache;
import prejudge.run.lang.Language;
import prejudge.run.process.Execution;
import prejudge.run.process.InteractiveRun;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Session;

/** The simple, trusted solution that gives the answers to new inputs. */
final class Reference implements Closeable {
    private static final int MAX_ANSWER_BYTES = 128 << 20;

    private final JuryProgram program;
    private final Problem problem;
    private final JobFactory jobs;
    private final @Nullable String source;
    private final @Nullable OutputJudge interaction;

    Reference(Session session, Problem problem, JuryProgram program) throws IOException {
        this.program = program;
        this.problem = problem;
        // A reference may use stdin even if the problem has files.
        jobs = new JobFactory(session, problem.withoutOutputFile());
        boolean usesOtherFiles = problem.style().isInteractive()
                || !problem.options().files().isEmpty()
                || program.code().language().kind() != Language.Kind.BUILT_IN;
        source = usesOtherFiles
                ? null
                : Cache.digest(List.of(program.code().files(), problem.style(), problem.setup(), problem.options())
                        .toString());
        interaction = problem.style().isInteractive() ? new OutputJudge(session, problem) : null;
    }

    /** A digest of all that its answers depend on. Empty if it may use other files, as C++ does with {@code #include}. */
    Optional<String> source() {
        return Optional.ofNullable(source);
    }

    Path path() {
        return program.path();
    }

    Answer answer(TestCase test, Wait wait) throws IOException {
        KillLimits limits = KillLimits.ofWallTime(wait.secondsFor(problem.limits()));
        // The problem's output limit is not for the reference.
        Job job = jobs.jobOf(test, limits).with(limits);
        if (interaction != null) {
            return interact(interaction, test, job);
        }
        Execution run = program.runner().run(job);
        if (!run.isClean()) {
            return failure(run, "");
        }
        if (problem.style().returnsValue() && run.value() == null) {
            return new Answer.Crashed(program.describe("returned no value; fix it"));
        }
        return new Answer.Answered(OutputFile.textOf(problem, run));
    }

    private Answer interact(OutputJudge check, TestCase test, Job job) throws IOException {
        try {
            InteractiveRun both = check.interact(test, jobs.input(), program.runner(), job);
            Execution run = both.submission();
            if (run.isClean() || both.interactorEndedFirst()) {
                OutputResult outcome = check.checkReference(test, jobs.input(), both);
                if (!outcome.accepted()) {
                    return new Answer.Crashed(program.describe(outcome.message()));
                }
            }
            return run.isClean()
                    ? new Answer.Answered(TextFiles.read(check.interactorOutput(), MAX_ANSWER_BYTES))
                    : failure(run, "; does it flush its output?");
        } catch (UserInputException e) {
            // The interactor or the checker failed, but a failure that was found before must still be reported.
            return new Answer.Crashed("with the reference, " + e.getMessage() + OutputJudge.REFERENCE_ADVICE);
        }
    }

    private Answer failure(Execution run, String timeOutAdvice) throws IOException {
        if (run.ending().isTimeOut()) {
            return new Answer.TooSlow(program.failure(run) + timeOutAdvice);
        }
        boolean tooLarge =
                run.ending() == Execution.Ending.OUT_OF_MEMORY || run.ending() == Execution.Ending.OUTPUT_LIMIT;
        return tooLarge ? new Answer.TooSlow(program.failure(run)) : new Answer.Crashed(program.failure(run));
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(program, interaction);
    }
}
