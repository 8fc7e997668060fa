package prejudge.app;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.grade.Judge;
import prejudge.grade.Verdict;
import prejudge.inputs.Inputs;
import prejudge.inputs.LargeInputs;
import prejudge.io.Countdown;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.Workspace;
import prejudge.run.lang.CompileError;
import prejudge.run.process.Session;
import prejudge.tools.bench.Bench;
import prejudge.tools.bench.BenchResult;
import prejudge.verify.Engine;
import prejudge.verify.Listener;
import prejudge.verify.Run;
import prejudge.verify.Verification;
import prejudge.verify.checks.StoredCasesCheck;
import prejudge.verify.checks.TimeLimitCheck;

/**
 * {@code judge bench}: judges one or more solutions, and measures them if they all pass.
 *
 * @param glob null to choose among all cases
 */
public record BenchSolution(
        Selection selection, Bench.Depth depth, @Nullable String glob) {
    /** There is one item for each problem, or one for each solution if they were {@code compared}. */
    public record Result(Results<Verification> results, boolean compared) {}

    public Result run(Progress progress) throws IOException, CompileError {
        Workspace.Several named = new Workspace(selection.folder()).identifySeveral(selection.arguments());
        try (Opener opener = new Opener(selection.with(named.argumentsForProblem()))) {
            Results<Verification> results = opener.forEach(progress, location -> {
                Problem problem = opener.problem(location, Opener.TO_JUDGE).requireCases();
                if (!Bench.supports(problem)) {
                    throw new UserInputException(
                            problem.location(),
                            "is interactive, which bench does not support; judge run shows its times");
                }
                List<Opened> all = new ArrayList<>();
                for (Path file : named.solutions()) {
                    all.add(opener.withSolution(problem, file).requireJava("bench"));
                }
                if (all.isEmpty()) {
                    all.add(opener.withSolution(problem).requireJava("bench"));
                }
                List<Concluded<Verification>> items = judgeAndMeasure(all, progress).stream()
                        .map(each -> new Concluded<>(each, conclusionOf(each)))
                        .toList();
                progress.benchmarked(items);
                return items;
            });
            return new Result(results, named.solutions().size() > 1);
        }
    }

    /** Here AC means inside the limits, even if some outputs were not checked. */
    private static Conclusion conclusionOf(Verification all) {
        Conclusion conclusion = Conclusion.of(all);
        return conclusion.passed() ? Conclusion.of(Verdict.AC) : conclusion;
    }

    private List<Verification> judgeAndMeasure(List<Opened> all, Progress progress) throws IOException, CompileError {
        List<Engine> engines = new ArrayList<>();
        try (Inputs inputs = all.get(0).inputs(CheckLists.QUICK_BUDGET, null)) {
            List<Verification> stored = new ArrayList<>();
            for (Opened opened : all) {
                progress.started(opened.problem(), opened.solution().path());
                Engine engine = new Engine(
                        inputs, opened.problem(), opened.solution(), CheckLists.QUICK_BUDGET, null, Listener.NONE);
                engines.add(engine);
                stored.add(engine.run(List.of(new StoredCasesCheck(
                        context -> context.judge(casesToJudge(context.problem()), Judge.Mode.FRESH, "cases")))));
            }
            if (!stored.stream().allMatch(each -> Conclusion.of(each).passed())) {
                return stored;
            }
            progress.stepStarted("running the extreme inputs");
            requireInputs(all.get(0).problem(), inputs.large(Countdown.ENDLESS));
            List<Verification> judged = new ArrayList<>();
            for (Engine engine : engines) {
                judged.add(engine.run(CheckLists.beforeBench(glob)));
            }
            return measure(inputs.session(), engines, judged, progress);
        } finally {
            IOUtils.close(engines.toArray(Engine[]::new));
        }
    }

    /** If the glob matches no stored case, it may name an extreme input. The output is then checked on all of them. */
    private Problem casesToJudge(Problem whole) {
        return whole.cases().stream().anyMatch(this::isChosen)
                ? whole.withCases(whole.cases().stream().filter(this::isChosen).toList())
                : whole;
    }

    private boolean isChosen(TestCase test) {
        return glob == null || TestCase.matching(glob).test(test);
    }

    /** Times on small inputs alone would mislead. But a ? line may hold a bound that is missing, so then there is only a note. */
    private void requireInputs(Problem problem, LargeInputs large) throws IOException {
        if (!large.error().isEmpty()) {
            throw new UserInputException(large.error());
        }
        if (problem.promises().isEmpty()) {
            large.chosen().require();
        }
        List<TestCase> generated = large.chosen().makeAll().cases();
        if (glob != null
                && Stream.concat(problem.cases().stream(), generated.stream()).noneMatch(this::isChosen)) {
            String names = generated.stream().map(TestCase::name).collect(joining(", "));
            throw new UserInputException(problem.noCaseMatches(glob).getMessage()
                    + (names.isEmpty() ? "" : "; the extreme inputs are " + names));
        }
    }

    private List<Verification> measure(
            Session session, List<Engine> engines, List<Verification> judged, Progress progress)
            throws IOException, CompileError {
        Map<Engine, Bench.Solution> passing = new LinkedHashMap<>();
        for (int i = 0; i < engines.size(); i++) {
            Verification each = judged.get(i);
            List<Run> passed = each.passed(origin -> true).stream()
                    .filter(run -> isChosen(run.test()))
                    .toList();
            if (each.verdict().isClean() && !passed.isEmpty()) {
                passing.put(engines.get(i), new Bench.Solution(each.solution(), each.problem(), passed));
            }
        }
        Iterator<BenchResult> results = Bench.run(session, List.copyOf(passing.values()), depth, progress::stepStarted)
                .iterator();
        List<Verification> measured = new ArrayList<>();
        for (Engine engine : engines) {
            Optional<BenchResult> result = passing.containsKey(engine) ? Optional.of(results.next()) : Optional.empty();
            measured.add(engine.run(List.of(new TimeLimitCheck(context -> result))));
        }
        return measured;
    }
}
