package prejudge.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
import prejudge.grade.compare.OutputResult;
import prejudge.grade.compare.TokenComparator;
import prejudge.problem.Arena;
import prejudge.problem.Comparison;
import prejudge.problem.Spacing;
import prejudge.run.process.Session;

/** The token comparison on 100 MB, in a 64 MB heap and with the launcher's compiler setting. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
public class CompareBenchmark {
    private static final long BYTES = 100_000_000;
    private static final int TURNS = 7;

    @Param("")
    public String folder;

    @Param("0")
    public double tolerance;

    @Benchmark
    public OutputResult compare() throws IOException {
        Comparison rules = tolerance > 0
                ? new Comparison(true, false, tolerance, tolerance, true, 0, Spacing.TOKENS)
                : Arena.ICPC.comparison();
        OutputResult outcome = TokenComparator.compare(Path.of(folder, "answer"), Path.of(folder, "output"), rules);
        if (!outcome.accepted()) {
            throw new IllegalStateException(outcome.message());
        }
        return outcome;
    }

    /** The numbers of one kind of output end in {@code inOutput}, and those of its answer in {@code inAnswer}. */
    private record Kind(String name, String inAnswer, String inOutput, double tolerance) {}

    /** The kinds take turns, so that a change in the machine's speed affects them all. */
    static void report(Session session) throws IOException, RunnerException {
        List<Kind> kinds = List.of(
                new Kind("equal bytes", "\n", "\n", 0),
                new Kind("every separator differs", "\n", " ", 0),
                new Kind("every number differs, within 1e-6", ".125\n", ".1251\n", 1e-6),
                new Kind("the same, from the point on", "\n", ".0000001\n", 1e-6));
        List<Path> folders = new ArrayList<>();
        for (Kind kind : kinds) {
            folders.add(write(kind, session.newFolder()));
        }
        double[][] seconds = new double[kinds.size()][TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            for (int i = 0; i < kinds.size(); i++) {
                seconds[i][turn] = measure(kinds.get(i), folders.get(i));
            }
        }
        for (int i = 0; i < kinds.size(); i++) {
            double median = Benchmarks.median(seconds[i]);
            System.out.printf(
                    "%-34s %4.0f MB/s, %3.0f%% of the first (target 70%%)%n",
                    kinds.get(i).name(), BYTES / 1e6 / median, 100 * Benchmarks.median(seconds[0]) / median);
        }
    }

    private static Path write(Kind kind, Path folder) throws IOException {
        try (Writer answer = Files.newBufferedWriter(folder.resolve("answer"));
                Writer output = Files.newBufferedWriter(folder.resolve("output"))) {
            Random random = new Random(1);
            for (long written = 0; written < BYTES; ) {
                String token = Integer.toString(1000 + random.nextInt(1_000_000_000));
                answer.write(token + kind.inAnswer());
                output.write(token + kind.inOutput());
                written += token.length() + kind.inOutput().length();
            }
        }
        return folder;
    }

    private static double measure(Kind kind, Path folder) throws RunnerException {
        return Benchmarks.score(Benchmarks.options(CompareBenchmark.class)
                .warmupIterations(0)
                .measurementIterations(1)
                .jvmArgs("-Xmx64m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
                .param("folder", folder.toString())
                .param("tolerance", Double.toString(kind.tolerance())));
    }
}
