package prejudge.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import prejudge.cases.Answer;
import prejudge.cases.InputJury;
import prejudge.cases.NewInput;
import prejudge.cases.SavedCase;
import prejudge.cases.Wait;
import prejudge.diagnose.Sanitizer;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.judge.CaseJudge;
import prejudge.judge.CaseResult;
import prejudge.judge.CaseRunner;
import prejudge.judge.Verdict;
import prejudge.lang.CompileError;
import prejudge.lang.Finding;
import prejudge.lang.Program;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Runner;

/** Judges generated cases until one fails, then shrinks that case and saves it. */
public final class Stress {

    private static final int MAX_COUNTED_INPUTS = 1_000_000;

    private static final int MAX_SAVED_BYTES = 16 << 20;

    private final Search search;
    private final Problem problem;
    private final SearchTools tools;

    private final InputJury jury;
    private final CaseJudge judge;
    private final @Nullable Runner worker;
    private final @Nullable Sanitizer sanitizer;
    private final Set<Long> distinct = new HashSet<>();
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private boolean warned;
    private long unanswered;
    private Checked checked = Checked.NOTHING;

    /** With {@code sanitize}, each round also has a sanitized run. */
    public record Options(long maxRounds, boolean sanitize) {}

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

    private Stress(SearchTools tools, @Nullable Runner worker, @Nullable Sanitizer sanitizer) {
        this.tools = tools;
        this.worker = worker;
        this.sanitizer = sanitizer;
        search = tools.search();
        problem = search.problem();
        jury = tools.jury();
        judge = tools.judge();
    }

    public static Result run(Search search, Options options) throws IOException, CompileError {
        try (SearchTools tools = SearchTools.open(search, Generator.Aim.SMALL_INPUTS);
                Runner worker =
                        tools.judge().warmProcess(Program.WarmUse.MANY_CASES).orElse(null);
                Sanitizer sanitizer = options.sanitize()
                        ? Sanitizer.require(tools.session(), search.problem(), search.solution())
                        : null) {
            if (worker == null) {
                search.progress().noted(tools.judge().whyNotWarm());
            }
            tools.jury().referenceNote().ifPresent(search.progress()::noted);
            if (!tools.generator().isDrawn()) {
                search.progress().noted("the generator is a plain program, so a failure cannot be shrunk");
            }
            return new Stress(tools, worker, sanitizer).rounds(options.maxRounds());
        }
    }

    private Result rounds(long maxRounds) throws IOException {
        Generator.Survey survey = tools.generator().survey(search);
        long lastRound = survey.constant() ? 1 : maxRounds;
        Countdown time = new Countdown(search.seconds());
        CaseRunner runner = quickestRunner(judge);
        try (RoundInputs inputs = new RoundInputs(tools, survey.extremes(), lastRound, warnings)) {
            NewInput first = inputs.generate(0);
            search.progress().noted(describeAnswers(first));
            MissingAnswers missing = new MissingAnswers(tools, first);
            NewInput input = inputs.start(first);
            for (long round = 1; ; round++) {
                TestCase test = jury.caseToJudge(input);
                CaseResult result = judge.judge(test, runner);
                if (result.verdict() == Verdict.JE) {
                    missing.requireNotTheCause(test, result);
                    throw new UserInputException(result.message());
                }
                count(round, input, result);
                List<Finding> findings = result.verdict().isClean() ? findingsOn(test) : List.of();
                boolean isFound = result.verdict().isFailure() || !findings.isEmpty();
                // The extreme rounds do not use up the time, so a reference that answers nothing is always noticed.
                boolean isOver = round == lastRound
                        || (time.isOver() && round > survey.extremes().size());
                if (isFound || isOver) {
                    double seconds = time.elapsed();
                    inputs.stop();
                    Failure failure = isFound
                            ? new FailureReducer(tools, this, missing, warnings::add).reduce(input, result, findings)
                            : afterLastPass(missing, test, result);
                    String error = failure == null ? whyNothingIsShown(survey, inputs, round) : "";
                    return new Result(
                            search, round, distinct.size(), unanswered, seconds, checked, warnings, failure, error);
                }
                input = inputs.next();
            }
        }
    }

    private String whyNothingIsShown(Generator.Survey survey, RoundInputs inputs, long rounds) {
        if (survey.constant()) {
            return tools.generator().givesOneInput().getMessage();
        }
        return unanswered == rounds ? inputs.firstFailure() : "";
    }

    /** The warm runner of this judge, if the solution can have one. */
    CaseRunner quickestRunner(CaseJudge owner) {
        return worker == null ? owner.alone() : owner.warmRunner(worker, owner.maxWarmMs());
    }

    List<Finding> findingsOn(TestCase test) throws IOException {
        return sanitizer == null ? List.of() : sanitizer.check(test).findings();
    }

    /** No generated input failed. But the passes may prove nothing, and a short search may miss what an earlier one saved. */
    private @Nullable Failure afterLastPass(MissingAnswers missing, TestCase last, CaseResult result)
            throws IOException {
        Optional<String> doubt = missing.doubtAboutPass(last, result);
        if (doubt.isPresent()) {
            warnings.add(doubt.get());
            checked = Checked.NOTHING;
        }
        for (TestCase saved : problem.cases()) {
            Failure failure = saved.origin() == Origin.STRESS && Files.size(saved.input()) <= MAX_SAVED_BYTES
                    ? judgeAgain(saved)
                    : null;
            if (failure != null) {
                return failure;
            }
        }
        return null;
    }

    /** The reference may have been corrected since the case was saved. So the stored answer is used only if it gives none. */
    private @Nullable Failure judgeAgain(TestCase saved) throws IOException {
        NewInput input = NewInput.of(TextFiles.read(saved.input(), MAX_SAVED_BYTES));
        if (saved.answer() == null) {
            input = jury.answeredIfPossible(input, Wait.SHORT, "the case " + saved.name(), warnings::add);
        } else {
            Answer stored = new Answer.Answered(TextFiles.read(saved.answer(), 8 * MAX_SAVED_BYTES));
            Answer newer = problem.style().isInteractive() ? stored : jury.answer(input, Wait.SHORT);
            input = input.with(stored).with(newer);
        }
        TestCase written = jury.caseToJudge(input);
        TestCase test = saved.withInput(written.input()).withAnswer(written.answer());
        CaseResult result = judge.judgeAlone(test);
        if (!result.verdict().isFailure()) {
            return null;
        }
        String note = "no generated input failed, but the saved case " + saved.name() + " still fails";
        return new Failure(
                judge.explain(test, result, CaseJudge.Reruns.UNTIL_IT_REPEATS),
                List.of(),
                input.input(),
                input.answer(),
                input.input().length(),
                new SavedCase(saved.input(), saved.answer() != null, false, note),
                List.of());
    }

    private void count(long round, NewInput generated, CaseResult result) {
        if (distinct.size() < MAX_COUNTED_INPUTS) {
            distinct.add(generated.fingerprint());
        }
        if (generated.answer() != null) {
            checked = Checked.ANSWERS;
        } else if (jury.reference().isPresent()) {
            unanswered++;
        } else if (jury.usesCheckerOnly() && result.verdict() != Verdict.RAN) {
            checked = Checked.CHECKER_ONLY;
        }
        if (!warned && result.warning() != null) {
            warned = true;
            warnings.add("round " + round + ": " + result.warningText());
        }
        search.progress().counted(round, "rounds");
    }

    private String describeAnswers(NewInput generated) {
        if (generated.answer() != null) {
            return "answers come from the generator";
        }
        boolean interactive = problem.style().isInteractive();
        if (jury.reference().isPresent()) {
            String start = interactive ? "each input is first solved by " : "answers come from ";
            return start + UserInputException.show(jury.reference().orElseThrow());
        }
        if (jury.usesCheckerOnly()) {
            return "there is no reference, so the " + (interactive ? "interactor" : "checker")
                    + " is given an empty answer file";
        }
        String others = sanitizer == null ? " and time-outs" : ", time-outs and the sanitizer's findings";
        return "there is no reference solution and no checker, so only crashes" + others + " can be found";
    }
}
