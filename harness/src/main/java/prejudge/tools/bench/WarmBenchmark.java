package prejudge.tools.bench;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import prejudge.run.child.InProcessRun;
import prejudge.run.child.MemoryClassLoader;
import prejudge.run.child.Request;
import prejudge.run.child.RunFiles;

/** Repeated calls of a solution on one case, inside a JVM with the arena's flags. Every call gets new arguments and streams. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class WarmBenchmark {
    static final String FILES = "files";

    /** A folder with the case's request, its stdin, and the files for the working folder. */
    @Param("")
    public String folder;

    @Param("")
    public String classFolder;

    @Param("true")
    public boolean reload;

    @Param("true")
    public boolean threaded;

    @Param("0")
    public long deadlineMs;

    private final PrintStream realOut = System.out;
    private final PrintStream realErr = System.err;
    private final Timer deadline = new Timer(true);
    private Map<String, byte[]> classes;
    private MemoryClassLoader loader;
    private InProcessRun call;
    private volatile long startNanos = System.nanoTime();

    @Setup(Level.Trial)
    public void load() throws IOException {
        classes = MemoryClassLoader.read(Path.of(classFolder));
        loader = new MemoryClassLoader(classes);
        FileUtils.copyDirectory(new File(folder, FILES), new File("."));
        deadline.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        if (System.nanoTime() - startNanos > deadlineMs * 1_000_000) {
                            Runtime.getRuntime().halt(1);
                        }
                    }
                },
                100,
                100);
    }

    @TearDown(Level.Trial)
    public void stopTimer() {
        deadline.cancel();
    }

    @Setup(Level.Invocation)
    public void prepare() throws IOException {
        Files.deleteIfExists(Path.of(folder, RunFiles.STDOUT));
        Files.deleteIfExists(Path.of(folder, RunFiles.STDERR));
        Request request = Request.read(
                new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(Path.of(folder, RunFiles.REQUEST)))));
        call = new InProcessRun(reload ? new MemoryClassLoader(classes) : loader, request, new File(folder), 1);
        startNanos = System.nanoTime();
    }

    /** The returned object holds the result, so the JIT compiler cannot remove the work. */
    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    public Object warm() throws InterruptedException {
        long before = Allocation.soFar();
        call.perform(threaded);
        if (!threaded) {
            Allocation.record(Allocation.soFar() - before);
        }
        return call;
    }

    /** A crash ends the benchmark, and its report is left in the case's folder for the judge. */
    @TearDown(Level.Invocation)
    public void restore() throws IOException, InterruptedException {
        System.setOut(realOut);
        System.setErr(realErr);
        if (call.failed()) {
            try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(Path.of(folder, RunFiles.REPORT)))) {
                call.report().write(out);
            }
            throw new IllegalStateException("the solution failed");
        }
    }
}
