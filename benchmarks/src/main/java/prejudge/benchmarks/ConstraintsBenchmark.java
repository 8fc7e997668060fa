package prejudge.benchmarks;

import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import prejudge.constraints.Constraints;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.generate.Extreme;
import prejudge.constraints.plan.Stuck;
import prejudge.run.process.Session;

/** Times the generator and the validator on one long array, in turns with a fresh JVM that reads it with a Scanner. */
final class ConstraintsBenchmark {
    private static final int TURNS = 5;
    private static final String READER = """
            public class Main {
                public static void main(String[] args) {
                    java.util.Scanner in = new java.util.Scanner(System.in);
                    for (int n = in.nextInt(); n > 0; n--) {
                        in.nextInt();
                    }
                }
            }
            """;

    private ConstraintsBenchmark() {}

    static void report(Session session) throws IOException, InterruptedException, Stuck {
        Path folder = session.newFolder();
        Files.writeString(folder.resolve("Main.java"), READER);
        run(new ProcessBuilder("javac", "Main.java"), folder);
        for (int count : List.of(200_000, 1_000_000, 2_000_000, 10_000_000)) {
            Constraints constraints = Constraints.ofLayout(
                    List.of(line("n"), line("a[n]")),
                    List.of(line("1 <= n <= " + count), line("1 <= a[i] <= 10^9")),
                    line(""));
            double[][] times = new double[3][TURNS];
            double[] megabytes = new double[TURNS];
            for (int turn = 0; turn < TURNS; turn++) {
                long allocated = allocatedBytes();
                long start = System.nanoTime();
                String input = requireNonNull(constraints
                                .generator()
                                .extreme(Extreme.MAX_RANDOM, turn)
                                .input())
                        .text();
                times[0][turn] = secondsSince(start);
                megabytes[turn] = (allocatedBytes() - allocated) / 1e6;
                start = System.nanoTime();
                constraints.violation(input).ifPresent(violation -> {
                    throw new IllegalStateException(violation);
                });
                times[1][turn] = secondsSince(start);
                Path file = Files.writeString(folder.resolve("input"), input);
                start = System.nanoTime();
                run(new ProcessBuilder("java", "Main").redirectInput(file.toFile()), folder);
                times[2][turn] = secondsSince(start);
            }
            System.out.printf(
                    "%,d numbers: generate and validate %.3f s with %.0f MB allocated, validate %.3f s, a JVM with a Scanner %.2f s%n",
                    count,
                    Benchmarks.median(times[0]),
                    Benchmarks.median(megabytes),
                    Benchmarks.median(times[1]),
                    Benchmarks.median(times[2]));
        }
    }

    static long allocatedBytes() {
        return ManagementFactory.getPlatformMXBean(ThreadMXBean.class).getCurrentThreadAllocatedBytes();
    }

    static SourceLine line(String text) {
        return new SourceLine(text, "problem.yaml", 1, 0);
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    private static void run(ProcessBuilder command, Path folder) throws IOException, InterruptedException {
        if (command.directory(folder.toFile()).start().waitFor() != 0) {
            throw new IllegalStateException(command.command() + " failed");
        }
    }
}
