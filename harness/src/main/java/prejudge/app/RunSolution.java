package prejudge.app;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.grade.Detail;
import prejudge.grade.Judge;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.tools.sanitize.Findings;
import prejudge.verify.Run;

/** {@code judge run}. When it is run again, the cases that failed last time come first. */
public final class RunSolution {
    private static final Set<Verdict> STOPPED = Set.of(Verdict.TLE, Verdict.MLE, Verdict.OLE);

    private final Selection selection;
    private final Options options;
    private Set<String> lastFailures = Set.of();

    /** {@code caseGlob} is null for all cases. */
    public record Options(@Nullable String caseGlob, boolean fast, boolean sanitize) {}

    /** {@code findings} is null unless sanitized runs followed. */
    public record Result(RunResult run, @Nullable Findings findings) {}

    public RunSolution(Selection selection, Options options) {
        this.selection = selection;
        this.options = options;
    }

    public Results<Result> run(Progress progress) throws IOException, CompileError {
        try (Opener opener = new Opener(selection)) {
            Results<Result> results = opener.forEach(progress, location -> {
                Problem problem = opener.problem(location, Opener.TO_JUDGE).requireCases();
                String glob = options.caseGlob();
                Problem chosen = glob == null ? problem : problem.select(glob);
                return List.of(judge(opener.withSolution(chosen.withFirst(lastFailures)), progress));
            });
            if (!results.isSeveral()
                    && !results.items().get(0).result().run().cases().isEmpty()) {
                lastFailures = results.items().get(0).result().run().failures();
            }
            return results;
        }
    }

    private Concluded<Result> judge(Opened opened, Progress progress) throws IOException, CompileError {
        progress.started(opened.problem(), opened.solution().path());
        Judge.Mode mode = options.fast() ? Judge.Mode.FAST : Judge.Mode.FRESH;
        RunResult run = Judge.run(
                opened.session(), opened.problem(), opened.solution(), mode, detailFor(opened.problem()), progress);
        progress.finished(run);
        Findings findings = null;
        if (options.sanitize() && !run.cases().isEmpty()) {
            findings = Findings.of(opened.session(), opened.problem(), opened.solution(), stoppedLast(run));
            progress.sanitized(findings);
        }
        return new Concluded<>(new Result(run, findings), Conclusion.of(run));
    }

    private Detail detailFor(Problem problem) {
        if (problem.setup().debug()) {
            return Detail.ALL;
        }
        return options.caseGlob() != null && problem.cases().size() == 1 ? Detail.ONE_CASE : Detail.SHORT;
    }

    /** The cases that were stopped come last, so that they cannot keep the others from being sanitized. */
    private static List<TestCase> stoppedLast(RunResult run) {
        return Run.allOf(run).stream()
                .sorted(Comparator.comparing(each -> STOPPED.contains(each.verdict())))
                .map(Run::test)
                .toList();
    }
}
