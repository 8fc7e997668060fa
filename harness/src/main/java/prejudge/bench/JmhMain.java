package prejudge.bench;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Runs JMH as a properties file asks, and writes each case's figures into that case's folder. */
final class JmhMain {
    static final String FIGURES = "figures";
    static final String SEPARATOR = "\n";

    private JmhMain() {}

    public static void main(String[] args) throws IOException, RunnerException {
        Properties plan = new Properties();
        try (InputStream in = new FileInputStream(args[0])) {
            plan.load(in);
        }
        // Detection starts one more JVM, and a single shot gains nothing by it.
        System.setProperty("jmh.blackhole.autoDetect", "false");
        for (RunResult run : new Runner(options(plan, "cold")
                        .forks(Integer.parseInt(plan.getProperty("forks")))
                        .warmupIterations(0)
                        .measurementIterations(1)
                        .build())
                .run()) {
            Statistics forks = run.getPrimaryResult().getStatistics();
            append(run, "slowest=" + forks.getMax() + "\n");
            append(run, figure("cold", run.getPrimaryResult()));
        }
        if (Boolean.parseBoolean(plan.getProperty("warm"))) {
            TimeValue iteration = TimeValue.milliseconds(200);
            for (RunResult run : new Runner(options(plan, "warm")
                            .forks(1)
                            .addProfiler(Allocation.class)
                            .warmupIterations(5)
                            .warmupTime(iteration)
                            .measurementIterations(8)
                            .measurementTime(iteration)
                            .build())
                    .run()) {
                append(
                        run,
                        figure("warm", run.getPrimaryResult())
                                + figure(
                                        Allocation.LABEL,
                                        run.getSecondaryResults().get(Allocation.LABEL)));
            }
        }
    }

    private static ChainedOptionsBuilder options(Properties plan, String benchmark) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(CaseBenchmark.class.getName() + "." + benchmark))
                .jvmArgs(plan.getProperty("flags").split(SEPARATOR))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (String name : List.of("folder", "classFolder", "reload", "threaded", "deadlineMs")) {
            options.param(name, plan.getProperty(name).split(SEPARATOR));
        }
        return options;
    }

    private static String figure(String name, @Nullable Result<?> result) {
        return result == null ? "" : name + "=" + result.getScore() + " " + result.getScoreError() + "\n";
    }

    private static void append(RunResult run, String lines) throws IOException {
        Files.writeString(
                Path.of(run.getParams().getParam("folder"), FIGURES),
                lines,
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }
}
