package prejudge.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IORunnable;
import prejudge.run.process.Session;

/** Times whole commands through {@code ./judge}, in turns with the shell loops that they replace. */
final class Commands {
    private static final String LOOP =
            "javac Main.java && for case in tests/*.in; do java Main <\"$case\" | cmp - \"${case%.in}.ans\" || exit 1; done";
    private static final String RUN = "\"$JUDGE\" run Main.java tests";
    private static final String STRESS =
            "\"$JUDGE\" stress Main.java tests --generator Gen.java --reference Reference.java --rounds ";
    private static final int TURNS = 5;

    private final Session session;

    Commands(Session session) {
        this.session = session;
    }

    /** Both commands run in the checkout, which is already built. */
    void maven() throws IOException, InterruptedException {
        String maven = "cd \"${JUDGE%/*}\" && mvn -B ";
        double[] times = medians(
                SumProblem.create(session.newFolder(), 1),
                TURNS,
                maven + "-q validate",
                maven + "verify -Dproblem=awordgame");
        System.out.printf(
                "mvn -q validate %.2f s, mvn verify -Dproblem=awordgame %.2f s: %.1f times as long (target 8)%n",
                times[0], times[1], times[1] / times[0]);
    }

    void bench() throws IOException, InterruptedException {
        String judge = "cd \"${JUDGE%/*}\" && ./judge ";
        double[] times = medians(
                SumProblem.create(session.newFolder(), 1),
                TURNS,
                judge + "run awordgame",
                judge + "bench awordgame --json");
        System.out.printf(
                "judge run awordgame %.2f s, judge bench awordgame %.2f s: %.1f times as long (target 7)%n",
                times[0], times[1], times[1] / times[0]);
    }

    void newContest() throws IOException, InterruptedException {
        Path folder = session.newFolder();
        Contest.writeInto(folder);
        System.out.printf(
                "judge new, 8 problems: %.2f s%n",
                medians(folder, TURNS, "\"$JUDGE\" new round.html --into new-$$")[0]);
    }

    void exec() throws IOException, InterruptedException {
        double[] times = medians(
                SumProblem.create(session.newFolder(), 1),
                2 * TURNS + 1,
                RUN,
                "\"$JUDGE\" exec Main.java <tests/1.in 2>messages");
        System.out.printf(
                "one case: judge run %.2f s, judge exec %.2f s: %.2f times as long (target 1)%n",
                times[0], times[1], times[1] / times[0]);
    }

    void againstShellLoop() throws IOException, InterruptedException {
        SumProblem few = SumProblem.create(session.newFolder(), 3);
        SumProblem many = SumProblem.create(session.newFolder(), 100);
        seconds(few, RUN);
        double[] small = medians(few, 2 * TURNS + 1, LOOP, RUN);
        print("source just edited, 3 cases", small[0], small[1], 1.5);
        double[] large = medians(many, TURNS, LOOP, RUN, RUN + " --fast");
        print("source just edited, 100 cases, fresh JVMs", large[0], large[1], 1.35);
        print("the same with --fast", large[0], large[2], 12);
        print("--watch: save to verdict, 3 cases", small[0], watch(few), 5);
    }

    private static void print(String work, double baseline, double ours, double target) {
        System.out.printf(
                "%-42s loop %6.3f s, judge %6.3f s: %5.2fx (target %sx)%n",
                work, baseline, ours, baseline / ours, target);
    }

    private static double watch(SumProblem problem) throws IOException, InterruptedException {
        Process judge = shell(problem.folder(), "exec " + RUN + " --watch").start();
        try (BufferedReader lines = judge.inputReader()) {
            double[] times = new double[2 * TURNS + 1];
            awaitVerdict(lines);
            for (int i = 0; i < times.length; i++) {
                Thread.sleep(1000);
                long start = System.nanoTime();
                problem.edit();
                awaitVerdict(lines);
                times[i] = (System.nanoTime() - start) / 1e9;
            }
            return Benchmarks.median(times);
        } finally {
            judge.destroy();
            judge.waitFor();
        }
    }

    private static void awaitVerdict(BufferedReader lines) throws IOException {
        for (String line = ""; !line.startsWith("AC "); line = lines.readLine()) {
            if (line.matches("(WA|TLE|MLE|OLE|RTE|CE|JE|RAN) .*")) {
                throw new IllegalStateException(line);
            }
        }
    }

    void stress() throws IOException, InterruptedException {
        SumProblem problem = SumProblem.create(session.newFolder(), 1);
        seconds(problem, "javac Main.java Reference.java Gen.java && " + RUN);
        int looped = 60;
        int stressed = 20_000;
        double loop = looped
                / seconds(
                        problem,
                        "for seed in $(seq " + looped
                                + "); do java Gen $seed >in && java Reference <in >ans && java Main <in | cmp - ans || exit 1; done");
        double ours = stressed / seconds(problem, STRESS + stressed);
        System.out.printf(
                "rounds per second: loop %.1f, judge stress %.0f: %.0fx (target 500x)%n", loop, ours, ours / loop);
    }

    /** The resident size of the largest worker JVM, at each tenth of the time that 100,000 rounds take. Needs /proc. */
    void memory() throws IOException, InterruptedException {
        SumProblem problem = SumProblem.create(session.newFolder(), 1);
        Process judge = shell(problem.folder(), "exec " + STRESS + 100_000)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<Long> sizes = new ArrayList<>();
        while (!judge.waitFor(1, TimeUnit.SECONDS)) {
            judge.children().mapToLong(Commands::residentMb).max().ifPresent(sizes::add);
        }
        if (judge.exitValue() != 0) {
            throw new IllegalStateException("stress failed");
        }
        System.out.println("MB: "
                + IntStream.rangeClosed(1, 10)
                        .mapToObj(tenth -> sizes.get((sizes.size() - 2) * tenth / 10))
                        .toList());
    }

    private static long residentMb(ProcessHandle process) {
        try {
            return Long.parseLong(Files.readString(Path.of("/proc/" + process.pid() + "/statm"))
                            .split(" ")[1])
                    / 256;
        } catch (IOException e) {
            return 0; // It has just ended.
        }
    }

    void scale() throws IOException, InterruptedException {
        for (String flag : List.of(" --fast", "")) {
            for (int cases : List.of(100, 1000, 10_000)) {
                double seconds = seconds(SumProblem.create(session.newFolder(), cases), RUN + flag);
                System.out.printf(
                        "run%-7s %6d cases: %7.2f s, %6.2f ms per case%n",
                        flag, cases, seconds, 1000 * seconds / cases);
            }
        }
    }

    /** A CPU-heavy case's reported time among forty light ones, and alone. */
    void truth() throws IOException, InterruptedException {
        SumProblem problem = SumProblem.create(session.newFolder(), 41);
        Files.writeString(problem.folder().resolve("Heavy.java"), """
                public class Heavy {
                    public static void main(String[] args) {
                        java.util.Scanner in = new java.util.Scanner(System.in);
                        long a = in.nextLong();
                        long mixed = a;
                        for (int i = 0; a == 21 && i < 400_000_000; i++) {
                            mixed = mixed * 6364136223846793005L + (mixed >>> 29);
                        }
                        System.err.println(mixed);
                        System.out.println(a + in.nextLong());
                    }
                }
                """);
        for (String flags : List.of("--case 21", "", "--fast")) {
            double[] times = new double[TURNS];
            for (int i = 0; i < TURNS; i++) {
                seconds(problem, "\"$JUDGE\" run Heavy.java tests --json " + flags + " >result");
                for (JsonNode result : new ObjectMapper()
                        .readTree(problem.folder().resolve("result").toFile())
                        .path("cases")) {
                    times[i] = result.path("name").asText().equals("21")
                            ? result.path("timeMs").asDouble()
                            : times[i];
                }
            }
            DoubleSummaryStatistics spread = Arrays.stream(times).summaryStatistics();
            System.out.printf(
                    "%-22s median %4.0f ms, from %.0f to %.0f%n",
                    flags.startsWith("--case") ? "alone" : "among 40 others " + flags,
                    Benchmarks.median(times),
                    spread.getMin(),
                    spread.getMax());
        }
    }

    private static double[] medians(SumProblem problem, int turns, String... scripts)
            throws IOException, InterruptedException {
        return medians(problem.folder(), problem::edit, turns, scripts);
    }

    static double[] medians(Path folder, int turns, String... scripts) throws IOException, InterruptedException {
        return medians(folder, () -> {}, turns, scripts);
    }

    private static double[] medians(Path folder, IORunnable before, int turns, String... scripts)
            throws IOException, InterruptedException {
        double[][] times = new double[scripts.length][turns];
        for (int turn = 0; turn < turns; turn++) {
            for (int i = 0; i < scripts.length; i++) {
                before.run();
                times[i][turn] = seconds(folder, scripts[i]);
            }
        }
        return Arrays.stream(times).mapToDouble(Benchmarks::median).toArray();
    }

    private static double seconds(SumProblem problem, String script) throws IOException, InterruptedException {
        return seconds(problem.folder(), script);
    }

    static double seconds(Path folder, String script) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (shell(folder, script)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor()
                != 0) {
            throw new IllegalStateException("failed: " + script);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /** Both sides use this JDK. */
    private static ProcessBuilder shell(Path folder, String script) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        String home = System.getProperty("java.home");
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        home,
                        "JUDGE",
                        Benchmarks.root().resolve("judge").toString(),
                        "PATH",
                        Path.of(home, "bin") + File.pathSeparator + System.getenv("PATH")));
        return builder;
    }
}
