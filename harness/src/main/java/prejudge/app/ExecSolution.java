package prejudge.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import prejudge.cases.AddedCase;
import prejudge.cases.CaseFolder;
import prejudge.child.BufferedStdout;
import prejudge.diagnose.Findings;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.judge.CaseJudge;
import prejudge.judge.CaseResult;
import prejudge.judge.OutputFile;
import prejudge.judge.TimeLimits;
import prejudge.judge.Verdict;
import prejudge.lang.CompileError;
import prejudge.lang.Program;
import prejudge.lang.SourceCode;
import prejudge.lang.java.JavaProgram;
import prejudge.literal.Literals;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.Settings;
import prejudge.process.Execution;
import prejudge.process.LiveRunner;
import prejudge.process.Runner;
import prejudge.process.Session;

/** {@code judge exec}: one run on the user's own input, with the program's own output. */
public final class ExecSolution {
    private static final int MAX_TEXT_BYTES = 128 << 20;

    /** Stands for no time limit. */
    private static final double DAY_SECONDS = 86_400;

    /** A person who types must see each line at once, even in an arena that buffers stdout. */
    private static final String UNBUFFERED = "-D" + BufferedStdout.PROPERTY + "=false";

    private final Session session;
    private final Options options;
    private final Streams streams;

    /** {@code accept} takes this run's output as the answer of the added case. */
    public record Options(
            boolean addCase,
            boolean accept,
            boolean sanitize,
            @Nullable Integer debugPort) {}

    /** The user's streams. {@code notes} gets what the judge has to say. */
    public record Streams(
            InputStream in, boolean keyboard, OutputStream out, OutputStream err, Consumer<String> notes) {}

    /**
     * The verdict is RAN if it ended normally and inside the limits.
     *
     * @param printsOwnTrace whether the program's stderr has already shown all that is known about a crash
     */
    public record Result(
            CaseResult run,
            boolean printsOwnTrace,
            List<String> warnings,
            @Nullable Findings findings,
            @Nullable AddedCase added) {
        public int exitCode() {
            boolean notAdded = added != null
                    && (added.saved().file() == null || added.saved().setAside());
            return run.verdict().isFailure() ? 1 : run.verdict() == Verdict.JE || notAdded ? 2 : 0;
        }
    }

    private ExecSolution(Session session, Options options, Streams streams) {
        this.session = session;
        this.options = options;
        this.streams = streams;
    }

    public static Result run(Selection selection, Options options, Streams streams) throws IOException, CompileError {
        if (options.accept() && !options.addCase()) {
            throw new UserInputException("--accept needs --add-case; give both to keep this output as the answer");
        }
        try (Session session = new Session()) {
            return new ExecSolution(session, options, streams).run(selection);
        }
    }

    private Result run(Selection selection) throws IOException, CompileError {
        ExecArguments arguments = ExecArguments.of(selection);
        Inputs inputs = new Inputs(
                session,
                arguments.selection(),
                Settings.read(selection.folder(), selection.flags()).withOptionalInteractor());
        Problem whole = readProblem(inputs, arguments.caseName() != null || options.addCase());
        if (options.addCase() && whole.style().isInteractive()) {
            throw new UserInputException(
                    "--add-case: the problem is interactive, so what you type is not one of its cases");
        }
        inputs.choiceOfSolution(whole).ifPresent(streams.notes());
        SourceCode solution = inputs.solution(whole);
        Program program = solution.compileSolution(session, whole);
        TestCase stored = arguments.input(whole);
        boolean untimed = (stored == null && streams.keyboard()) || options.debugPort() != null;
        Problem problem = (untimed ? whole.withTimeLimit(DAY_SECONDS, "") : whole).withoutJury();
        boolean needsInputLater = options.addCase() || options.sanitize();
        try (ExecInput input = new ExecInput(session, problem, stored, streams, needsInputLater);
                CaseJudge judge = new CaseJudge(session, problem, withUserStreams(program, problem, input))) {
            CaseResult run = judge.judge(input.test(), null);
            String output =
                    run.verdict().isClean() ? finishOutput(problem, requireNonNull(judge.lastRunAlone())) : null;
            TestCase test = input.test();
            Findings findings =
                    options.sanitize() ? Findings.of(session, whole.withoutJury(), solution, List.of(test)) : null;
            CaseFolder place = new CaseFolder(
                    whole, solution.path(), null, inputs.hasNoProblem() ? SafeFiles.parent(solution.path()) : null);
            AddedCase added = options.addCase()
                    ? AddedCase.add(
                            session,
                            place,
                            solution,
                            TextFiles.read(test.input(), MAX_TEXT_BYTES),
                            output,
                            options.accept())
                    : null;
            return new Result(run, !(program instanceof JavaProgram), program.warnings(), findings, added);
        }
    }

    /** The cases are read only if they are needed, so that a broken one does not stop this command. */
    private Problem readProblem(Inputs inputs, boolean needsCases) throws IOException {
        if (inputs.hasNoProblem()) {
            return inputs.emptyProblem();
        }
        Path origin = inputs.onlyOrigin();
        Problem quick = needsCases || !Files.isDirectory(origin) ? null : inputs.readWithoutCases(origin);
        return quick != null && quick.inference() == null ? quick : TimeLimits.infer(session, inputs.read(origin));
    }

    /** The output has no limit unless the problem states one. */
    private Program withUserStreams(Program program, Problem problem, ExecInput input) throws IOException {
        Integer port = options.debugPort();
        Runner live = new LiveRunner(
                port != null
                        ? withDebugger(program, port)
                        : streams.keyboard() && program instanceof JavaProgram java
                                ? java.withMoreFlags(List.of(UNBUFFERED))
                                : program.fresh(),
                input.stream(),
                streams.out(),
                streams.err());
        return () -> job -> live.run(
                problem.limits().outputMb() != null
                        ? job
                        : job.with(job.limits().withOutput(Integer.MAX_VALUE)));
    }

    private Runner withDebugger(Program program, int port) throws IOException {
        if (!(program instanceof JavaProgram java)) {
            throw new UserInputException("--debug-port is Java-only; run without it");
        }
        try (ServerSocket free = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            String address = free.getInetAddress().getHostAddress() + ":" + free.getLocalPort();
            streams.notes()
                    .accept("waiting for a debugger on " + address + "; attach your IDE's remote debugger, or jdb");
            return java.withMoreFlags(List.of(
                    UNBUFFERED, "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,quiet=y,address=" + address));
        } catch (BindException | IllegalArgumentException e) {
            throw new UserInputException(
                    "--debug-port: cannot listen on port " + port + "; give a free one, such as 5005");
        }
    }

    /** Prints a returned value or an output file. Returns the output if it may become the answer of a case. */
    private @Nullable String finishOutput(Problem problem, Execution run) throws IOException {
        Path file = OutputFile.written(problem, run).orElse(null);
        String fileName = OutputFile.nameIn(problem);
        if (fileName != null && file == null) {
            streams.notes()
                    .accept("the output file " + fileName + " was not written; this problem does not judge stdout");
        }
        if (file == null && !problem.style().returnsValue()) {
            return options.addCase() ? TextFiles.read(run.stdout(), MAX_TEXT_BYTES) : null;
        }
        String output = file != null ? TextFiles.read(file, MAX_TEXT_BYTES) : Literals.print(run.value()) + "\n";
        streams.out().write(output.getBytes(UTF_8));
        streams.out().flush();
        return output;
    }
}
