package prejudge.verify.checks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.CaseRunner;
import prejudge.inputs.Answer;
import prejudge.inputs.Generator;
import prejudge.inputs.Jury;
import prejudge.inputs.NewInput;
import prejudge.inputs.Wait;
import prejudge.io.Countdown;
import prejudge.io.UserInputException;
import prejudge.io.Words;
import prejudge.problem.Origin;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Program;
import prejudge.run.process.Execution;
import prejudge.run.process.Runner;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Outcome;
import prejudge.verify.Run;

/**
 * Searches for the input that makes the solution work hardest. It takes the rest of the budget.
 *
 * @param maxInputs how many inputs it may try
 * @param minSeconds it is left out if less time is left. Half of this is kept for timing the slowest inputs
 */
public record SlowInputCheck(long maxInputs, double minSeconds) implements Check {
    private static final int RANDOM_INPUTS = 200;

    /** Random inputs get at most one of this many parts of the time and of the inputs. The rest is for edited inputs. */
    private static final int RANDOM_ONE_IN = 5;

    /** Counting slows a program down, so a run that counts gets this many times the limit. */
    private static final int COUNTING_TIME_FACTOR = 3;

    /** A run in a fresh process. {@code work} is 0 if it could not be counted. */
    public record Timed(Run run, long work) {}

    public record Figures(long tried, Timed worst, Timed bestRandom) {}

    @Override
    public String name() {
        return "slow-input";
    }

    @Override
    public Outcome run(Context context) throws IOException, CompileError {
        if (context.problem().style().isInteractive()
                || Math.max(0, context.secondsLeft()) < minSeconds
                || !context.canGenerate(new Countdown(context.secondsLeft()))) {
            return Outcome.of(this).build();
        }
        try (Runner worker =
                context.runners().program().warm(Program.WarmUse.COUNTING).orElse(null)) {
            return new Search(this, context, worker).run();
        } catch (Generator.OutOfTime e) {
            return Outcome.of(this).build();
        }
    }

    /** One run of the check. */
    private static final class Search {
        private final SlowInputCheck check;
        private final Context context;
        private final Generator generator;
        private final Jury jury;
        private final CaseJudge judge;

        /** A warm runner that counts the work. If the solution cannot have one, it is the runner for fresh processes. */
        private final CaseRunner scoring;

        private final boolean counts;
        private final Random random;
        private final Countdown time;
        private long tried;
        private double confirmAboveMs;
        private @Nullable Timed failure;

        Search(SlowInputCheck check, Context context, @Nullable Runner worker) throws IOException, CompileError {
            this.check = check;
            this.context = context;
            time = new Countdown(context.secondsLeft() - check.minSeconds / 2);
            generator = context.inputs().generator(Generator.Aim.SLOW_INPUTS, true, false, context.listener()::noted);
            jury = context.inputs().jury();
            judge = context.runners().judge();
            counts = worker != null;
            double limitMs = context.problem().limits().millis();
            scoring = worker == null ? judge.alone() : judge.warmRunner(worker, COUNTING_TIME_FACTOR * limitMs);
            random = new Random(context.budget().seed());
            confirmAboveMs = limitMs / 2;
        }

        Outcome run() throws IOException {
            noteLimits();
            Generator.Survey survey = generator.survey(context.budget().seed(), context.listener()::noted);
            List<NewInput> starts = generator.isFromConstraints() ? extremeInputs() : survey.extremes();
            generator.stopAt(time);
            NewInput firstInput = randomInput();
            jury.requireValid(firstInput, generator);
            MutationPool.Scored first = score(firstInput);
            if (failure == null && !survey.error().isEmpty()) {
                throw new UserInputException(survey.error());
            }
            MutationPool pool = new MutationPool(first);
            MutationPool randomOnly = new MutationPool(first);
            for (int i = 0; failure == null && i < starts.size(); i++) {
                consider(starts.get(i), pool);
            }
            long randomInputs = Math.min(RANDOM_INPUTS, check.maxInputs / RANDOM_ONE_IN);
            try {
                while (failure == null
                        && tried < randomInputs
                        && time.elapsed() < context.secondsLeft() / RANDOM_ONE_IN) {
                    consider(randomInput(), pool).ifPresent(randomOnly::offer);
                }
                while (failure == null && tried < check.maxInputs && !time.isOver()) {
                    edit(pool);
                }
            } catch (Generator.OutOfTime e) {
                context.listener().noted("the time ended while an input was being generated");
            }
            return conclude(pool, counts ? randomOnly.busiest() : randomOnly.slowest());
        }

        private void noteLimits() {
            if (!counts) {
                context.listener().noted(judge.whyNotWarm() + "; the search uses only the measured times");
            }
            if (!generator.canMutate()) {
                context.listener()
                        .noted(
                                "the generator is a plain program, so its seeds are tried, but its inputs cannot be mutated");
            }
        }

        /** If an earlier check has timed the extreme inputs, only the slowest is needed. */
        private List<NewInput> extremeInputs() throws IOException {
            Optional<Run> slowest = context.earlier().slowestPassed(Origin::isLarge);
            boolean hasRun = !context.earlier().outcomes().isEmpty();
            if (slowest.isEmpty() && hasRun) {
                return List.of();
            }
            List<NewInput> inputs = new ArrayList<>();
            for (TestCase test : slowest.isPresent()
                    ? List.of(slowest.get().test())
                    : context.inputs().extremes(Countdown.ENDLESS).require().cases()) {
                inputs.add(NewInput.read(test));
            }
            return inputs;
        }

        private NewInput randomInput() throws IOException {
            return generator.random(Generator.seedOf(context.budget().seed(), tried));
        }

        private void edit(MutationPool pool) throws IOException {
            Optional<NewInput> next = !generator.canMutate() || random.nextInt(20) == 0
                    ? Optional.of(randomInput())
                    : generator.mutate(pool.pick(random), pool.pick(random), random);
            if (next.isPresent()) {
                consider(next.get(), pool);
            }
        }

        /** Only an input that fails or would be the best is given to the validator, which may be slow. Empty if it is invalid. */
        private Optional<MutationPool.Scored> consider(NewInput input, MutationPool pool) throws IOException {
            MutationPool.Scored scored = score(input);
            if ((failure != null || pool.wouldBeBest(scored))
                    && !jury.validate(input).isValid()) {
                failure = null;
                return Optional.empty();
            }
            pool.offer(scored);
            return Optional.of(scored);
        }

        /** The counts and the time of the counting run only guide the search. They are never reported as a time. */
        private MutationPool.Scored score(NewInput input) throws IOException {
            context.listener().counted(++tried, "inputs tried");
            Run run = judge(input, scoring);
            Execution counted = counts ? scoring.last() : null;
            long[] work = counted == null ? new long[0] : counted.counts();
            double timeMs = counted == null ? run.result().timeMs() : counted.timeMs();
            MutationPool.Scored scored =
                    new MutationPool.Scored(input, work, Arrays.stream(work).sum(), timeMs);
            if (run.result().warm() && run.isClean() && timeMs > confirmAboveMs) {
                confirmAboveMs = timeMs * 1.2;
                run = judge(input, judge.alone());
            }
            failure = run.isClean() ? null : lasting(run, scored);
            return scored;
        }

        /** After an exception in another thread, only the answer tells whether the run has failed. */
        private Run judge(NewInput input, CaseRunner runner) throws IOException {
            TestCase test = jury.caseOf(input);
            CaseResult result = judge.judge(test, runner);
            if (!result.needsAnswer()
                    || input.answer() != null
                    || jury.reference().isEmpty()) {
                return new Run(test, result, List.of(), input);
            }
            Answer answer = jury.answer(input, Wait.USUAL);
            if (answer.hasFailed()) {
                throw new UserInputException(answer.reason());
            }
            return judge(input.with(answer), runner);
        }

        private Timed lasting(Run run, MutationPool.Scored scored) throws IOException {
            return new Timed(
                    new Run(jury.lastingCopy(run.test()), run.result(), List.of(), run.generated()), scored.work());
        }

        private Timed time(MutationPool.Scored scored) throws IOException {
            return lasting(judge(scored.generated(), judge.alone()), scored);
        }

        /** A failure comes first. Otherwise the counts are trusted, unless the clock's choice is slower by more than noise. */
        private Timed slowerOf(MutationPool.Scored busiest, MutationPool.Scored slowest) throws IOException {
            Timed byWork = time(busiest);
            if (busiest == slowest || !byWork.run().isClean()) {
                return byWork;
            }
            Timed byClock = time(slowest);
            double workMs = byWork.run().result().timeMs();
            boolean isSlower = byClock.run().result().timeMs() > (counts ? workMs * 1.3 + 60 : workMs);
            return isSlower || !byClock.run().isClean() ? byClock : byWork;
        }

        private Outcome conclude(MutationPool pool, MutationPool.Scored bestRandom) throws IOException {
            Timed worst = failure != null ? failure : slowerOf(pool.busiest(), pool.slowest());
            Timed randomTimed = worst.run().generated() == bestRandom.generated() ? worst : time(bestRandom);
            if (worst.run().isClean() && !randomTimed.run().isClean()) {
                worst = randomTimed;
            }
            return Outcome.of(check)
                    .add(worst.run())
                    .cover(new Outcome.Coverage(tried, 0, false, false))
                    .details(new Figures(tried, worst, randomTimed))
                    .build("searched for a slow input in " + Words.count(tried, "run"));
        }
    }
}
