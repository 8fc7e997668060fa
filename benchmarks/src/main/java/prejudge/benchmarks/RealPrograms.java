package prejudge.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.io.FileUtils;
import prejudge.io.SafeFiles;
import prejudge.run.process.Session;

/**
 * Times {@code stress} on real programs, each in turn with the shell loop that it replaces. The folder that the property
 * {@code programs} names has one problem folder for each, with constraints, {@code 1.in} and an accepted {@code Main.java}.
 */
final class RealPrograms {
    private static final int LOOP_ROUNDS = 8;
    /** It prints a sample, so no real generator could be quicker. */
    private static final String GENERATOR =
            "public class Echo { public static void main(String[] args) throws Exception { System.in.transferTo(System.out); } }";

    private static final String LOOP = "for seed in $(seq " + LOOP_ROUNDS
            + "); do java Echo <1.in >in && java Main <in >ans && java Main <in | cmp - ans || exit 1; done";

    private RealPrograms() {}

    static void report(Session session) throws IOException, InterruptedException {
        String programs = System.getProperty("programs");
        if (programs == null) {
            System.out.println("skipped; give -Dprograms=FOLDER before -jar");
            return;
        }
        List<Double> ratios = new ArrayList<>();
        for (Path problem : SafeFiles.list(Path.of(programs).toAbsolutePath())) {
            ratioOf(problem, session.newFolder()).ifPresent(ratios::add);
        }
        double[] sorted = ratios.stream().mapToDouble(ratio -> ratio).sorted().toArray();
        System.out.printf(
                "%d programs: median %.0fx (target 200x), nine in ten %.0fx (target 50x)%n",
                sorted.length, Benchmarks.median(sorted), sorted[sorted.length / 10]);
    }

    /** The reference is a copy of the solution with a comment added. Empty if the search ends early, because it has a result. */
    private static OptionalDouble ratioOf(Path problem, Path scratch) throws IOException, InterruptedException {
        FileUtils.copyDirectory(problem.toFile(), scratch.resolve("problem").toFile());
        Files.writeString(scratch.resolve("Echo.java"), GENERATOR);
        Commands.seconds(
                scratch,
                "cp problem/1.in problem/Main.java . && javac -nowarn Echo.java Main.java 2>messages && mkdir copy"
                        + " && (cat Main.java; echo; echo //) >copy/Main.java");
        double loop = LOOP_ROUNDS / Commands.seconds(scratch, LOOP);
        Commands.seconds(
                scratch,
                "\"$JUDGE\" stress Main.java problem --reference copy/Main.java --seed 1 --json >result 2>messages || [ $? = 1 ]");
        JsonNode result = new ObjectMapper().readTree(scratch.resolve("result").toFile());
        String name = SafeFiles.name(problem);
        if (result.path("allValidInputs").asBoolean() || !result.path("failure").isNull()) {
            System.out.printf(
                    "%-8s ended after %d rounds: %s%n",
                    name,
                    result.path("rounds").asLong(),
                    result.at("/failure/verdict").asText("all inputs pass"));
            return OptionalDouble.empty();
        }
        double ours = result.path("rounds").asDouble() / result.path("seconds").asDouble();
        System.out.printf(
                "%-8s rounds per second: loop %.1f, judge stress %5.0f: %4.0fx%n", name, loop, ours, ours / loop);
        return OptionalDouble.of(ours / loop);
    }
}
