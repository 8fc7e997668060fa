package prejudge.tools.bench;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.run.process.Session;

/**
 * The JMH benchmark of the time limit. Each single shot judges one case in a fresh JVM with the arena's flags. A JMH fork
 * could not be that JVM: it has no real stdin, runs no shutdown hook in time, and leaves out the JVM's start, which a CPU
 * clock counts. So JMH runs in this JVM, and {@link ArenaClock} gives it the time that the arena would measure.
 */
public class ColdBenchmark {
    private static final String LABEL = "arena";

    /** JMH creates the benchmark objects itself, so the work is passed in a static field. */
    private static volatile CaseJudge.@Nullable Work<CaseResult> work;

    private static final List<CaseResult> RESULTS = new CopyOnWriteArrayList<>();

    /** The shots of one case. They stop at the first that does not pass, and then there is no mean. */
    record Shots(List<CaseResult> results, BenchResult.@Nullable Figure mean) {
        double slowestMs() {
            return results.stream().mapToDouble(CaseResult::timeMs).max().orElseThrow();
        }
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    public void freshJvm() throws IOException {
        if (allPassed()) {
            RESULTS.add(requireNonNull(work).call());
        }
    }

    private static boolean allPassed() {
        return RESULTS.stream().allMatch(result -> result.verdict().isClean());
    }

    static synchronized Shots measure(Session session, int shots, CaseJudge.Work<CaseResult> judgeCase)
            throws IOException {
        work = judgeCase;
        RESULTS.clear();
        Options options = new OptionsBuilder()
                .include(Pattern.quote(ColdBenchmark.class.getName()))
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(shots)
                .timeout(TimeValue.days(1))
                .addProfiler(ArenaClock.class.getName())
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            Result<?> time = requireNonNull(newRunner(session, options)
                    .runSingle()
                    .getSecondaryResults()
                    .get(LABEL));
            return new Shots(
                    List.copyOf(RESULTS),
                    allPassed() ? new BenchResult.Figure(time.getScore(), time.getScoreError()) : null);
        } catch (RunnerException e) {
            Throwable[] causes = requireNonNullElse(e.getCause(), e).getSuppressed();
            throw causes.length > 0 && causes[0] instanceof IOException cause ? cause : new IOException(e);
        }
    }

    /** JMH takes a lock file in the temporary folder. This keeps it in the session's, so two commands can run at once. */
    private static org.openjdk.jmh.runner.Runner newRunner(Session session, Options options) {
        System.setProperty("jmh.ignoreLock", "true");
        String temporary =
                System.setProperty("java.io.tmpdir", session.newFolder().toString());
        try {
            return new org.openjdk.jmh.runner.Runner(options);
        } finally {
            System.setProperty("java.io.tmpdir", temporary);
        }
    }

    /** Reports the time of each shot by the arena's clock. */
    public static final class ArenaClock implements InternalProfiler {
        @Override
        public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {}

        @Override
        public Collection<ScalarResult> afterIteration(
                BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
            return RESULTS.isEmpty()
                    ? List.of()
                    : List.of(new ScalarResult(
                            LABEL, RESULTS.get(RESULTS.size() - 1).timeMs(), "ms", AggregationPolicy.AVG));
        }

        @Override
        public String getDescription() {
            return "time by the arena's clock";
        }
    }
}
