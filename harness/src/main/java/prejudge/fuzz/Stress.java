package prejudge.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import prejudge.cases.GeneratedCases;
import prejudge.cases.GeneratedInput;
import prejudge.cases.SavedCase;
import prejudge.child.RecordingRandom;
import prejudge.diagnose.Sanitizer;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.judge.BackgroundTasks;
import prejudge.judge.CaseJudge;
import prejudge.judge.CaseResult;
import prejudge.judge.CaseRunner;
import prejudge.judge.Verdict;
import prejudge.lang.CompileError;
import prejudge.lang.Finding;
import prejudge.lang.Program;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Runner;
import prejudge.process.Session;

/** Judges generated cases until one fails, then shrinks that case and saves it. */
public final class Stress {
    private static final int ROUNDS_AHEAD = 4;
    private static final int MAX_WARNINGS = 4;
    private static final int MAX_COUNTED_INPUTS = 1_000_000;

    private static final int MAX_SAVED_BYTES = 16 << 20;
    private static final int SHOWN_CHARACTERS = 300;

    private final Search search;
    private final Problem problem;
    private final StressTools tools;
    private final Generator generator;
    private final GeneratedCases cases;
    private final CaseJudge judge;
    private final Set<Long> distinct = new HashSet<>();
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private boolean warned;
    private long unanswered;

    /** What the outputs were checked with. */
    public enum Checked {
        NOTHING,
        CHECKER_ONLY,
        ANSWERS
    }

    /**
     * The result of a stress test.
     *
     * @param distinct the number of different inputs, counted up to a million
     * @param unanswered the rounds whose output was not checked, because the reference could not answer them
     * @param error why the test proves nothing although no round failed, or empty
     */
    public record Result(
            Search search,
            long rounds,
            long distinct,
            long unanswered,
            double seconds,
            Checked checked,
            List<String> warnings,
            @Nullable Failure failure,
            String error) {}

    /** A case that fails, or on which the sanitizer has {@code findings}. If it may break some {@code unchecked} rules, it is only a warning. */
    public record Failure(
            CaseResult result,
            List<Finding> findings,
            String input,
            @Nullable String expected,
            int originalLength,
            SavedCase saved,
            List<String> unchecked) {
        public boolean isConfirmed() {
            return unchecked.isEmpty();
        }
    }

    private Stress(Search search, StressTools tools) {
        this.search = search;
        this.tools = tools;
        problem = search.problem();
        generator = tools.generator();
        cases = tools.cases();
        judge = tools.judge();
    }

    /** With {@code sanitize}, each round also has a sanitized run. */
    public static Result run(Session session, Search search, long maxRounds, boolean sanitize)
            throws IOException, CompileError {
        Problem problem = search.problem();
        Program program = search.solution().compileSolution(session, problem);
        try (Generator generator = search.openGenerator(session, false);
                GeneratedCases cases = new GeneratedCases(session, problem, search.solution());
                CaseJudge judge = new CaseJudge(session, problem, program);
                Runner worker = judge.allowsQuickRuns()
                        ? program.warm(Program.WarmUse.MANY_CASES).orElse(null)
                        : null;
                Sanitizer sanitizer = sanitize ? Sanitizer.open(session, problem, search.solution()) : null) {
            if (worker == null) {
                search.progress().noted(judge.whyNotWarm());
            }
            cases.whyNoReference(search.solution()).ifPresent(search.progress()::noted);
            if (!generator.isDrawn()) {
                search.progress().noted("the generator is a plain program, so a failure cannot be shrunk");
            }
            return new Stress(search, new StressTools(session, program, generator, cases, judge, worker, sanitizer))
                    .rounds(maxRounds);
        }
    }

    /** A short search may miss the input that an earlier one saved. Today's reference answers it, if there is one. */
    private @Nullable Failure earlierFailure() throws IOException {
        for (TestCase saved : problem.cases()) {
            if (!saved.name().matches("(.*[/_])?stress-\\d+") || Files.size(saved.input()) > MAX_SAVED_BYTES) {
                continue;
            }
            Path answer = cases.reference().isPresent() && !problem.style().isInteractive() ? null : saved.answer();
            GeneratedInput input = cases.answeredIfPossible(
                    new GeneratedInput(
                            TextFiles.read(saved.input(), MAX_SAVED_BYTES),
                            answer == null ? null : TextFiles.read(answer, 8 * MAX_SAVED_BYTES),
                            new long[0],
                            new long[0]),
                    problem.limits().seconds() + 1,
                    "the case " + saved.name(),
                    warnings::add);
            TestCase written = cases.writeFilesToJudge(input);
            TestCase test = new TestCase(saved.name(), written.input(), written.answer(), written.options());
            CaseResult result = judge.judge(test, null);
            if (result.verdict().isFailure()) {
                String note = "no generated input failed, but the saved case " + saved.name() + " still fails";
                return new Failure(
                        judge.explain(test, result, false),
                        List.of(),
                        input.input(),
                        input.answer(),
                        input.input().length(),
                        new SavedCase(saved.input(), saved.answer() != null, false, note),
                        List.of());
            }
        }
        return null;
    }

    /** While one round is judged, the next ones are generated and answered on another thread. */
    private Result rounds(long maxRounds) throws IOException {
        Generator.Survey survey = generator.survey(search);
        Countdown time = new Countdown(search.seconds());
        CaseRunner warm = tools.warmRunner(judge);
        GeneratedInput generated = generate(0, survey);
        search.progress().noted(describeAnswers(generated));
        MissingAnswers missing = new MissingAnswers(problem, tools, generated);
        generated = answer(0, survey, generated);
        Checked checked = Checked.NOTHING;
        try (BackgroundTasks background = new BackgroundTasks(1)) {
            Deque<Future<GeneratedInput>> coming = new ArrayDeque<>();
            long lastRound = survey.constant() ? 1 : maxRounds;
            for (long round = 1; ; round++) {
                while (coming.size() < ROUNDS_AHEAD && round + coming.size() < lastRound) {
                    long next = round + coming.size();
                    coming.add(background.start(
                            () -> judge.inParallel(() -> answer(next, survey, generate(next, survey)))));
                }
                TestCase test = cases.writeFilesToJudge(generated);
                CaseResult result = judge.judge(test, warm);
                List<Finding> findings = result.verdict().isClean() ? tools.findingsOn(test) : List.of();
                boolean isFound = result.verdict().isFailure() || !findings.isEmpty();
                checked = generated.answer() != null
                        ? Checked.ANSWERS
                        : cases.usesCheckerOnly() && result.verdict() != Verdict.RAN ? Checked.CHECKER_ONLY : checked;
                if (result.verdict() == Verdict.JE) {
                    missing.requireNotTheCause(test, result);
                    throw new UserInputException(result.message());
                }
                count(round, generated, result);
                // The extreme rounds do not use up the time, so a reference that answers nothing is always noticed.
                if (isFound
                        || round == lastRound
                        || (time.isOver() && round > survey.extremes().size())) {
                    double seconds = time.elapsed();
                    coming.forEach(task -> task.cancel(false));
                    // Shrinking needs the generator and the reference, which the other thread may still be using.
                    background.awaitIdle();
                    Optional<String> doubt = isFound ? Optional.empty() : missing.doubtAboutPass(test, result);
                    doubt.ifPresent(warnings::add);
                    checked = doubt.isPresent() ? Checked.NOTHING : checked;
                    Failure failure = isFound
                            ? new FailureReducer(search, tools, missing, warnings::add)
                                    .reduce(generated, result, findings)
                            : earlierFailure();
                    String error = failure == null && survey.constant()
                            ? generator.givesOneInput().getMessage()
                            : "";
                    return new Result(
                            search, round, distinct.size(), unanswered, seconds, checked, warnings, failure, error);
                }
                generated = BackgroundTasks.await(coming.remove());
            }
        }
    }

    private void count(long round, GeneratedInput generated, CaseResult result) {
        if (distinct.size() < MAX_COUNTED_INPUTS) {
            distinct.add(generated.fingerprint());
        }
        unanswered += generated.answer() == null && cases.reference().isPresent() ? 1 : 0;
        if (!warned && !result.warning().isEmpty()) {
            warned = true;
            warnings.add("round " + round + ": " + result.warning());
        }
        search.progress().counted(round, "rounds");
    }

    /** The extreme inputs come first, then small ones. After those, every other round has uniform draws. */
    private GeneratedInput generate(long round, Generator.Survey survey) throws IOException {
        if (round < survey.extremes().size()) {
            return survey.extremes().get((int) round);
        }
        RecordingRandom.Bias bias = round < 15
                ? RecordingRandom.Bias.TINY
                : round < 40
                        ? RecordingRandom.Bias.SMALL
                        : round % 2 == 0
                                ? RecordingRandom.Bias.UNIFORM
                                : RecordingRandom.Bias.values()[1 + (int) (round / 2 % 3)];
        return generator.fromSeed(search.seedOf(round), bias);
    }

    /**
     * An input may be too large for the reference, or illegal. It can still show a crash or a time-out. An interactor
     * gives a verdict even with no answer, so it only gets inputs that the reference solves.
     */
    private GeneratedInput answer(long round, Generator.Survey survey, GeneratedInput generated) throws IOException {
        if (problem.style().isInteractive()) {
            return requireAnswer(generated);
        }
        double shortWait = problem.limits().seconds() + 1;
        if (round < survey.extremes().size()) {
            return cases.answeredIfPossible(generated, shortWait, "an extreme input", warnings::add);
        }
        if (!generator.canStayBelow(generated) && generator.unchecked().isEmpty()) {
            return requireAnswer(generated);
        }
        return cases.answeredIfPossible(
                generated, shortWait, "an input of " + generated.input().length() + " characters", warning -> {
                    generator.stayBelow(generated);
                    if (warnings.size() < MAX_WARNINGS) {
                        warnings.add(warning + "\nThe later inputs are kept smaller.");
                    }
                });
    }

    private GeneratedInput requireAnswer(GeneratedInput generated) throws IOException {
        try {
            return cases.answered(generated, search.referenceSeconds());
        } catch (UserInputException e) {
            String input = generated.input().stripTrailing();
            throw new UserInputException(e.getMessage() + "\nits input, with --seed " + search.seed() + ":\n"
                    + (input.length() > SHOWN_CHARACTERS ? input.substring(0, SHOWN_CHARACTERS) + "..." : input));
        }
    }

    private String describeAnswers(GeneratedInput generated) {
        if (generated.answer() != null) {
            return "answers come from the generator";
        }
        boolean interactive = problem.style().isInteractive();
        return cases.reference()
                .map(path -> (interactive ? "each input is first solved by " : "answers come from ")
                        + UserInputException.show(path))
                .orElse(
                        cases.usesCheckerOnly()
                                ? "there is no reference, so the " + (interactive ? "interactor" : "checker")
                                        + " is given an empty answer file"
                                : "there is no reference solution and no checker, so only crashes"
                                        + (tools.sanitizer() == null
                                                ? " and time-outs"
                                                : ", time-outs and the sanitizer's findings")
                                        + " can be found");
    }
}
