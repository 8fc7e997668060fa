package prejudge.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.diagnose.Findings;
import prejudge.io.FileWatcher;
import prejudge.judge.Detail;
import prejudge.judge.Judge;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;
import prejudge.lang.CompileError;
import prejudge.lang.SourceCode;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Session;

/** {@code judge run}. When it is run again, the cases that failed last time come first. */
public final class RunSolution {
    private final Selection selection;
    private final Options options;
    private Set<String> lastFailures = Set.of();

    /** {@code caseGlob} is null for all cases. */
    public record Options(@Nullable String caseGlob, boolean fast, boolean sanitize) {}

    public RunSolution(Selection selection, Options options) {
        this.selection = selection;
        this.options = options;
    }

    public Runs run(Progress progress) throws IOException, CompileError {
        List<RunResult> judged = new ArrayList<>();
        Map<RunResult, Findings> findings = new IdentityHashMap<>();
        try (Session session = new Session()) {
            Inputs inputs = new Inputs(session, selection);
            Runs runs = new Runs(judged, findings, inputs.forEach(progress, whole -> {
                String glob = options.caseGlob();
                Problem problem = (glob == null ? whole : whole.select(glob)).withFirst(lastFailures);
                SourceCode solution = inputs.solution(problem);
                RunResult run = inputs.judge(
                        problem,
                        solution,
                        options.fast() ? Judge.Mode.FAST : Judge.Mode.FRESH,
                        problem.setup().debug()
                                ? Detail.ALL
                                : glob != null && problem.cases().size() == 1 ? Detail.ONE_CASE : Detail.SHORT,
                        progress);
                judged.add(run);
                if (options.sanitize() && !run.cases().isEmpty()) {
                    Findings found = Findings.of(session, problem, solution, stoppedLast(run));
                    findings.put(run, found);
                    progress.sanitized(found);
                }
            }));
            if (!runs.isSeveral() && !judged.get(0).cases().isEmpty()) {
                lastFailures = judged.get(0).failures();
            }
            return runs;
        }
    }

    /** The cases that were stopped come last, so that they cannot keep the others from being sanitized. */
    private static List<TestCase> stoppedLast(RunResult run) {
        return IntStream.range(0, run.cases().size())
                .boxed()
                .sorted(Comparator.comparing(i -> EnumSet.of(Verdict.TLE, Verdict.MLE, Verdict.OLE)
                        .contains(run.cases().get(i).verdict())))
                .map(run.problem().cases()::get)
                .toList();
    }

    /** Starts to watch the solution, its problem and the library. */
    public FileWatcher watch() throws IOException {
        try (Session session = new Session()) {
            Inputs inputs = new Inputs(session, selection);
            Path origin = inputs.onlyOrigin();
            Problem problem = Files.isDirectory(origin) ? inputs.readWithoutCases(origin) : inputs.read(origin);
            return new FileWatcher(Stream.concat(
                            Stream.of(inputs.solutionFile(problem), origin),
                            Stream.ofNullable(problem.setup().library()))
                    .toList());
        }
    }
}
