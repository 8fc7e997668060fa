package prejudge.search;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import prejudge.check.OutputCheck;
import prejudge.child.DrawnRandom;
import prejudge.judge.CaseResult;
import prejudge.judge.Deadline;
import prejudge.judge.Judge;
import prejudge.judge.Lane;
import prejudge.judge.Submission;
import prejudge.problem.Problem;
import prejudge.problem.Refusal;
import prejudge.problem.TestCase;
import prejudge.program.CompileError;
import prejudge.program.JavaProgram;
import prejudge.program.Session;
import prejudge.program.WarmRunner;

/** Searches a generator's draws for the input that makes a solution work hardest. */
public final class Hunt {
    /** A generator may have this method beside {@code generate}, for inputs too large for the reference. */
    private static final String LARGE_METHOD = "large";

    private static final int RANDOM_INPUTS = 200;

    private final Search search;
    private final Problem problem;
    private final Generator generator;
    private final Workbench bench;
    private final Lane fresh;
    private final @Nullable Lane metered;
    private final Random random;
    private long tried;
    private double confirmAboveMs;
    private @Nullable Timed failure;

    /** An input as a fresh JVM ran it. {@code work} is 0 where it could not be counted. */
    public record Timed(CaseResult result, long work, Sample sample) {}

    /** How a hunt came out. The verdict of {@code worst} is RAN where no answer is known. */
    public record Result(long tried, long seed, Timed worst, Timed bestRandom, Path saved, boolean answered) {}

    private Hunt(Search search, Generator generator, Workbench bench, Lane fresh, @Nullable Lane metered) {
        this.search = search;
        this.problem = search.problem();
        this.generator = generator;
        this.bench = bench;
        this.fresh = fresh;
        this.metered = metered;
        random = new Random(search.seed());
        confirmAboveMs = problem.limits().millis() / 2;
    }

    public static Result run(Session session, Search search) throws IOException, CompileError {
        Problem problem = search.problem();
        JavaProgram program =
                Submission.compile(session, problem, search.sources()).program();
        WarmRunner worker = program.warm(JavaProgram.Duty.METERED).orElse(null);
        try (Generator generator = search.openGenerator(session, LARGE_METHOD, Generator.USUAL_METHOD);
                Workbench bench =
                        new Workbench(session, problem, search.sources().get(0));
                OutputCheck check = new OutputCheck(session, problem);
                Lane fresh = new Lane(session, problem, check, program.fresh(), Deadline.ofArena(problem));
                // Counting slows a program down, so a metered run is given several times the limit.
                Lane metered = worker == null
                        ? null
                        : new Lane(
                                session,
                                problem,
                                check,
                                worker,
                                Deadline.after(3 * problem.limits().seconds()))) {
            if (worker == null) {
                search.progress().noted(Judge.whyFresh(program) + "; only the clock guides the search");
            }
            if (!generator.isDrawn()) {
                search.progress()
                        .noted(
                                "the generator is a plain program, so its seeds are tried, but its inputs cannot be mutated");
            }
            return new Hunt(search, generator, bench, fresh, metered).hunt();
        }
    }

    private Result hunt() throws IOException {
        Countdown time = new Countdown(search.seconds());
        Sample first = randomSample();
        Optional<String> objection = bench.objection(first);
        if (objection.isPresent()) {
            throw generator.complaint("made an invalid input; mend it. " + objection.get());
        }
        Elite elite = new Elite(score(first));
        while (failure == null && tried < RANDOM_INPUTS && time.elapsed() < search.seconds() / 5) {
            consider(randomSample(), elite);
        }
        Elite.Scored bestRandom = metered == null ? elite.slowest() : elite.busiest();
        while (failure == null && !time.isOver()) {
            Sample next = !generator.isDrawn() || random.nextInt(20) == 0
                    ? randomSample()
                    : generator.replay(
                            new Mutator(random).mutate(elite.pick(random), elite.pick(random)), 0, random.nextLong());
            if (next != null) {
                consider(next, elite);
            }
        }
        Timed worst = failure != null ? failure : slowerOf(elite.busiest(), elite.slowest());
        return conclude(worst, worst.sample() == bestRandom.sample() ? worst : time(bestRandom));
    }

    private Sample randomSample() throws IOException {
        return generator.fromSeed(search.seedOf(tried), DrawnRandom.Bias.UNIFORM);
    }

    /** Only a sample that would lead is shown to the validator, which may be slow. */
    private void consider(Sample sample, Elite elite) throws IOException {
        Elite.Scored scored = score(sample);
        if ((failure == null && !elite.wouldLead(scored))
                || bench.objection(sample).isEmpty()) {
            elite.offer(scored);
        } else {
            failure = null;
        }
    }

    private Elite.Scored score(Sample sample) throws IOException {
        search.progress().counted(++tried, "inputs tried");
        Lane lane = metered != null ? metered : fresh;
        CaseResult result = lane.judge(bench.lay(sample));
        Elite.Scored scored = new Elite.Scored(
                sample, lane.counts(), Arrays.stream(lane.counts()).sum(), result.timeMs());
        if (!result.verdict().isClean() || result.timeMs() > confirmAboveMs) {
            Timed timed = metered == null ? new Timed(result, 0, sample) : time(scored);
            failure = timed.result().verdict().isFailure() ? timed : null;
            confirmAboveMs = Math.max(confirmAboveMs, result.timeMs() * 1.2);
        }
        return scored;
    }

    private Timed time(Elite.Scored scored) throws IOException {
        return new Timed(fresh.judgeOrRefuse(bench.lay(scored.sample())), scored.work(), scored.sample());
    }

    /** The counts are trusted, unless the clock's choice is slower by more than noise. */
    private Timed slowerOf(Elite.Scored busiest, Elite.Scored slowest) throws IOException {
        Timed byWork = time(busiest);
        Timed byClock = busiest == slowest ? byWork : time(slowest);
        return byClock.result().timeMs()
                        > byWork.result().timeMs() * (metered == null ? 1 : 1.3) + (metered == null ? 0 : 60)
                ? byClock
                : byWork;
    }

    private Result conclude(Timed worst, Timed bestRandom) throws IOException {
        TestCase test;
        try {
            test = bench.layWithAnswer(worst.sample(), search.referenceSeconds());
        } catch (Refusal e) {
            search.progress().noted(e.getMessage() + ", so the answer to the worst input is not known");
            test = bench.lay(worst.sample());
        }
        boolean toCheck = test.answer() != null && worst.result().verdict().isClean();
        Timed judged = toCheck ? new Timed(fresh.judgeOrRefuse(test), worst.work(), worst.sample()) : worst;
        return new Result(
                tried,
                search.seed(),
                judged,
                bestRandom,
                bench.save(test, search.save(), "hunt"),
                test.answer() != null);
    }
}
