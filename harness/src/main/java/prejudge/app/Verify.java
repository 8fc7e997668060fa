package prejudge.app;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.bench.Bench;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.judge.CaseResult;
import prejudge.judge.Judge;
import prejudge.judge.RunResult;
import prejudge.judge.TimeLimits;
import prejudge.judge.Verdict;
import prejudge.lang.CompileError;
import prejudge.lang.Source;
import prejudge.problem.Problem;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Workspace;
import prejudge.process.Session;
import prejudge.report.BuildText;
import prejudge.report.RunText;
import prejudge.report.Terminal;

/** The job of {@code mvn verify}: judges each problem, and confirms the time limit of those that pass with the JMH gate. */
public final class Verify {
    private final Session session;
    private final Path here;
    private final Path checkout;
    private final Terminal screen;
    private final List<Check> checks = new ArrayList<>();
    private final List<String> verdicts = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    /** One case or one gate, for Maven to report as a test. {@code failure} is empty if it passed. */
    public record Check(String name, String failure) {}

    /** {@code failure} is the text that ends a failed build, or empty. */
    public record Result(List<Check> checks, String failure) {}

    private Verify(Session session, Path here, Path checkout, Terminal screen) {
        this.session = session;
        this.here = here;
        this.checkout = checkout;
        this.screen = screen;
    }

    /**
     * @param here the folder in which Maven was started
     * @param problem the value of {@code -Dproblem}, or null if it was not given; {@code solution} likewise
     */
    public static Result run(
            Path here, Path checkout, @Nullable String problem, @Nullable String solution, Terminal screen)
            throws IOException {
        try (Session session = new Session()) {
            Verify verify = new Verify(session, here, checkout, screen);
            verify.guarded("-Dproblem and -Dsolution", () -> verify.judgeAll(problem, solution));
            verify.verdicts.forEach(screen::say);
            return new Result(verify.checks, String.join("\n", verify.failures));
        }
    }

    private interface Step {
        void perform() throws IOException, CompileError;
    }

    private void guarded(String name, Step step) {
        try {
            step.perform();
        } catch (UserInputException | IOException | CompileError e) {
            String message = "JE  " + (e instanceof IOException fault ? UserInputException.of(fault) : e).getMessage();
            checks.add(new Check(name, message));
            failures.add(message);
        }
    }

    /** A problem may be one of the checkout's. A named solution is only looked for from {@code here}. */
    private void judgeAll(@Nullable String problem, @Nullable String solution) throws IOException {
        if (solution != null && !solution.toLowerCase(Locale.ROOT).endsWith(".java")) {
            throw new UserInputException("-Dsolution " + (solution.isBlank() ? "is empty" : "is not a .java file")
                    + "; give a file, as in \"-Dsolution=Mine.java\", or leave it out");
        }
        if (problem != null
                && (problem.isBlank() || problem.toLowerCase(Locale.ROOT).endsWith(".java"))) {
            throw new UserInputException("-Dproblem " + (problem.isBlank() ? "is empty" : "is a .java file")
                    + "; give a folder or a name in testdata/, as in -Dproblem=awordgame");
        }
        Workspace own = new Workspace(here);
        Path file = own.sort(Stream.ofNullable(solution).toList()).solution();
        Workspace workspace = own.root().isPresent() || (problem != null && Files.exists(here.resolve(problem)))
                ? own
                : new Workspace(checkout);
        Path named = workspace.sort(Stream.ofNullable(problem).toList()).problem();
        for (Path origin : workspace.problems(new Workspace.Named(file, named))) {
            guarded(SafeFiles.name(origin) + " loads", () -> {
                Problem loaded = TimeLimits.settle(session, ProblemLoader.load(origin, Map.of(), session::newFolder))
                        .requireCases();
                judge(
                        loaded,
                        (file != null ? file : workspace.solutionOf(loaded))
                                .toAbsolutePath()
                                .normalize());
            });
        }
    }

    private void judge(Problem problem, Path solution) throws IOException, CompileError {
        String name = SafeFiles.name(problem.origin());
        List<Source> sources = List.of(Source.read(solution));
        new RunText(screen).began(problem, solution.toString());
        RunResult run = Judge.run(session, problem, sources, Judge.Mode.FRESH, Judge.Listener.NONE);
        run.warnings().forEach(warning -> screen.warn(warning.lines().limit(3).collect(joining("\n"))));
        if (run.cases().isEmpty()) {
            new BuildText(screen).compileError(run.message());
            checks.add(new Check(name + " compiles", run.verdict() + ": " + run.message()));
        }
        run.cases().forEach(result -> checks.add(new Check(name + " " + result.name(), failureOf(name, result))));
        List<CaseResult> failed = run.cases().stream()
                .filter(result -> result.verdict() != Verdict.AC)
                .toList();
        report(run.verdict(), BuildText.verdict(run), problem, solution, failed);
        if (run.verdict() == Verdict.AC && Bench.supports(problem)) {
            Bench.Result gate = Bench.run(session, run, sources, Bench.Depth.GATE);
            checks.add(new Check(name + " JMH gate", gate.failure() == null ? "" : failureOf(name, gate.failure())));
            report(
                    gate.verdict(),
                    BuildText.verdict(gate),
                    problem,
                    solution,
                    Stream.ofNullable(gate.failure()).toList());
        }
    }

    private static String failureOf(String problem, CaseResult result) {
        return result.verdict() == Verdict.AC
                ? ""
                : result.verdict() + " on " + problem + " " + result.name() + ": " + result.message();
    }

    private void report(Verdict verdict, String line, Problem problem, Path solution, List<CaseResult> failed) {
        new BuildText(screen).failures(problem, failed);
        if (verdict == Verdict.AC) {
            verdicts.add(line);
        } else {
            failures.addAll(List.of(line, "    judged: " + solution, "    " + nextStep(verdict, problem, solution)));
        }
    }

    private String nextStep(Verdict verdict, Problem problem, Path solution) {
        boolean canGenerate = Files.isDirectory(problem.folder().resolve("generators")) && Bench.supports(problem);
        return switch (verdict) {
            case CE -> "next, compile on each save: " + command("run", problem, solution) + " --watch";
            case JE -> "next, check the problem's files: " + command("check", problem, null);
            case RAN ->
                "next, add NAME.ans beside each NAME.in that has none, and then: " + command("run", problem, solution);
            case WA, RTE ->
                canGenerate
                        ? "next, find a small failing input: " + command("stress", problem, solution)
                        : "next, judge on each save: " + command("run", problem, solution) + " --watch";
            default -> "next, see the time and memory of each case: " + command("run", problem, solution);
        };
    }

    private String command(String name, Problem problem, @Nullable Path solution) {
        String launcher = typed(checkout.resolve("judge"));
        List<String> words = new ArrayList<>(
                List.of(Path.of(launcher).getParent() == null ? "." + File.separator + launcher : launcher, name));
        Stream.ofNullable(solution).map(this::typed).forEach(words::add);
        words.add(typed(problem.origin()));
        return BuildText.command(words);
    }

    /** The path as the user would type it in the folder where they started Maven. */
    private String typed(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        return (whole.startsWith(here) && !whole.equals(here) ? here.relativize(whole) : whole).toString();
    }
}
