package prejudge.verify;

import java.io.Closeable;
import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseRunner;
import prejudge.problem.Problem;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Program;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.Unavailable;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;
import prejudge.tools.sanitize.Sanitizer;

/** The ways in which the checks of one command run the solution on single inputs. Each starts when it is first needed. */
public final class SolutionRunners implements Closeable {
    private final Session session;
    private final Problem problem;
    private final SourceCode solution;
    private @Nullable Program program;
    private @Nullable CaseJudge judge;
    private @Nullable Runner worker;
    private @Nullable Sanitizer sanitizer;

    SolutionRunners(Session session, Problem problem, SourceCode solution) {
        this.session = session;
        this.problem = problem;
        this.solution = solution;
    }

    public Program program() throws IOException, CompileError {
        if (program == null) {
            program = solution.compileSolution(session, problem);
        }
        return program;
    }

    public CaseJudge judge() throws IOException, CompileError {
        if (judge == null) {
            judge = new CaseJudge(session, problem, program());
        }
        return judge;
    }

    /** The runner of {@code owner} on the warm process, or for fresh processes if the solution cannot have one. */
    public CaseRunner quickest(CaseJudge owner) throws IOException {
        if (worker == null) {
            worker = owner.warmProcess(Program.WarmUse.MANY_CASES).orElse(null);
        }
        return worker == null ? owner.alone() : owner.warmRunner(worker, owner.maxWarmMs());
    }

    public Sanitizer sanitizer() throws IOException, CompileError, Unavailable {
        if (sanitizer == null) {
            sanitizer = new Sanitizer(session, problem, solution);
        }
        return sanitizer;
    }

    /** Stops the check if the solution cannot be sanitized. */
    public Sanitizer requireSanitizer() throws IOException, CompileError {
        if (sanitizer == null) {
            sanitizer = Sanitizer.require(session, problem, solution);
        }
        return sanitizer;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(worker, sanitizer, judge);
    }
}
