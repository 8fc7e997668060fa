package prejudge.verify.checks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.CaseRunner;
import prejudge.grade.Verdict;
import prejudge.inputs.Generator;
import prejudge.inputs.Jury;
import prejudge.inputs.NewInput;
import prejudge.inputs.RandomStream;
import prejudge.io.Countdown;
import prejudge.io.UserInputException;
import prejudge.io.Words;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Finding;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Message;
import prejudge.verify.MissingAnswers;
import prejudge.verify.Outcome;
import prejudge.verify.Rounds;
import prejudge.verify.Run;

/**
 * Judges random inputs until one fails.
 *
 * @param makesFullSize whether some inputs have the largest size. That is not needed if another check runs the large inputs
 * @param sanitizes whether each round also has a sanitized run
 */
public record RandomInputsCheck(Rounds rounds, boolean makesFullSize, boolean sanitizes) implements Check {
    /** A search with fewer distinct inputs proves little. */
    public static final int FEW_INPUTS = 100;

    /** With fewer right outputs than this, the answers do not count as checked. */
    private static final int MIN_ANSWERS = 10;

    private static final int MAX_COUNTED_INPUTS = 1_000_000;

    /** Later checks get the first inputs, and then one in a few, up to a limit. */
    private static final int ALL_KEPT_UNTIL = 200;

    private static final int KEPT_ONE_IN = 5;
    private static final int NONE_KEPT_AFTER = 2000;

    /** What the outputs were checked with. */
    public enum Checked {
        NOTHING,
        CHECKER_ONLY,
        ANSWERS
    }

    /**
     * @param distinct the number of different inputs, counted up to a million
     * @param unanswered the rounds whose output was not checked, because the reference could not answer them
     */
    public record Figures(
            long rounds, long distinct, long unanswered, double seconds, Checked checked, boolean areAllValidInputs) {}

    @Override
    public String name() {
        return "random-inputs";
    }

    @Override
    public Outcome run(Context context) throws IOException, CompileError {
        return context.canGenerate()
                ? new Search(this, context).run()
                : Outcome.of(this).build();
    }

    /** One run of the check. */
    private static final class Search {
        private final RandomInputsCheck check;
        private final Context context;
        private final Outcome.Builder outcome;
        private final Generator generator;
        private final Jury jury;
        private final CaseJudge judge;
        private final Set<Long> distinct = new HashSet<>();
        private final Set<Object> reported = new HashSet<>();
        private long done;
        private long answers;
        private long unanswered;
        private String firstUnanswered = "";
        private Checked checked = Checked.NOTHING;
        private boolean hasError;
        private boolean hasRunAll;

        Search(RandomInputsCheck check, Context context) throws IOException, CompileError {
            this.check = check;
            this.context = context;
            outcome = Outcome.of(check);
            judge = context.runners().judge();
            generator = context.inputs()
                    .generator(
                            Generator.Aim.SMALL_INPUTS,
                            check.rounds.isTimed(),
                            check.makesFullSize,
                            context.listener()::noted);
            jury = context.inputs().jury();
        }

        Outcome run() throws IOException, CompileError {
            jury.referenceNote().ifPresent(note -> outcome.add(Message.Kind.WARNING, note));
            jury.referenceError().ifPresent(this::error);
            Generator.Survey survey = generator.survey(context.budget().seed(), context.listener()::noted);
            Countdown time = new Countdown(check.rounds.seconds());
            Run last = judgeRounds(survey, time);
            double seconds = time.elapsed();
            if (last != null && last.isClean()) {
                doubtThePasses(survey, last);
            } else if (last != null) {
                jury.requireValid(requireNonNull(last.generated()), generator);
                outcome.add(last);
            }
            boolean hasAnswers = checked != Checked.NOTHING
                    && distinct.size() - unanswered >= (hasRunAll ? 1 : MIN_ANSWERS)
                    && answers > 0;
            outcome.cover(new Outcome.Coverage(done, checked == Checked.NOTHING ? 0 : answers, false, hasAnswers));
            return outcome.details(new Figures(done, distinct.size(), unanswered, seconds, checked, hasRunAll))
                    .build(summary());
        }

        /** Returns the run that failed, or else the last one. */
        private @Nullable Run judgeRounds(Generator.Survey survey, Countdown time) throws IOException, CompileError {
            long most = survey.error().isEmpty() ? check.rounds.most() : 1;
            RandomStream.Plan plan = new RandomStream.Plan(
                    survey.extremes(),
                    most,
                    context.budget().seed(),
                    context.budget().referenceWait());
            CaseRunner runner = context.runners().quickest(judge);
            if (runner == judge.alone()) {
                context.listener().noted(judge.whyNotWarm());
            }
            Run last = null;
            try (RandomStream stream = new RandomStream(context.problem(), generator, jury, judge, plan)) {

                while (!isOver(plan, time)) {
                    double start = time.elapsed();
                    NewInput input = next(stream);
                    if (input == null) {
                        break;
                    }
                    last = judge(input, runner);
                    if (!last.isClean()) {
                        break;
                    }
                    generator.judged(time.elapsed() - start);
                }
                outcome.addAll(Message.Kind.WARNING, stream.warnings());
            }
            return last == null ? null : lasting(last);
        }

        /** The first inputs do not use up the time, so a reference that answers nothing is always noticed. */
        private boolean isOver(RandomStream.Plan plan, Countdown time) {
            if (done >= plan.rounds() || stopsAtError()) {
                return true;
            }
            return done > plan.first().size() && check.rounds.areOver(done, time.elapsed());
        }

        /** With a broken reference, only the least number of rounds is run. They can still show a crash. */
        private boolean stopsAtError() {
            return hasError && done >= check.rounds.least();
        }

        /** Null if the search ends here. */
        private @Nullable NewInput next(RandomStream stream) throws IOException {
            RandomStream.Round round = stream.next().orElse(null);
            if (round == null) {
                hasRunAll = true;
                return null;
            }
            if (round.breaksReference()) {
                error(round.unanswered());
            }
            firstUnanswered = firstUnanswered.isEmpty() ? round.unanswered() : firstUnanswered;
            if (done == 0) {
                context.listener().noted(describeAnswers(round.input()));
            }
            return stopsAtError() ? null : round.input();
        }

        private Run judge(NewInput input, CaseRunner runner) throws IOException, CompileError {
            TestCase test = jury.caseToJudge(input);
            CaseResult result = judge.judge(test, runner);
            List<Finding> findings = check.sanitizes && result.verdict().isClean()
                    ? context.runners().requireSanitizer().check(test).findings()
                    : List.of();
            Run run = new Run(test, result, findings, input);
            count(input, result);
            boolean isKept = done <= ALL_KEPT_UNTIL || (done <= NONE_KEPT_AFTER && done % KEPT_ONE_IN == 0);
            boolean hasNewDoubt = result.doubt() != null && reported.add(result.doubt());
            if (run.isClean() && (isKept || hasNewDoubt)) {
                outcome.add(lasting(run));
            }
            if (result.warning() != null && reported.add(result.warning().kind())) {
                outcome.add(Message.Kind.WARNING, "round " + done + ": " + result.warningText());
            }
            return run;
        }

        private Run lasting(Run run) throws IOException {
            return new Run(jury.lastingCopy(run.test()), run.result(), run.findings(), run.generated());
        }

        private void count(NewInput input, CaseResult result) {
            context.listener().counted(++done, "rounds");
            if (distinct.size() < MAX_COUNTED_INPUTS) {
                distinct.add(input.fingerprint());
            }
            answers += result.verdict() == Verdict.AC || result.verdict() == Verdict.WA ? 1 : 0;
            if (input.answer() != null) {
                checked = Checked.ANSWERS;
            } else if (jury.reference().isPresent()) {
                unanswered++;
            } else if (jury.usesCheckerOnly() && result.verdict() != Verdict.RAN) {
                checked = Checked.CHECKER_ONLY;
            }
        }

        /** No input failed, but the passes may prove nothing. */
        private void doubtThePasses(Generator.Survey survey, Run last) throws IOException, CompileError {
            Optional<String> needsAnswer =
                    hasError ? Optional.empty() : new MissingAnswers(context).whyPassProvesNothing(last);
            if (needsAnswer.isPresent()) {
                outcome.add(Message.Kind.GAP, needsAnswer.get());
                checked = Checked.NOTHING;
            }
            if (!survey.error().isEmpty()) {
                error(survey.error());
            } else if (unanswered == done && !firstUnanswered.isEmpty()) {
                error(firstUnanswered);
            }
            if (done < FEW_INPUTS && done < check.rounds.least() && !hasRunAll && !hasError) {
                outcome.add(Message.Kind.NOTE, "there was time for only a few random inputs; give more --seconds");
            }
        }

        private void error(String message) {
            hasError = true;
            outcome.add(Message.Kind.ERROR, message);
        }

        private String describeAnswers(NewInput input) {
            boolean isInteractive = context.problem().style().isInteractive();
            if (input.answer() != null && !input.isAnsweredByReference()) {
                return "answers come from the generator";
            }
            if (jury.reference().isPresent()) {
                return (isInteractive ? "each input is first solved by " : "answers come from ")
                        + UserInputException.show(jury.reference().orElseThrow());
            }
            if (jury.usesCheckerOnly()) {
                return "there is no reference, so the " + (isInteractive ? "interactor" : "checker")
                        + " is given an empty answer file";
            }
            String others = check.sanitizes ? ", time-outs and the sanitizer's findings" : " and time-outs";
            return "there is no reference solution and no checker, so only crashes" + others + " can be found";
        }

        private String summary() {
            String inputs = hasRunAll
                    ? "all " + Words.count(distinct.size(), "valid input")
                    : Words.count(distinct.size(), "random input");
            if (checked == Checked.ANSWERS && answers + unanswered < done) {
                return "no certain mistake on " + inputs + "; " + (done - answers - unanswered)
                        + " outputs differ from those of the reference";
            }
            return switch (checked) {
                case NOTHING -> "no crash or time-out on " + inputs;
                case CHECKER_ONLY -> context.agreement() + inputs;
                case ANSWERS ->
                    context.agreement()
                            + inputs
                            + (unanswered == 0 ? "" : ", except " + unanswered + " that it could not answer");
            };
        }
    }
}
