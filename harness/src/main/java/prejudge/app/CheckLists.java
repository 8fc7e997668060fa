package prejudge.app;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.grade.Judge;
import prejudge.inputs.Wait;
import prejudge.problem.Origin;
import prejudge.problem.TestCase;
import prejudge.verify.Allowance;
import prejudge.verify.Budget;
import prejudge.verify.Check;
import prejudge.verify.Rounds;
import prejudge.verify.checks.ByHandCheck;
import prejudge.verify.checks.CheckerCheck;
import prejudge.verify.checks.GivenCasesCheck;
import prejudge.verify.checks.IndependenceCheck;
import prejudge.verify.checks.LargeInputsCheck;
import prejudge.verify.checks.ModulusCheck;
import prejudge.verify.checks.OwnOptionsCheck;
import prejudge.verify.checks.RandomInputsCheck;
import prejudge.verify.checks.ReferenceAnswersCheck;
import prejudge.verify.checks.SanitizerCheck;
import prejudge.verify.checks.SlowInputCheck;
import prejudge.verify.checks.SlowLineCheck;
import prejudge.verify.checks.StoredCasesCheck;
import prejudge.verify.checks.TimeLimitCheck;

/** The checks and the budget of each command. The commands differ in nothing else that decides the advice. */
final class CheckLists {
    private static final long FIXED_SEED = 1;

    /** The checks of the limits may take this long even if the budget is smaller. */
    private static final double BASIC_SECONDS = 5;

    /** Small random inputs are cheap and show most wrong answers, so some of them run before the large inputs. */
    private static final Rounds FIRST_ROUNDS = new Rounds(Allowance.of(1), 200, 300);

    private static final Rounds QUICK_ROUNDS = new Rounds(Allowance.of(0.6), 0, 100);
    private static final Rounds SANITIZED_ROUNDS = new Rounds(Allowance.of(0.6), 0, 300);
    private static final int BUILD_ROUNDS = 200;
    private static final double MIN_SLOW_INPUT_SECONDS = 1.2;

    /** It does not depend on the speed of the machine. */
    static final Budget BUILD_BUDGET =
            new Budget(Double.POSITIVE_INFINITY, FIXED_SEED, Wait.BRIEF, Budget.Shrinking.QUICK);

    static final Budget QUICK_BUDGET = verifyBudget(0, FIXED_SEED);

    private CheckLists() {}

    static Budget verifyBudget(double seconds, long seed) {
        return seconds == 0
                ? new Budget(0, seed, Wait.NONE, Budget.Shrinking.NONE)
                : new Budget(seconds, seed, Wait.BRIEF, Budget.Shrinking.QUICK);
    }

    /** The checks after the stored cases that {@code verify}, {@code paste} and the build share. */
    private static List<Check> shared(
            Check random,
            Allowance alone,
            Allowance large,
            Rounds sanitizedRounds,
            Allowance sanitized,
            Allowance answers) {
        return List.of(
                new CheckerCheck(),
                random,
                new IndependenceCheck(alone),
                LargeInputsCheck.within(large),
                new ModulusCheck(),
                new OwnOptionsCheck(),
                new SanitizerCheck(sanitizedRounds, sanitized, origin -> true, false),
                new ReferenceAnswersCheck(answers, origin -> !origin.isRandom()));
    }

    /** Each check gets a few seconds at least, and leaves the last seconds of the budget to the checks after it. */
    private static List<Check> sharedWithin(double seconds, Check random, Rounds sanitizedRounds) {
        double borrowed = Math.max(0, BASIC_SECONDS - seconds);
        return shared(
                random,
                Allowance.of(0.4),
                Allowance.atLeast(2, -borrowed),
                sanitizedRounds,
                Allowance.atLeast(1.2, -borrowed),
                Allowance.atLeast(0.7, 1 - borrowed));
    }

    /** {@code questions} is empty unless the user wants to be asked. */
    static List<Check> verify(double seconds, List<Check> questions) {
        List<Check> stored = List.of(StoredCasesCheck.in(Judge.Mode.UNTIL_FAILURE));
        if (seconds == 0) {
            return join(stored, afterPaste());
        }
        // In a short budget, more random inputs find more than a search for a slow input.
        Rounds laterRounds = new Rounds(
                Allowance.atLeast(0.2 * seconds, Math.max(0, (seconds - BASIC_SECONDS) / 2)),
                FIRST_ROUNDS.least(),
                Long.MAX_VALUE);
        return join(
                stored,
                sharedWithin(seconds, new RandomInputsCheck(FIRST_ROUNDS, false, false, false), SANITIZED_ROUNDS),
                List.of(
                        new SlowLineCheck(),
                        new ByHandCheck(new Allowance(0.15 * seconds, 0.3 * seconds, 0), !questions.isEmpty()),
                        new RandomInputsCheck(laterRounds, false, false),
                        new SlowInputCheck(Long.MAX_VALUE, MIN_SLOW_INPUT_SECONDS)),
                questions);
    }

    /** They run when the text has passed the stored cases, and has been printed. */
    static List<Check> afterPaste() {
        return sharedWithin(0, new RandomInputsCheck(QUICK_ROUNDS, false, false), QUICK_ROUNDS);
    }

    static List<Check> build() {
        Rounds rounds = Rounds.exactly(BUILD_ROUNDS);
        return join(
                List.of(StoredCasesCheck.in(Judge.Mode.FRESH)),
                shared(
                        new RandomInputsCheck(rounds, false, false),
                        Allowance.ENDLESS,
                        Allowance.ENDLESS,
                        rounds,
                        Allowance.ENDLESS,
                        Allowance.ENDLESS),
                List.of(new SlowLineCheck(), TimeLimitCheck.quick()));
    }

    static List<Check> stress(Rounds rounds, boolean sanitize) {
        return List.of(
                new RandomInputsCheck(rounds, true, sanitize),
                StoredCasesCheck.in(Judge.Mode.FAST),
                new ReferenceAnswersCheck(Allowance.ENDLESS, origin -> !origin.isRandom()));
    }

    static List<Check> stressOn(List<TestCase> cases, boolean sanitize) {
        return join(
                List.of(new GivenCasesCheck(cases), new ReferenceAnswersCheck(Allowance.ENDLESS, origin -> true)),
                sanitize
                        ? List.of(new SanitizerCheck(Rounds.exactly(0), Allowance.ENDLESS, origin -> true, true))
                        : List.of());
    }

    static List<Check> hunt(long maxInputs) {
        return List.of(new SlowInputCheck(maxInputs, 0), new ReferenceAnswersCheck(Allowance.ENDLESS, origin -> true));
    }

    /** They run between the stored cases and the measurements. */
    static List<Check> beforeBench(@Nullable String glob) {
        return List.of(
                new LargeInputsCheck(Allowance.ENDLESS, Judge.Mode.UNTIL_FAILURE, glob),
                new OwnOptionsCheck(),
                new SanitizerCheck(Rounds.exactly(0), Allowance.ENDLESS, Origin::isLarge, false));
    }

    @SafeVarargs
    private static List<Check> join(List<Check>... lists) {
        List<Check> all = new ArrayList<>();
        for (List<Check> list : lists) {
            all.addAll(list);
        }
        return all;
    }
}
