package prejudge.search;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import prejudge.check.OutputCheck;
import prejudge.child.DrawnRandom;
import prejudge.judge.Background;
import prejudge.judge.CaseResult;
import prejudge.judge.Deadline;
import prejudge.judge.Judge;
import prejudge.judge.Lane;
import prejudge.judge.Submission;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;
import prejudge.problem.Refusal;
import prejudge.problem.TestCase;
import prejudge.problem.TextFiles;
import prejudge.program.CompileError;
import prejudge.program.JavaProgram;
import prejudge.program.Session;
import prejudge.program.WarmRunner;

/** Judges generated cases until one fails, then shrinks it, confirms it in a fresh JVM and saves it. */
public final class Stress {
    private static final double SHRINK_SECONDS = 30;
    private static final int SHOWN_CHARS = 1 << 20;

    private final Search search;
    private final Problem problem;
    private final Generator generator;
    private final Workbench bench;
    private final Lane fresh;
    private final @Nullable Lane warm;

    /**
     * How a stress test came out.
     *
     * @param checked whether outputs were checked, and not only watched for crashes and time-outs
     */
    public record Result(
            long rounds,
            double seconds,
            long seed,
            boolean checked,
            @Nullable Failure failure) {}

    /** A failing case, as a fresh JVM judged it. */
    public record Failure(
            CaseResult result, String input, @Nullable String expected, int originalLength, Path saved) {}

    private Stress(Search search, Generator generator, Workbench bench, Lane fresh, @Nullable Lane warm) {
        this.search = search;
        this.problem = search.problem();
        this.generator = generator;
        this.bench = bench;
        this.fresh = fresh;
        this.warm = warm;
    }

    public static Result run(Session session, Search search, long maxRounds) throws IOException, CompileError {
        Problem problem = search.problem();
        JavaProgram program =
                Submission.compile(session, problem, search.sources()).program();
        WarmRunner worker = program.warm(JavaProgram.Duty.LASTING).orElse(null);
        try (Generator generator = search.openGenerator(session, Generator.USUAL_METHOD);
                Workbench bench =
                        new Workbench(session, problem, search.sources().get(0));
                OutputCheck check = new OutputCheck(session, problem);
                Lane fresh = new Lane(session, problem, check, program.fresh(), Deadline.ofArena(problem));
                Lane warm = worker == null
                        ? null
                        : new Lane(
                                session,
                                problem,
                                check,
                                worker,
                                Deadline.after(problem.limits().seconds() * 1.1))) {
            if (worker == null) {
                search.progress().noted(Judge.whyFresh(program));
            }
            if (!generator.isDrawn()) {
                search.progress().noted("the generator is a plain program, so a failure cannot be shrunk");
            }
            return new Stress(search, generator, bench, fresh, warm).rounds(maxRounds);
        }
    }

    /** While one round is judged, the next is generated and answered on another thread. */
    private Result rounds(long maxRounds) throws IOException {
        Countdown time = new Countdown(search.seconds());
        Sample sample = generator.fromSeed(search.seedOf(0), biasOf(0));
        search.progress().noted(describeOracle(sample));
        sample = bench.answered(sample, search.referenceSeconds());
        boolean checked = false;
        try (Background background = new Background(1)) {
            for (long round = 1; ; round++) {
                long coming = round;
                Future<Sample> next = round == maxRounds || time.isOver()
                        ? null
                        : background.start(() -> bench.answered(
                                generator.fromSeed(search.seedOf(coming), biasOf(coming)), search.referenceSeconds()));
                TestCase test = lay(sample);
                checked |= test.answer() != null;
                CaseResult result = warm == null ? null : warm.judge(test);
                if (result == null || !result.verdict().isClean() || result.timeMs() > Deadline.clearMs(problem)) {
                    // A fresh run is timed with nothing beside it.
                    background.awaitIdle();
                    result = fresh.judgeOrRefuse(test);
                }
                search.progress().counted(round, "rounds");
                if (result.verdict().isFailure() || next == null) {
                    return new Result(
                            round,
                            time.elapsed(),
                            search.seed(),
                            checked,
                            result.verdict().isFailure() ? reduce(sample, result) : null);
                }
                sample = Background.await(next);
            }
        }
    }

    /** Small inputs come first, since they fail faster. After them, every other round is left as the generator has it. */
    private static DrawnRandom.Bias biasOf(long round) {
        if (round < 40) {
            return round < 15 ? DrawnRandom.Bias.TINY : DrawnRandom.Bias.SMALL;
        }
        return round % 2 == 0 ? DrawnRandom.Bias.UNIFORM : DrawnRandom.Bias.values()[1 + (int) (round / 2 % 3)];
    }

    private String describeOracle(Sample sample) {
        if (sample.answer() != null) {
            return "answers come from the generator";
        }
        return bench.reference()
                .map(path -> "answers come from " + Refusal.show(path))
                .orElse(
                        problem.checking().checker() != null
                                ? "there is no reference, so the checker is given an empty answer file"
                                : "there is no reference (other than the solution, or a template) and no checker, so only crashes and time-outs can be found");
    }

    private TestCase lay(Sample sample) throws IOException {
        TestCase test = bench.layWithAnswer(sample, search.referenceSeconds());
        return test.answer() == null && problem.checking().checker() != null ? bench.withAnswer("") : test;
    }

    private Failure reduce(Sample first, CaseResult firstResult) throws IOException {
        Optional<String> objection = bench.objection(first);
        if (objection.isPresent()) {
            throw generator.complaint("made an invalid input, so nothing is saved; mend it. " + objection.get());
        }
        Countdown time =
                new Countdown(Math.max(SHRINK_SECONDS, 15 * problem.limits().seconds()));
        List<Sample> steps = new Shrinker(generator, sample -> failsAlike(sample, firstResult), time, search.progress())
                .shrink(first);
        if (time.isOver()) {
            search.progress().noted("shrinking ran out of time, so a smaller input may exist");
        }
        // The smallest step that a fresh JVM confirms stands.
        for (int back = 1; back < steps.size(); back *= 2) {
            Sample sample = steps.get(steps.size() - back);
            TestCase test = lay(sample);
            CaseResult result = fresh.judgeOrRefuse(test);
            if (result.verdict() == firstResult.verdict()) {
                return keep(test, result, first);
            }
        }
        return keep(lay(first), firstResult, first);
    }

    private boolean failsAlike(Sample sample, CaseResult first) throws IOException {
        TestCase test;
        try {
            test = first.verdict() == Verdict.WA ? lay(sample) : bench.lay(sample);
        } catch (Refusal e) {
            // The reference cannot answer this candidate, so it shows nothing.
            return false;
        }
        CaseResult result = warm == null ? null : warm.judge(test);
        if (result == null || result.verdict() == Verdict.JE) {
            result = fresh.judge(test);
        }
        return result.verdict() == first.verdict() && bench.objection(sample).isEmpty();
    }

    private Failure keep(TestCase test, CaseResult result, Sample first) throws IOException {
        Path answer = test.answer();
        return new Failure(
                result,
                TextFiles.head(test.input(), SHOWN_CHARS),
                answer == null ? null : TextFiles.head(answer, SHOWN_CHARS),
                first.input().length(),
                bench.save(test, search.save(), "stress"));
    }
}
