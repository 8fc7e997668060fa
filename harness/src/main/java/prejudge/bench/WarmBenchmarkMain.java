package prejudge.bench;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link WarmBenchmark} as a properties file asks, and writes each case's figures into that case's folder. */
final class WarmBenchmarkMain {
    static final String FIGURES = "figures";
    static final String SEPARATOR = "\n";
    static final int WARMUP_ITERATIONS = 5;
    static final int ITERATIONS = 8;

    private WarmBenchmarkMain() {}

    public static void main(String[] args) throws IOException, RunnerException {
        Properties plan = new Properties();
        try (InputStream in = new FileInputStream(args[0])) {
            plan.load(in);
        }
        // The detection would start one more JVM.
        System.setProperty("jmh.blackhole.autoDetect", "false");
        TimeValue iteration = TimeValue.milliseconds(200);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(WarmBenchmark.class.getName()))
                .jvmArgs(plan.getProperty("flags").split(SEPARATOR))
                .verbosity(VerboseMode.SILENT)
                .forks(1)
                .addProfiler(Allocation.class)
                .warmupIterations(WARMUP_ITERATIONS)
                .warmupTime(iteration)
                .measurementIterations(ITERATIONS)
                .measurementTime(iteration);
        for (String name : List.of("folder", "classFolder", "reload", "threaded", "deadlineMs")) {
            options.param(name, plan.getProperty(name).split(SEPARATOR));
        }
        for (org.openjdk.jmh.results.RunResult run : new org.openjdk.jmh.runner.Runner(options.build()).run()) {
            Files.writeString(
                    Path.of(run.getParams().getParam("folder"), FIGURES),
                    figure("warm", run.getPrimaryResult())
                            + figure(Allocation.LABEL, run.getSecondaryResults().get(Allocation.LABEL)));
        }
    }

    private static String figure(String name, @Nullable Result<?> result) {
        return result == null ? "" : name + "=" + result.getScore() + " " + result.getScoreError() + "\n";
    }
}
