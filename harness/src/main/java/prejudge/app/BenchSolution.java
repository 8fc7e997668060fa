package prejudge.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prejudge.bench.Bench;
import prejudge.judge.Judge;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;
import prejudge.lang.CompileError;
import prejudge.lang.SourceCode;
import prejudge.process.Session;

/** {@code judge bench}: judges a solution, and measures it if it passes. */
public final class BenchSolution {
    private BenchSolution() {}

    /** One problem. {@code bench} is null if the solution was not measured. */
    public record Item(Path solution, RunResult run, Bench.@Nullable Result bench) {
        public Verdict verdict() {
            return bench == null ? run.verdict() : bench.verdict();
        }
    }

    /** {@code refused} has the error of each problem that could not be judged, by its name. */
    public record Result(List<Item> items, Map<String, String> refused) {
        public int exitCode() {
            return !refused.isEmpty()
                    ? 2
                    : items.stream()
                            .mapToInt(item -> item.bench() == null
                                    ? item.run().exitCode()
                                    : item.bench().exitCode())
                            .max()
                            .orElse(2);
        }
    }

    public static Result run(Selection selection, Bench.Depth depth, Progress progress)
            throws IOException, CompileError {
        List<Item> items = new ArrayList<>();
        try (Session session = new Session()) {
            Inputs inputs = new Inputs(session, selection);
            return new Result(items, inputs.forEach(progress, problem -> {
                SourceCode solution = inputs.solution(problem);
                RunResult run = inputs.judge(problem, solution, Judge.Mode.FRESH, progress);
                Bench.Result bench = null;
                // A build does not fail because the gate does not support the problem; judge bench says so.
                if (run.exitCode() == 0
                        && (depth == Bench.Depth.FULL || (run.verdict() == Verdict.AC && Bench.supports(problem)))) {
                    bench = Bench.run(session, run, solution, depth);
                    progress.benchmarked(bench);
                }
                items.add(new Item(solution.path().toAbsolutePath().normalize(), run, bench));
            }));
        }
    }
}
