package prejudge.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.OutputFile;
import prejudge.inputs.store.AddedCase;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Explainer;
import prejudge.run.lang.Program;
import prejudge.run.process.Execution;
import prejudge.run.process.LiveRunner;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;
import prejudge.tools.sanitize.Findings;

/** {@code judge exec}: one run on the user's own input, with the program's own output. */
public final class ExecSolution {
    private static final int MAX_TEXT_BYTES = 128 << 20;

    /** Stands for no time limit. */
    private static final double DAY_SECONDS = 86_400;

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
        public Conclusion conclusion() {
            boolean notAdded = added != null
                    && (added.saved().file() == null || added.saved().setAside());
            return Conclusion.of(run.verdict()).requiring(!notAdded);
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
        ExecArguments arguments = ExecArguments.of(selection);
        try (Opener opener = new Opener(arguments.selection())) {
            // The cases are read only if they are needed, so that a broken one does not stop this command.
            boolean needsCases = arguments.caseName() != null || options.addCase();
            Opened opened = opener.open(
                    needsCases ? Set.of(Opener.Need.CASES, Opener.Need.TIME_LIMIT) : Set.of(Opener.Need.TIME_LIMIT));
            if (options.addCase() && opened.problem().style().isInteractive()) {
                throw new UserInputException(
                        "--add-case: the problem is interactive, so what you type is not one of its cases");
            }
            opener.choiceOfSolution(opened.problem()).ifPresent(streams.notes());
            return new ExecSolution(opener.session(), options, streams).run(opened, arguments);
        }
    }

    private Result run(Opened opened, ExecArguments arguments) throws IOException, CompileError {
        Problem timed = opened.problem().withoutJury();
        Program program = opened.solution().compileSolution(session, opened.problem());
        TestCase stored = arguments.input(timed);
        boolean untimed = (stored == null && streams.keyboard()) || options.debugPort() != null;
        Problem problem = untimed ? timed.withTimeLimit(DAY_SECONDS) : timed;
        try (ExecInput input = new ExecInput(session, problem, stored, streams, options);
                CaseJudge judge = new CaseJudge(session, problem, withUserStreams(program, problem, input))) {
            TestCase test = input.test();
            CaseResult run = judge.judgeAlone(test);
            String output = run.verdict().isClean()
                    ? finishOutput(problem, requireNonNull(judge.alone().last()))
                    : null;
            Findings findings =
                    options.sanitize() ? Findings.of(session, timed, opened.solution(), List.of(test)) : null;
            AddedCase added = null;
            if (options.addCase()) {
                AddedCase.Typed typed =
                        new AddedCase.Typed(TextFiles.read(test.input(), MAX_TEXT_BYTES), output, options.accept());
                added = AddedCase.add(opened.store(null), opened.solution(), typed);
            }
            List<String> warnings = new ArrayList<>(program.warnings());
            warnings.addAll(program.risks());
            return new Result(run, program.printsOwnTrace(), warnings, findings, added);
        }
    }

    /** The output has no limit unless the problem states one. */
    private Program withUserStreams(Program program, Problem problem, ExecInput input) throws IOException {
        Runner live = new LiveRunner(start(program), input.stream(), streams.out(), streams.err());
        boolean isLimited = problem.limits().outputMb() != null;
        return new Program() {
            @Override
            public Runner fresh() {
                return job -> live.run(isLimited ? job : job.with(job.limits().withOutput(Integer.MAX_VALUE)));
            }

            @Override
            public Explainer explainer(Problem judged) {
                return program.explainer(judged);
            }
        };
    }

    private Runner start(Program program) throws IOException {
        if (options.debugPort() != null) {
            return withDebugger(program, options.debugPort());
        }
        return streams.keyboard() ? program.unbuffered() : program.fresh();
    }

    private Runner withDebugger(Program program, int port) throws IOException {
        String address = freeAddress(port);
        Runner runner = program.waitingForDebugger(address)
                .orElseThrow(() -> new UserInputException("--debug-port is Java-only; run without it"));
        streams.notes().accept("waiting for a debugger on " + address + "; attach your IDE's remote debugger, or jdb");
        return runner;
    }

    private static String freeAddress(int port) throws IOException {
        try (ServerSocket free = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return free.getInetAddress().getHostAddress() + ":" + free.getLocalPort();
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
            return options.addCase() ? OutputFile.textOf(problem, run) : null;
        }
        String output = OutputFile.textOf(problem, run);
        streams.out().write(output.getBytes(UTF_8));
        streams.out().flush();
        return output;
    }
}
