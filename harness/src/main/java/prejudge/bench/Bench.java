package prejudge.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import prejudge.child.FreshMain;
import prejudge.child.Request;
import prejudge.child.Stage;
import prejudge.judge.Lane;
import prejudge.judge.RunResult;
import prejudge.judge.Submission;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;
import prejudge.problem.Refusal;
import prejudge.problem.SafeFiles;
import prejudge.problem.TestCase;
import prejudge.problem.TextFiles;
import prejudge.program.Budget;
import prejudge.program.CompileError;
import prejudge.program.Execution;
import prejudge.program.FreshRunner;
import prejudge.program.Isolation;
import prejudge.program.JavaProgram;
import prejudge.program.Job;
import prejudge.program.Jvm;
import prejudge.program.Session;
import prejudge.program.Source;

/** Holds a solution's cold time on some cases against the limit, and on request measures it warm. */
public final class Bench {
    private final Session session;
    private final Problem problem;
    private final JavaProgram program;
    private final Depth depth;

    /** How much is measured. */
    public enum Depth {
        /** Cold only, quick enough for every build. */
        GATE(2, 3),
        FULL(3, 5);

        private final int cases;
        private final int forks;

        Depth(int cases, int forks) {
            this.cases = cases;
            this.forks = forks;
        }
    }

    /** A mean with the half-width of its 99.9% confidence interval. */
    public record Figure(double mean, double error) {}

    /** One case. The figures are absent when a fork had to be stopped, or where they cannot be had. */
    public record Timing(
            String name,
            double slowestForkMs,
            @Nullable Figure coldMs,
            @Nullable Figure warmMs,
            @Nullable Figure bytes) {}

    /** The timings of the chosen cases. */
    public record Result(Problem problem, int forks, List<Timing> timings, List<String> notes) {
        public double slowestMs() {
            return timings.stream().mapToDouble(Timing::slowestForkMs).max().orElseThrow();
        }

        /** How many times the slowest fork fits into the limit. */
        public double headroom() {
            return problem.limits().millis() / slowestMs();
        }

        public Verdict verdict() {
            return slowestMs() > problem.limits().millis() ? Verdict.TLE : Verdict.AC;
        }
    }

    private Bench(Session session, Problem problem, JavaProgram program, Depth depth) {
        this.session = session;
        this.problem = problem;
        this.program = program;
        this.depth = depth;
    }

    public static boolean supports(Problem problem) {
        return problem.checking().interactor() == null;
    }

    /** Measures the cases that were slowest in a judged run of these sources. */
    public static Result run(Session session, RunResult judged, List<Source> sources, Depth depth)
            throws IOException, CompileError {
        Problem problem = judged.problem();
        if (!supports(problem)) {
            throw new Refusal(
                    problem.origin(), "is interactive, which bench does not support; judge run shows its times");
        }
        List<TestCase> slowest = judged.slowestFirst().stream()
                .limit(depth.cases)
                .map(result -> problem.cases().get(judged.cases().indexOf(result)))
                .toList();
        return new Bench(
                        session,
                        problem,
                        Submission.compile(session, problem, sources).program(),
                        depth)
                .measure(slowest);
    }

    private Result measure(List<TestCase> cases) throws IOException {
        List<Path> folders = new ArrayList<>();
        for (TestCase test : cases) {
            folders.add(lay(test));
        }
        Isolation isolation = program.isolation();
        List<String> notes = new ArrayList<>();
        boolean warm = depth == Depth.FULL && isolation.obstacle().isEmpty();
        if (depth == Depth.FULL) {
            isolation
                    .obstacle()
                    .ifPresent(obstacle -> notes.add("no warm figures, since a shared JVM cannot isolate " + obstacle));
        }
        if (warm && isolation.hasStaticState()) {
            notes.add(
                    "the solution has static fields, so each warm call loads its classes anew and only the JDK's code is warm");
        }
        double deadlineMs = problem.limits().millis() * 1.5 + 500;
        Properties plan = new Properties();
        plan.putAll(Map.of(
                "folder", folders.stream().map(Path::toString).collect(joining(JmhMain.SEPARATOR)),
                "classFolder", program.writeAdapted().toString(),
                "flags", String.join(JmhMain.SEPARATOR, Jvm.of(problem).flags()),
                "forks", Integer.toString(depth.forks),
                "warm", Boolean.toString(warm),
                "reload", Boolean.toString(isolation.hasStaticState()),
                "threaded", Boolean.toString(isolation.mayStartThreads()),
                "deadlineMs", Long.toString((long) deadlineMs)));
        Execution run = runJmh(plan, 60 + cases.size() * (depth.forks + (warm ? 13 : 0)) * (deadlineMs / 1000 + 2));
        List<Timing> timings = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            if (Files.exists(folders.get(i).resolve(CaseBenchmark.OVERRAN))) {
                notes.add("a fork was stopped before it had finished");
                return new Result(
                        problem,
                        depth.forks,
                        List.of(new Timing(cases.get(i).name(), deadlineMs, null, null, null)),
                        notes);
            }
            if (run.succeeded()) {
                timings.add(read(cases.get(i), folders.get(i)));
            }
        }
        if (!run.succeeded()) {
            throw new Refusal("JMH could not measure the solution: " + causeOf(run));
        }
        return new Result(problem, depth.forks, timings, notes);
    }

    private Execution runJmh(Properties plan, double seconds) throws IOException {
        Path file = session.newFolder().resolve("plan");
        try (OutputStream out = Files.newOutputStream(file)) {
            plan.store(out, null);
        }
        return FreshRunner.ofOwnClass(session, JmhMain.class)
                .run(Job.ofProgram(null, List.of(file.toString()), Budget.ofHelper(seconds)));
    }

    private static String causeOf(Execution run) throws IOException {
        return TextFiles.head(run.stderr(), 20_000)
                .lines()
                .filter(line -> line.contains("Suppressed: "))
                .findFirst()
                .orElse(run.ending().isTimeOut() ? "it did not finish" : "a fork died")
                .strip();
    }

    private Path lay(TestCase test) throws IOException {
        Path folder = session.newFolder();
        Path input = folder.resolve(Stage.STDIN);
        TextFiles.copyClean(test.input(), input, false);
        Job job = Lane.jobOf(problem, test, input, Budget.ofHelper(0));
        Path files = Files.createDirectory(folder.resolve(CaseBenchmark.FILES));
        for (Map.Entry<String, Path> file : job.files().entrySet()) {
            SafeFiles.copy(file.getValue(), files.resolve(file.getKey()));
        }
        try (OutputStream out = Files.newOutputStream(folder.resolve(FreshMain.REQUEST))) {
            new Request(program.entry(), job.arguments()).write(out);
        }
        return folder;
    }

    private static Timing read(TestCase test, Path folder) throws IOException {
        Properties figures = new Properties();
        figures.load(new StringReader(Files.readString(folder.resolve(JmhMain.FIGURES))));
        return new Timing(
                test.name(),
                Double.parseDouble(figures.getProperty("slowest")),
                figure(figures, "cold"),
                figure(figures, "warm"),
                figure(figures, Allocation.LABEL));
    }

    private static @Nullable Figure figure(Properties figures, String name) {
        String[] parts = figures.getProperty(name, "").split(" ");
        return parts.length < 2 ? null : new Figure(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
    }
}
