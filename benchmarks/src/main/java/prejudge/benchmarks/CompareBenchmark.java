package prejudge.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import prejudge.check.CheckResult;
import prejudge.check.TokenComparator;
import prejudge.problem.Comparison;
import prejudge.process.Session;

/** The token comparison on 100 MB, in a 64 MB heap and with the launcher's compiler setting. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
public class CompareBenchmark {
    private static final long BYTES = 100_000_000;

    @Param("")
    public String folder;

    @Param("0")
    public double tolerance;

    @Benchmark
    public CheckResult compare() throws IOException {
        Comparison rules = tolerance > 0 ? new Comparison(true, false, tolerance, tolerance, true) : Comparison.PLAIN;
        CheckResult outcome = TokenComparator.compare(Path.of(folder, "answer"), Path.of(folder, "output"), rules);
        if (!outcome.accepted()) {
            throw new IllegalStateException(outcome.message());
        }
        return outcome;
    }

    static void report(Session session) throws IOException, RunnerException {
        Path folder = session.newFolder();
        report(folder, "equal bytes", "\n", "\n", 0);
        report(folder, "every separator differs", "\n", " ", 0);
        report(folder, "every number differs, within 1e-6", ".125\n", ".1251\n", 1e-6);
    }

    private static void report(Path folder, String name, String inAnswer, String inOutput, double tolerance)
            throws IOException, RunnerException {
        try (Writer answer = Files.newBufferedWriter(folder.resolve("answer"));
                Writer output = Files.newBufferedWriter(folder.resolve("output"))) {
            Random random = new Random(1);
            for (long written = 0; written < BYTES; ) {
                String token = Integer.toString(1000 + random.nextInt(1_000_000_000));
                answer.write(token + inAnswer);
                output.write(token + inOutput);
                written += token.length() + inOutput.length();
            }
        }
        double seconds = Benchmarks.score(Benchmarks.options(CompareBenchmark.class)
                .warmupIterations(0)
                .measurementIterations(1)
                .forks(5)
                .jvmArgs("-Xmx64m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
                .param("folder", folder.toString())
                .param("tolerance", Double.toString(tolerance)));
        System.out.printf("%-34s %5.0f MB/s (target 100)%n", name, BYTES / 1e6 / seconds);
    }
}
