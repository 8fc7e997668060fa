package prejudge.tools.bench;

import static java.util.stream.Collectors.joining;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.grade.JobFactory;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.child.Report;
import prejudge.run.child.Request;
import prejudge.run.child.RunFiles;
import prejudge.run.lang.ChildReports;
import prejudge.run.lang.Program;
import prejudge.run.lang.java.JavaProgram;
import prejudge.run.lang.java.JvmFlags;
import prejudge.run.lang.java.JvmLauncher;
import prejudge.run.lang.java.warm.WarmEligibility;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.ProcessRunner;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** Prepares the files for {@link WarmBenchmark}, runs it in a process of its own, and reads what it measured. */
final class WarmFigures {
    private final Session session;
    private final Problem problem;
    private final JavaProgram program;
    private final Bench.Warm depth;

    /** The figures of one case. They are null if its benchmark did not finish; {@code crash} is the call that ended it, if any. */
    record Measured(
            BenchResult.@Nullable Figure warmMs,
            BenchResult.@Nullable Figure bytes,
            @Nullable Execution crash) {
        static final Measured NOTHING = new Measured(null, null, null);
    }

    WarmFigures(Session session, Problem problem, JavaProgram program, Bench.Warm depth) {
        this.depth = depth;
        this.session = session;
        this.problem = problem;
        this.program = program;
    }

    /** Returns one item for each case, and adds to {@code notes} what a reader of the figures should know. */
    List<Measured> measure(List<TestCase> cases, Set<String> notes) throws IOException {
        WarmEligibility eligibility = program.eligibility();
        Path classes = program.writeWarmClasses(Program.WarmUse.MANY_CASES).orElse(null);
        if (classes == null) {
            notes.add("no warm figures, because " + program.whyNotWarm());
            return Collections.nCopies(cases.size(), Measured.NOTHING);
        }
        if (eligibility.hasStaticState()) {
            notes.add(
                    "the solution has static fields, so each warm call loads its classes again, and only the JDK's code is warm");
        }
        List<Path> folders = new ArrayList<>();
        for (TestCase test : cases) {
            folders.add(prepare(test));
        }
        double deadlineMs = problem.limits().millis() * 1.5 + 500;
        Properties plan = new Properties();
        plan.putAll(Map.of(
                "folders",
                folders.stream().map(Path::toString).collect(joining(WarmBenchmarkMain.SEPARATOR)),
                "classFolder",
                classes.toString(),
                "warmUps",
                Integer.toString(depth.warmUps()),
                "iterations",
                Integer.toString(depth.iterations()),
                "iterationMs",
                Integer.toString(depth.iterationMs()),
                "reload",
                Boolean.toString(eligibility.hasStaticState()),
                "threaded",
                Boolean.toString(eligibility.mayStartThreads()),
                "deadlineMs",
                Long.toString((long) deadlineMs)));
        Path file = session.newFolder().resolve("plan");
        try (OutputStream out = Files.newOutputStream(file);
                Runner jmh = new ProcessRunner(
                        session, JvmLauncher.ofOwnClass(WarmBenchmarkMain.class, JvmFlags.of(problem)))) {
            plan.store(out, null);
            int iterations = cases.size() * (depth.warmUps() + depth.iterations());
            jmh.run(Job.ofProgram(
                    null, List.of(file.toString()), KillLimits.ofWallTime(60 + iterations * (deadlineMs / 1000 + 2))));
        }
        List<Measured> all = new ArrayList<>();
        for (Path folder : folders) {
            all.add(read(folder));
        }
        if (all.stream().anyMatch(measured -> measured.warmMs() == null)) {
            notes.add("some warm figures are missing, because a call in the warm JVM crashed or was too slow");
        }
        return all;
    }

    private Path prepare(TestCase test) throws IOException {
        Path folder = session.newFolder();
        Job job = new JobFactory(session, problem).jobOf(test, KillLimits.ofArena(problem));
        Path stdin = Files.createFile(folder.resolve(RunFiles.STDIN));
        if (job.stdin() != null) {
            Files.copy(job.stdin(), stdin, StandardCopyOption.REPLACE_EXISTING);
        }
        Path files = Files.createDirectory(folder.resolve(WarmBenchmark.FILES));
        for (Map.Entry<String, Path> file : job.files().entrySet()) {
            SafeFiles.copy(file.getValue(), files.resolve(file.getKey()));
        }
        try (OutputStream out = Files.newOutputStream(folder.resolve(RunFiles.REQUEST))) {
            new Request(program.entry(), job.arguments()).write(out);
        }
        return folder;
    }

    private static Measured read(Path folder) throws IOException {
        if (Files.exists(folder.resolve(RunFiles.REPORT))) {
            try (DataInputStream in = new DataInputStream(Files.newInputStream(folder.resolve(RunFiles.REPORT)))) {
                Report report = Report.read(in);
                return new Measured(
                        null,
                        null,
                        ChildReports.executionOf(report, report.exitCode(), report.wallNanos() / 1e6, 0, folder));
            }
        }
        Properties figures = new Properties();
        if (Files.exists(folder.resolve(WarmBenchmarkMain.FIGURES))) {
            figures.load(new StringReader(Files.readString(folder.resolve(WarmBenchmarkMain.FIGURES))));
        }
        return new Measured(figure(figures, "warm"), figure(figures, Allocation.LABEL), null);
    }

    private static BenchResult.@Nullable Figure figure(Properties figures, String name) {
        String[] parts = figures.getProperty(name, "").split(" ");
        return parts.length < 2
                ? null
                : new BenchResult.Figure(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
    }
}
