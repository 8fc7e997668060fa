package prejudge.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import prejudge.child.RecordingRandom;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.judge.BackgroundTasks;
import prejudge.judge.CaseJudge;
import prejudge.judge.CaseResult;
import prejudge.judge.CaseRunner;
import prejudge.judge.Verdict;
import prejudge.lang.CompileError;
import prejudge.lang.Program;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Runner;
import prejudge.process.Session;

/** Judges generated cases until one fails, then shrinks that case and saves it. */
public final class Stress {
    private static final double SHRINK_SECONDS = 30;
    private static final int SHOWN_CHARS = 1 << 20;
    private static final int MAX_WARNINGS = 4;
    private static final int MAX_COUNTED_INPUTS = 1_000_000;

    /** A slow input is shrunk against a higher time limit, so that the result is clearly too slow. */
    private static final double SHRINK_TIME_FACTOR = 1.2;

    private final Session session;
    private final Search search;
    private final Problem problem;
    private final Program program;
    private final Generator generator;
    private final GeneratedCases cases;
    private final CaseJudge judge;
    private final @Nullable Runner worker;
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
            long rounds,
            long distinct,
            long unanswered,
            double seconds,
            long seed,
            Checked checked,
            List<String> warnings,
            @Nullable Failure failure,
            String error) {}

    /** A failing case. If it may break some {@code unchecked} rules, it is only a warning. */
    public record Failure(
            CaseResult result,
            String input,
            @Nullable String expected,
            int originalLength,
            SavedCase saved,
            List<String> unchecked) {
        public boolean isConfirmed() {
            return unchecked.isEmpty();
        }
    }

    private Stress(
            Session session,
            Search search,
            Program program,
            Generator generator,
            GeneratedCases cases,
            CaseJudge judge,
            @Nullable Runner worker) {
        this.session = session;
        this.search = search;
        this.problem = search.problem();
        this.program = program;
        this.generator = generator;
        this.cases = cases;
        this.judge = judge;
        this.worker = worker;
    }

    public static Result run(Session session, Search search, long maxRounds) throws IOException, CompileError {
        Problem problem = search.problem();
        Program program = search.solution().compileSolution(session, problem);
        try (Generator generator = search.openGenerator(session, false);
                GeneratedCases cases = new GeneratedCases(session, problem, search.solution());
                CaseJudge judge = new CaseJudge(session, problem, program);
                Runner worker = judge.allowsQuickRuns()
                        ? program.warm(Program.WarmUse.MANY_CASES).orElse(null)
                        : null) {
            if (worker == null) {
                search.progress().noted(judge.whyNotWarm());
            }
            if (!generator.isDrawn()) {
                search.progress().noted("the generator is a plain program, so a failure cannot be shrunk");
            }
            return new Stress(session, search, program, generator, cases, judge, worker).rounds(maxRounds);
        }
    }

    /** While one round is judged, the next is generated and answered on another thread. */
    private Result rounds(long maxRounds) throws IOException {
        Generator.Survey survey = generator.survey(search);
        Countdown time = new Countdown(search.seconds());
        CaseRunner warm = warmRunner(judge);
        GeneratedInput generated = generate(0, survey);
        search.progress().noted(describeAnswers(generated));
        generated = answer(0, survey, generated);
        Checked checked = Checked.NOTHING;
        try (BackgroundTasks background = new BackgroundTasks(1)) {
            for (long round = 1; ; round++) {
                long coming = round;
                // The extreme rounds do not use up the time, so a reference that answers nothing is always noticed.
                boolean outOfTime = time.isOver() && round > survey.extremes().size();
                Future<GeneratedInput> next = round == maxRounds || outOfTime || survey.constant()
                        ? null
                        : background.start(
                                () -> judge.inParallel(() -> answer(coming, survey, generate(coming, survey))));
                CaseResult result = judge.judge(writeFiles(generated), warm);
                checked = generated.answer() != null
                        ? Checked.ANSWERS
                        : usesCheckerOnly() ? Checked.CHECKER_ONLY : checked;
                count(round, generated, result);
                if (result.verdict().isFailure() || next == null) {
                    double seconds = time.elapsed();
                    // Shrinking needs the generator and the reference, which the other thread may still be using.
                    background.awaitIdle();
                    Failure failure = result.verdict().isFailure() ? reduce(generated, result) : null;
                    String error = failure == null && survey.constant()
                            ? generator.givesOneInput().getMessage()
                            : "";
                    return new Result(
                            round,
                            distinct.size(),
                            unanswered,
                            seconds,
                            search.seed(),
                            checked,
                            warnings,
                            failure,
                            error);
                }
                generated = BackgroundTasks.await(next);
            }
        }
    }

    private @Nullable CaseRunner warmRunner(CaseJudge owner) {
        return worker == null ? null : owner.warmRunner(worker, owner.maxWarmMs());
    }

    private void count(long round, GeneratedInput generated, CaseResult result) {
        if (result.verdict() == Verdict.JE) {
            throw new UserInputException(result.message());
        }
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

    /** An input may be too large for the reference, or illegal. It can still show a crash or a time-out. */
    private GeneratedInput answer(long round, Generator.Survey survey, GeneratedInput generated) throws IOException {
        double shortWait = problem.limits().seconds() + 1;
        if (round < survey.extremes().size()) {
            return cases.answeredIfPossible(generated, shortWait, "an extreme input", warnings::add);
        }
        if (!generator.canStayBelow(generated) && generator.unchecked().isEmpty()) {
            return cases.answered(generated, search.referenceSeconds());
        }
        return cases.answeredIfPossible(
                generated, shortWait, "an input of " + generated.input().length() + " characters", warning -> {
                    generator.stayBelow(generated);
                    if (warnings.size() < MAX_WARNINGS) {
                        warnings.add(warning + "\nThe later inputs are kept smaller.");
                    }
                });
    }

    private String describeAnswers(GeneratedInput generated) {
        if (generated.answer() != null) {
            return "answers come from the generator";
        }
        return cases.reference()
                .map(path -> "answers come from " + UserInputException.show(path))
                .orElse(
                        usesCheckerOnly()
                                ? "there is no reference, so the checker is given an empty answer file"
                                : "there is no reference solution and no checker, so only crashes and time-outs can be found");
    }

    private boolean usesCheckerOnly() {
        return cases.reference().isEmpty() && problem.checking().checker() != null;
    }

    private TestCase writeFiles(GeneratedInput generated) throws IOException {
        return cases.writeFiles(generated.answer() == null && usesCheckerOnly() ? generated.withAnswer("") : generated);
    }

    /** The failure that was seen is reported, unless a smaller input gets the same verdict. */
    private Failure reduce(GeneratedInput first, CaseResult firstResult) throws IOException {
        Optional<String> validationError = cases.validationError(first);
        if (validationError.isPresent()) {
            throw generator.error("made an invalid input, so nothing is saved; fix it. " + validationError.get());
        }
        GeneratedInput smallest = shrink(first, firstResult.verdict());
        if (smallest != first) {
            TestCase test = writeFiles(
                    cases.answeredIfPossible(smallest, search.referenceSeconds(), "the shrunk input", warnings::add));
            CaseResult result = judge.judge(test, null);
            if (result.verdict() == firstResult.verdict()) {
                return keep(test, result, first);
            }
        }
        return keep(writeFiles(first), firstResult, first);
    }

    private GeneratedInput shrink(GeneratedInput first, Verdict verdict) throws IOException {
        Countdown time =
                new Countdown(Math.max(SHRINK_SECONDS, 15 * problem.limits().seconds()));
        if (generator.isDrawn()) {
            search.progress().noted("a failure was found; looking for a smaller input");
        }
        Problem relaxed = problem.withTimeLimit(problem.limits().seconds() * SHRINK_TIME_FACTOR, "");
        try (CaseJudge relaxedJudge = new CaseJudge(session, relaxed, program)) {
            CaseRunner warm = warmRunner(relaxedJudge);
            Shrinker.Oracle failsAlike = generated -> {
                CaseResult result = judgeWithAnswerIfNeeded(relaxedJudge, warm, generated, verdict == Verdict.WA);
                return result != null
                        && result.verdict() == verdict
                        && cases.validationError(generated).isEmpty();
            };
            GeneratedInput smallest = new Shrinker(first, generator, failsAlike, time, search.progress()).shrink();
            if (time.isOver()) {
                search.progress().noted("shrinking ran out of time, so a smaller input may exist");
            }
            return smallest;
        }
    }

    /** Returns null if the answer is needed and the reference cannot give it. */
    private @Nullable CaseResult judgeWithAnswerIfNeeded(
            CaseJudge caseJudge, @Nullable CaseRunner warm, GeneratedInput generated, boolean needed)
            throws IOException {
        CaseResult result = needed ? null : caseJudge.judge(writeFiles(generated), warm);
        if (result != null && !result.needsAnswer()) {
            return result;
        }
        try {
            return caseJudge.judge(writeFiles(cases.answered(generated, search.referenceSeconds())), warm);
        } catch (UserInputException e) {
            return null;
        }
    }

    private Failure keep(TestCase test, CaseResult result, GeneratedInput first) throws IOException {
        Path answer = test.answer();
        return new Failure(
                judge.explain(test, result, true),
                TextFiles.head(test.input(), SHOWN_CHARS),
                answer == null ? null : TextFiles.head(answer, SHOWN_CHARS),
                first.input().length(),
                SavedCase.save(
                        session, search, test, "stress", generator.unchecked().isEmpty()),
                generator.unchecked());
    }
}
