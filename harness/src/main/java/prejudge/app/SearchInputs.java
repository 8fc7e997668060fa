package prejudge.app;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.grade.Verdict;
import prejudge.inputs.Inputs;
import prejudge.inputs.Jury;
import prejudge.inputs.NamedCases;
import prejudge.inputs.Wait;
import prejudge.inputs.store.CaseStore;
import prejudge.inputs.store.SavedCase;
import prejudge.io.UserInputException;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.Sources;
import prejudge.problem.load.Workspace;
import prejudge.run.lang.CompileError;
import prejudge.verify.Allowance;
import prejudge.verify.Budget;
import prejudge.verify.Destination;
import prejudge.verify.Engine;
import prejudge.verify.Failure;
import prejudge.verify.Message;
import prejudge.verify.Rounds;
import prejudge.verify.Run;
import prejudge.verify.Verification;
import prejudge.verify.checks.RandomInputsCheck;
import prejudge.verify.checks.SlowInputCheck;

/** {@code judge stress} and {@code judge hunt}, with the options that they share. A null value means the default. */
public record SearchInputs(
        Selection selection,
        @Nullable Path generator,
        @Nullable Double seconds,
        long seed,
        @Nullable Path save) {
    private static final double DEFAULT_SECONDS = 20;

    /** An input that takes this share of the limit is worth keeping among the cases. */
    private static final double NEAR_MISS = 0.5;

    /** {@code worst} has the final verdict on the slowest input, which is RAN if it passed and no answer is known. */
    public record Hunted(Verification verification, SlowInputCheck.Figures figures, Run worst, SavedCase saved) {}

    public SearchInputs {
        if (seconds != null && !(seconds > 0)) {
            throw new UserInputException("--seconds: give a number above 0");
        }
        CaseStore.requireFolder(save);
    }

    /**
     * @param rounds if it is given, there is no default limit on the time
     * @param caseName a glob of stored cases or extreme inputs, or the path of an input; null for random inputs
     */
    public Concluded<Verification> stress(
            @Nullable Long rounds,
            @Nullable String caseName,
            @Nullable String where,
            boolean sanitize,
            Progress progress)
            throws IOException, CompileError {
        if (rounds != null && rounds < 1) {
            throw new UserInputException("--rounds: give a number above 0");
        }
        double time = requireNonNullElse(seconds, rounds == null ? DEFAULT_SECONDS : Double.POSITIVE_INFINITY);
        Budget budget = new Budget(time, seed, Wait.SHORT, Budget.Shrinking.FULL);
        try (Opener opener = new Opener(selection)) {
            Opened opened = open(opener, progress);
            Destination destination = new Destination(opened.store(save), Origin.STRESS, true);
            try (Inputs inputs = opened.inputs(budget, generator);
                    Engine engine =
                            new Engine(inputs, opened.problem(), opened.solution(), budget, destination, progress)) {
                if (sanitize) {
                    engine.runners().requireSanitizer();
                }
                if (caseName != null) {
                    return conclude(engine.runUntilError(
                            CheckLists.stressOn(namedCases(opened.problem(), inputs, caseName, progress), sanitize)));
                }
                inputs.where(where).requireGenerator();
                return conclude(engine.runUntilError(CheckLists.stress(
                        new Rounds(Allowance.of(time), 0, requireNonNullElse(rounds, Long.MAX_VALUE)), sanitize)));
            }
        }
    }

    private List<TestCase> namedCases(Problem problem, Inputs inputs, String caseName, Progress progress)
            throws IOException {
        if (problem.constraints() == null) {
            throw new UserInputException(
                    problem.location(),
                    "has no constraints in problem.yaml, so --case cannot tell which smaller inputs are valid; add them");
        }
        inputs.jury().requireUsable();
        return NamedCases.of(inputs, caseName, selection.folder(), progress::noted);
    }

    /** A sanitizer's finding fails the test even if the verdict is a pass. Stored cases do not make random outputs checked. */
    private static Concluded<Verification> conclude(Verification all) {
        Verdict verdict = all.verdict();
        if (verdict == Verdict.AC
                && all.details(RandomInputsCheck.Figures.class)
                        .filter(figures -> figures.checked() == RandomInputsCheck.Checked.NOTHING)
                        .isPresent()) {
            verdict = Verdict.RAN;
        }
        boolean hasFinding = all.failures().stream().anyMatch(failure -> failure.doubt() == null);
        return new Concluded<>(
                all, hasFinding ? new Conclusion(verdict, Conclusion.Exit.FAILED) : Conclusion.of(verdict));
    }

    public Concluded<Hunted> hunt(Progress progress) throws IOException, CompileError {
        Budget budget =
                new Budget(requireNonNullElse(seconds, DEFAULT_SECONDS), seed, Wait.USUAL, Budget.Shrinking.NONE);
        try (Opener opener = new Opener(selection)) {
            Opened opened = open(opener, progress);
            Problem problem = opened.problem();
            if (problem.style().isInteractive()) {
                throw new UserInputException(
                        problem.location(),
                        "is interactive, which hunt does not support; judge stress also finds a TLE");
            }
            Destination destination = new Destination(opened.store(save), Origin.HUNT, false);
            try (Inputs inputs = opened.inputs(budget, generator)) {
                inputs.requireGenerator();
                inputs.jury().requireUsable();
                try (Engine engine = new Engine(inputs, problem, opened.solution(), budget, destination, progress)) {
                    Hunted hunted = keepWorst(
                            engine.runUntilError(CheckLists.hunt(Long.MAX_VALUE)), destination, inputs.jury());
                    Verdict verdict = hunted.verification().unconfirmed().isPresent()
                            ? Verdict.RAN
                            : hunted.worst().verdict();
                    return new Concluded<>(
                            hunted,
                            Conclusion.of(verdict).requiring(hunted.saved().file() != null));
                }
            }
        }
    }

    /** The engine has saved a failure already. An input that passes goes among the cases only if it is slow and has an answer. */
    static Hunted keepWorst(Verification all, Destination destination, Jury jury) {
        if (all.verdict() == Verdict.JE) {
            throw new UserInputException(all.messages(Message.Kind.ERROR).get(0));
        }
        SlowInputCheck.Figures figures = all.details(SlowInputCheck.Figures.class)
                .orElseThrow(
                        () -> new UserInputException("there was no time to generate an input; give more --seconds"));
        if (!all.failures().isEmpty()) {
            Failure failure = all.failures().get(0);
            return new Hunted(all, figures, failure.run(), failure.saved());
        }
        Run worst = all.runs().get(all.runs().size() - 1);
        boolean isSlow = figures.worst().run().result().timeMs()
                >= NEAR_MISS * all.problem().limits().millis();
        boolean mayBeInvalid = worst.origin().isFromConstraints()
                && !jury.validators().unchecked().isEmpty();
        return new Hunted(
                all,
                figures,
                worst,
                destination.save(worst, jury, isSlow && worst.test().answer() != null && !mayBeInvalid));
    }

    /** If there is a generator, the solution needs no problem. What is found is then saved in the solution's folder. */
    private Opened open(Opener opener, Progress progress) throws IOException {
        Opened opened = opener.open(Set.of(Opener.Need.CASES, Opener.Need.INTERACTOR, Opener.Need.TIME_LIMIT));
        Path solution = opened.solution().path();
        if (opened.hasNoProblem()
                && generator == null
                && Sources.generators(solution, opened.problem()).isEmpty()) {
            throw Workspace.noProblemFor(solution);
        }
        progress.started(opened.problem(), solution);
        return opened;
    }
}
