package prejudge.tools.profile;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.JobFactory;
import prejudge.grade.OutputJudge;
import prejudge.grade.Verdict;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.run.lang.java.JavaProgram;
import prejudge.run.lang.java.Javac;
import prejudge.run.lang.java.JvmFlags;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;
import prejudge.tools.profile.ProfileTimes.Spent;

/** Runs a Java solution on one case under Flight Recorder, with the arena's flags. */
public final class Profiler {
    /**
     * A run is stopped at twice the time limit, but within these bounds. In a shorter run, reading the input can take more
     * time than the slow loop after it.
     */
    private static final double MIN_SECONDS = 1;

    private static final double MAX_SECONDS = 20;

    /** For starting Flight Recorder and saving its file. After that the JVM is killed. */
    private static final double GRACE_SECONDS = 15;

    private static final long MIN_OUTPUT_BYTES = 64L << 20;

    /** The agent and Flight Recorder use this much of the heap, so it is added to the arena's. */
    private static final int OWN_HEAP_MB = ProfileAgent.RESERVE_MB + 4;

    /** A shorter run gives too few samples, and mostly shows the loading of classes. */
    private static final double MIN_NANOS = 50e6;

    /** Allocation is shown if one of these two shares is reached. */
    private static final double HIGH_GC_SHARE = 0.15;

    private static final double HIGH_HEAP_SHARE = 0.5;

    /** Flight Recorder loses the samples in these, or moves them to the next safepoint. So ordinary calls replace them. */
    private static final String UNSAMPLED_INTRINSICS =
            "_arraycopy,_copyOf,_copyOfRange,_clone,_dpow,_dexp,_dlog,_dlog10,_dsin,_dcos,_dtan";

    private final Session session;
    private final Problem problem;
    private final JavaProgram program;
    private final ProfiledCode code;

    public Profiler(Session session, Problem problem, SourceCode solution) throws IOException, CompileError {

        for (String module : List.of("jdk.jfr", "java.instrument", "java.management")) {
            if (ModuleLayer.boot().findModule(module).isEmpty()) {
                throw new UserInputException("the Java at " + System.getProperty("java.home") + " has no module "
                        + module + ", which profiling needs; install a full JDK, such as Temurin");
            }
        }
        this.session = session;
        this.problem = problem;
        program = JavaLanguage.compileSolution(session, solution, problem);
        code = new ProfiledCode(
                solution.files(),
                Javac.compile(solution.files(), problem.setup().languageLevel()).parse(0));
    }

    /**
     * The case that is slowest when it is judged in the ordinary way. The largest inputs run first, and the first case that
     * exceeds the time or memory limit ends the search.
     */
    public TestCase slowestOf(List<TestCase> cases) throws IOException {
        TestCase slowest = cases.get(0);
        if (cases.size() == 1) {
            return slowest;
        }
        List<TestCase> largestFirst = new ArrayList<>(cases);
        largestFirst.sort(
                Comparator.comparingLong(test -> -test.input().toFile().length()));
        double slowestMs = -1;
        try (CaseJudge judge = new CaseJudge(session, problem, program)) {
            for (TestCase test : largestFirst) {
                CaseResult result = judge.judgeAlone(test);
                if (result.verdict() == Verdict.JE) {
                    throw new UserInputException("case " + test.name() + ": " + result.message());
                }
                if (result.verdict() == Verdict.TLE || result.verdict() == Verdict.MLE) {
                    return test;
                }
                if (result.timeMs() > slowestMs) {
                    slowestMs = result.timeMs();
                    slowest = test;
                }
            }
        }
        return slowest;
    }

    public Profile profile(TestCase test) throws IOException {
        double seconds =
                Math.min(MAX_SECONDS, Math.max(MIN_SECONDS, 2 * problem.limits().seconds()));
        KillLimits limits = KillLimits.ofWallTime(seconds + GRACE_SECONDS);
        JobFactory jobs = new JobFactory(session, problem);
        Job limited = jobs.jobOf(test, limits);
        // The agent applies the output limit, so that it can still save the recording.
        long outputBytes = Math.max(MIN_OUTPUT_BYTES, limited.limits().outputBytes());
        Job job = limited.with(limits);
        try (Runner runner = program.withMoreFlags(flags(seconds, outputBytes))) {
            if (!problem.style().isInteractive()) {
                return read(runner.run(job));
            }
            try (OutputJudge check = new OutputJudge(session, problem)) {
                return read(check.interact(test, jobs.input(), runner, job).submission());
            }
        }
    }

    /** Paths are relative to the working folder, so that no special character in the temporary path can break them. */
    private List<String> flags(double seconds, long outputBytes) throws IOException {
        return List.of(
                "-Xmx" + (JvmFlags.of(problem).heapMb() + OWN_HEAP_MB) + "m",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+DebugNonSafepoints",
                // The agent needs a safepoint to end a run, and with SerialGC a counted loop has none.
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000",
                // Without reserved pages, a stack overflow is reported without delay.
                "-XX:StackReservedPages=0",
                "-XX:DisableIntrinsic=" + UNSAMPLED_INTRINSICS,
                "-XX:FlightRecorderOptions=repository=../jfr,stackdepth=" + ProfileAgent.STACK_DEPTH,
                "-javaagent:../../" + writeAgent() + "=" + Math.round(seconds * 1000) + "," + outputBytes);
    }

    /** Returns the jar's path in the session's folder. */
    private String writeAgent() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", ProfileAgent.class.getName());
        String entry = ProfileAgent.class.getName().replace('.', '/') + ".class";
        Path folder = session.newFolder();
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve("agent.jar")), manifest);
                InputStream in = ProfileAgent.class.getResourceAsStream("/" + entry)) {
            jar.putNextEntry(new JarEntry(entry));
            requireNonNull(in).transferTo(jar);
        }
        return SafeFiles.name(folder) + "/agent.jar";
    }

    private Profile read(Execution run) throws IOException {
        Path dumpFile = run.stdout().resolveSibling(ProfileAgent.DUMPS);
        List<ProfileDump> dumps = Files.exists(dumpFile) ? ProfileDump.readAll(dumpFile) : List.of();
        if (dumps.isEmpty()) {
            throw new UserInputException("the JVM did not start with the profiler; check the memory and stack limits"
                    + (problem.style().isInteractive() ? " and the interactor: " : ": ")
                    + (TextFiles.head(run.stdout(), 500) + run.errors()).strip());
        }
        List<String> notes = new ArrayList<>();
        ProfileRecording recording;
        try {
            recording = ProfileRecording.read(run.stdout().resolveSibling(ProfileAgent.RECORDING), code);
        } catch (IOException e) {
            recording = ProfileRecording.EMPTY;
            notes.add("the JVM ended before its recording was saved, so this profile is made from thread dumps;"
                    + " inside a loop, it may show a line near the hot one");
        }
        List<Spent> spent = ProfileTimes.weigh(recording.samples(), dumps, code);
        double nanos = spent.stream().mapToDouble(Spent::nanos).sum();
        boolean stopped = run.ending().isTimeOut()
                || run.ending() == Execution.Ending.OUTPUT_LIMIT
                || Files.exists(run.stdout().resolveSibling(ProfileAgent.STOPPED));
        boolean isLongEnough = nanos + recording.gcNanos() >= MIN_NANOS || (stopped && nanos > 0);
        double gcShare = isLongEnough ? recording.gcNanos() / (nanos + recording.gcNanos()) : 0;
        double heapBytes =
                Math.max(recording.heapBytes(), dumps.get(dumps.size() - 1).heapBytes());
        double usedMb = Math.max(0, heapBytes / (1 << 20) - OWN_HEAP_MB);
        boolean isFull = run.ending() == Execution.Ending.OUT_OF_MEMORY;
        double heapShare =
                isFull ? 1 : Math.min(1, usedMb / JvmFlags.of(problem).heapMb());
        boolean showsMemory = gcShare >= HIGH_GC_SHARE || heapShare >= HIGH_HEAP_SHARE;
        ProfileRemedies remedies = new ProfileRemedies(
                code, recording.allocations(), problem.style().isInteractive());
        return new Profile(
                isLongEnough ? ProfileSummary.lines(spent) : List.of(),
                gcShare,
                heapShare,
                showsMemory ? ProfileSummary.allocation(recording.allocations()) : List.of(),
                remedies.find(spent),
                stopped,
                run.anyTrace(),
                notes);
    }
}
