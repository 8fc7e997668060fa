package prejudge.tools.bench;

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

/**
 * Runs {@link WarmBenchmark} as a properties file asks, and writes each case's figures into that case's folder. This JVM
 * is new and has the arena's flags, so JMH runs here and needs no fork.
 */
final class WarmBenchmarkMain {
    static final String FIGURES = "figures";
    static final String SEPARATOR = "\n";

    private WarmBenchmarkMain() {}

    public static void main(String[] args) throws IOException, RunnerException {
        Properties plan = new Properties();
        try (InputStream in = new FileInputStream(args[0])) {
            plan.load(in);
        }
        // The detection would start one more JVM.
        System.setProperty("jmh.blackhole.autoDetect", "false");
        try {
            for (String folder : plan.getProperty("folders").split(SEPARATOR)) {
                measure(plan, folder);
            }
        } finally {
            // The solution may have left threads running.
            Runtime.getRuntime().halt(0);
        }
    }

    private static void measure(Properties plan, String folder) throws IOException, RunnerException {
        TimeValue iteration = TimeValue.milliseconds(Long.parseLong(plan.getProperty("iterationMs")));
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(WarmBenchmark.class.getName()))
                .verbosity(VerboseMode.SILENT)
                .forks(0)
                .addProfiler(Allocation.class)
                .warmupIterations(Integer.parseInt(plan.getProperty("warmUps")))
                .warmupTime(iteration)
                .measurementIterations(Integer.parseInt(plan.getProperty("iterations")))
                .measurementTime(iteration)
                .param("folder", folder);
        for (String name : List.of("classFolder", "reload", "threaded", "deadlineMs")) {
            options.param(name, plan.getProperty(name));
        }
        for (org.openjdk.jmh.results.RunResult run : new org.openjdk.jmh.runner.Runner(options.build()).run()) {
            Files.writeString(
                    Path.of(folder, FIGURES),
                    figure("warm", run.getPrimaryResult())
                            + figure(Allocation.LABEL, run.getSecondaryResults().get(Allocation.LABEL)));
        }
    }

    private static String figure(String name, @Nullable Result<?> result) {
        return result == null ? "" : name + "=" + result.getScore() + " " + result.getScoreError() + "\n";
    }
}
