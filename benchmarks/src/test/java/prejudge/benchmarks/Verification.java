package prejudge.benchmarks;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import prejudge.bench.Bench;
import prejudge.judge.Judge;
import prejudge.judge.RunResult;
import prejudge.judge.TimeLimits;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;
import prejudge.problem.ProblemLoader;
import prejudge.problem.Refusal;
import prejudge.problem.SafeFiles;
import prejudge.problem.Workspace;
import prejudge.program.CompileError;
import prejudge.program.Session;
import prejudge.program.Source;
import prejudge.report.RunText;
import prejudge.report.Runs;
import prejudge.report.Screen;
import prejudge.report.ToolText;

/** One problem as JUnit tests: one for each case, and one for the JMH gate. */
final class Verification {
    private final Session session;
    private final Screen screen;
    private final List<RunResult> judged = new ArrayList<>();
    private final Map<String, String> refused = new LinkedHashMap<>();
    private final List<Bench.Result> gates = new ArrayList<>();

    Verification(Session session, Screen screen) {
        this.session = session;
        this.screen = screen;
    }

    /** Lazy, so that one problem's results show before the next is judged. {@code solution} is null for its own. */
    Stream<DynamicTest> of(Workspace workspace, Path origin, Path solution) {
        String folder = SafeFiles.name(origin);
        try {
            Problem problem = TimeLimits.settle(session, ProblemLoader.load(origin, Map.of(), session::newFolder))
                    .requireCases();
            List<Source> sources = List.of(Source.read(solution != null ? solution : workspace.solutionOf(problem)));
            RunText text = new RunText(screen).failuresOnly();
            RunResult run = Judge.run(session, problem, sources, false, text);
            judged.add(run);
            if (run.cases().isEmpty()) {
                return Stream.of(dynamicTest(folder + " compiles", () -> fail(run.verdict() + ": " + run.message())));
            }
            Stream<DynamicTest> cases = run.cases().stream()
                    .map(result -> dynamicTest(folder + " " + result.name(), () -> {
                        if (result.verdict() != Verdict.AC) {
                            fail(result.verdict() + " on " + folder + " " + result.name() + ": " + result.message());
                        }
                    }));
            boolean gated = run.verdict() == Verdict.AC && Bench.supports(problem);
            return Stream.concat(
                    cases,
                    gated ? Stream.of(dynamicTest(folder + " JMH gate", () -> gate(run, sources))) : Stream.empty());
        } catch (Refusal | IOException e) {
            String message = (e instanceof IOException fault ? Refusal.of(fault) : e).getMessage();
            refused.put(folder, message);
            return Stream.of(dynamicTest(folder + " loads", () -> fail(message)));
        }
    }

    void gate(RunResult run, List<Source> sources) throws IOException, CompileError {
        Bench.Result gate = Bench.run(session, run, sources, Bench.Depth.GATE);
        gates.add(gate);
        if (gate.verdict() != Verdict.AC) {
            fail("the JMH gate's slowest fork took " + Math.round(gate.slowestMs()) + " ms, past the limit of "
                    + run.problem().limits().time());
        }
    }

    void summarise() {
        new RunText(screen).table(new Runs(judged, refused));
        gates.forEach(gate -> new ToolText(screen).gate(gate, gate.problem().name() + " JMH gate"));
        screen.say("");
    }

    /** The harness's own frames would tell a contestant nothing. */
    static void fail(String message) {
        AssertionError failure = new AssertionError(message);
        failure.setStackTrace(new StackTraceElement[0]);
        throw failure;
    }
}
