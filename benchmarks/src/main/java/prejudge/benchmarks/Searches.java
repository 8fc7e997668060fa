package prejudge.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import prejudge.io.SafeFiles;
import prejudge.literal.Literals;
import prejudge.run.process.Session;

/** The five solutions against their plain references. */
final class Searches {
    private static final int TURNS = 3;

    private Searches() {}

    /** A problem, and its hardest cases that plain backtracking can finish. */
    private record Contest(String folder, String solution, String cases, int target) {}

    static void againstPlain() throws IOException, RunnerException {
        for (Contest contest : List.of(
                new Contest("awordgame", "AWordGame", "max-*", 50),
                new Contest("bounce", "Bounce", "{max-annealed,max-mixed-*,hunted}", 30),
                new Contest("sudominoku", "Sudominoku", "max-sparse", 30),
                new Contest("cubes", "Cubes", "slow-for-plain", 5),
                new Contest("hex", "Hex", "{slow-for-plain,max-most-paths-*}", 5))) {
            Path problem = Benchmarks.root().resolve("testdata").resolve(contest.folder());
            Path reference = SafeFiles.filesBelow(problem.resolve("submissions")).stream()
                    .filter(file -> file.endsWith("Reference.java"))
                    .findFirst()
                    .orElseThrow();
            double[][] turns = new double[2][TURNS];
            for (int turn = 0; turn < TURNS; turn++) {
                turns[0][turn] = SolverBenchmark.millis(solution(contest.solution()), problem, contest.cases());
                turns[1][turn] = SolverBenchmark.millis(reference, problem, contest.cases());
            }
            double ours = Benchmarks.median(turns[0]);
            double plain = Benchmarks.median(turns[1]);
            System.out.printf(
                    "%-11s %9.3f ms, plain %10.3f ms: %7.1fx (target %dx) on %s%n",
                    contest.solution(), ours, plain, plain / ours, contest.target(), contest.cases());
        }
    }

    /**
     * AWordGame at 1, 10 and 100 times the largest legal size. Words come in pairs that differ only at the end, so every
     * letter is read. Each size gets the same number of letters in all, so that the processor cannot learn a small list.
     */
    static void growth(Session session) throws IOException, RunnerException {
        Path problem = session.newFolder();
        Files.copy(Benchmarks.root().resolve("testdata/awordgame/problem.yaml"), problem.resolve("problem.yaml"));
        Random random = new Random(1);
        double first = 0;
        for (int scale : List.of(1, 10, 100)) {
            int lists = 100 / scale;
            for (int i = 0; i < lists; i++) {
                String[] list = Stream.generate(() -> random.ints(15, 'a', 'e')
                                .mapToObj(Character::toString)
                                .collect(joining()))
                        .map(stem -> stem + "a " + stem + "b")
                        .limit(75L * scale)
                        .toArray(String[]::new);
                Files.writeString(problem.resolve(scale + "-" + i + ".in"), Literals.print(list));
            }
            double ms = SolverBenchmark.millis(solution("AWordGame"), problem, scale + "-*") / lists;
            first = scale == 1 ? ms : first;
            System.out.printf(
                    "%3dx the size: %8.3f ms, %6.1fx the time, %5.1f ns per letter%n",
                    scale, ms, ms / first, ms * 1e6 / (2400.0 * scale));
        }
    }

    static Path solution(String name) {
        return Benchmarks.root().resolve("solution").resolve(name + ".java");
    }
}
