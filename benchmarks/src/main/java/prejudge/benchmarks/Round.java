package prejudge.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongFunction;
import prejudge.constraints.Constraints;
import prejudge.constraints.generate.Extreme;
import prejudge.constraints.generate.InputGenerator;
import prejudge.constraints.plan.Stuck;
import prejudge.run.process.Session;

/** Times what a contestant waits for in a round, for each {@link Shape} of input. The sources are edited before each command. */
final class Round {
    private static final int TURNS = 5;
    private static final int WARM_UPS = 10;
    private static final int GROWTH = 10;

    /** It adds the codes of the characters that are not blanks. */
    private static final String READER = """
            public class NAME {
                public static void main(String[] args) throws java.io.IOException {
                    byte[] buffer = new byte[1 << 16];
                    long sum = 0;
                    for (int count; (count = System.in.read(buffer)) > 0; ) {
                        for (int i = 0; i < count; i++) {
                            sum += TERM;
                        }
                    }
                    System.out.println(sum);
                }
            }
            """;

    private static final String EDITED = "for file in *.java; do echo \"// $$\" >>$file; done; \"$JUDGE\" ";
    private static final String RUN = EDITED + "run Main.java .";
    private static final String VERIFY = EDITED + "verify Main.java . --json >>../results";

    private Round() {}

    static void report(Session session) throws IOException, InterruptedException, Stuck {
        new Commands(session).newContest();
        for (Shape shape : Shape.values()) {
            commands(shape, session.newFolder());
        }
        wrongAnswer(session.newFolder());
        for (Shape shape : Shape.values()) {
            generation(shape);
        }
    }

    private static void commands(Shape shape, Path folder) throws IOException, InterruptedException {
        writeProblem(shape, folder);
        Files.writeString(folder.resolve("Main.java"), reader("Main", "buffer[i] > ' ' ? buffer[i] : 0"));
        double[] times = Commands.medians(folder, TURNS, RUN, VERIFY, VERIFY + " --seconds 0");
        long incomplete = takeResults(folder).stream()
                .filter(result -> result.contains("no time"))
                .count();
        System.out.printf(
                "%-8s run %.2f s; verify %.2f s, %.1f times (target 12); with --seconds 0 %.2f s, %.1f times (target 5); %d of %d left out an input%n",
                shape, times[0], times[1], times[1] / times[0], times[2], times[2] / times[0], incomplete, 2 * TURNS);
    }

    /** One line of JSON for each run since the last call. */
    private static List<String> takeResults(Path folder) throws IOException {
        Path file = folder.resolveSibling("results");
        List<String> results = Files.readAllLines(file);
        Files.delete(file);
        return results;
    }

    private static void wrongAnswer(Path folder) throws IOException, InterruptedException {
        writeProblem(Shape.ARRAY, folder);
        Files.writeString(
                folder.resolve("Main.java"), reader("Main", "buffer[i] > ' ' && buffer[i] != '7' ? buffer[i] : 0"));
        Files.writeString(folder.resolve("Brute.java"), reader("Brute", "buffer[i] <= ' ' ? 0 : buffer[i]"));
        double[] times = Commands.medians(folder, TURNS, RUN, VERIFY + " --save ../found-$$; [ $? = 1 ]");
        System.out.printf(
                "a wrong answer, with a reference: run %.2f s; verify %.2f s, %.1f times (target 4)%n",
                times[0], times[1], times[1] / times[0]);
    }

    private static String reader(String name, String term) {
        return READER.replace("NAME", name).replace("TERM", term);
    }

    private static void writeProblem(Shape shape, Path folder) throws IOException {
        Files.writeString(
                folder.resolve("problem.yaml"),
                "arena: codeforces\nlimits: {time_limit: 2, memory: 256}\ninput: |\n" + shape.layout.indent(2)
                        + "constraints: |\n" + shape.rules(shape.size).indent(2));
        Path samples = Files.createDirectories(folder.resolve("data/sample"));
        Files.writeString(samples.resolve("1.in"), shape.sample);
        Files.writeString(
                samples.resolve("1.ans"),
                shape.sample.chars().filter(code -> code > ' ').sum() + "\n");
    }

    /** The time to make and check one input in this JVM, when it is warm. */
    private static void generation(Shape shape) throws Stuck {
        InputGenerator usual = generatorOf(shape, shape.size);
        InputGenerator larger = generatorOf(shape, GROWTH * shape.size);
        Cost byHand = Cost.of(WARM_UPS, shape::byHand);
        Cost ours = Cost.of(WARM_UPS, seed -> textOf(usual, seed));
        Cost grown = Cost.of(1, seed -> textOf(larger, seed));
        System.out.printf(
                "%-8s by hand %.1f ms; from the constraints %.1f ms, %.1f times (target 3); at %d times the size, %.1f times the time and %.1f times the allocation (target 12)%n",
                shape,
                byHand.millis(),
                ours.millis(),
                ours.millis() / byHand.millis(),
                GROWTH,
                grown.millis() / ours.millis(),
                grown.bytes() / ours.bytes());
    }

    private static InputGenerator generatorOf(Shape shape, int size) throws Stuck {
        return Constraints.ofLayout(
                        shape.layout.lines().map(ConstraintsBenchmark::line).toList(),
                        shape.rules(size)
                                .lines()
                                .map(ConstraintsBenchmark::line)
                                .toList(),
                        ConstraintsBenchmark.line(""))
                .generator();
    }

    private static String textOf(InputGenerator generator, long seed) {
        return requireNonNull(generator.extreme(Extreme.MAX_RANDOM, seed).input())
                .text();
    }

    /** The medians of several turns. */
    private record Cost(double millis, double bytes) {
        static Cost of(int warmUps, LongFunction<String> generator) {
            double[] millis = new double[TURNS];
            double[] bytes = new double[TURNS];
            for (int turn = 0; turn < warmUps + TURNS; turn++) {
                long allocated = ConstraintsBenchmark.allocatedBytes();
                long start = System.nanoTime();
                if (generator.apply(turn).isEmpty()) {
                    throw new IllegalStateException("an input is empty");
                }
                millis[turn % TURNS] = (System.nanoTime() - start) / 1e6;
                bytes[turn % TURNS] = ConstraintsBenchmark.allocatedBytes() - allocated;
            }
            return new Cost(Benchmarks.median(millis), Benchmarks.median(bytes));
        }
    }
}
