package prejudge.app;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.grade.Judge;
import prejudge.inputs.Wait;
import prejudge.problem.Origin;
import prejudge.problem.TestCase;
import prejudge.verify.Budget;
import prejudge.verify.Check;
import prejudge.verify.Rounds;
import prejudge.verify.checks.ByHandCheck;
import prejudge.verify.checks.CheckerCheck;
import prejudge.verify.checks.GivenCasesCheck;
import prejudge.verify.checks.LargeInputsCheck;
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

    /** The shares of the seconds of {@code verify}. These checks get them even if the large inputs took all the time. */
    private static final double RANDOM_SHARE = 0.3;

    private static final double SANITIZER_SHARE = 0.15;
    private static final double BY_HAND_SHARE = 0.3;
    private static final int LEAST_ROUNDS = 200;
    private static final double MIN_SLOW_INPUT_SECONDS = 0.5;
    private static final Rounds QUICK_ROUNDS = new Rounds(1, 0, 100);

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
    private static List<Check> shared(Rounds random, Rounds sanitized) {
        return List.of(
                LargeInputsCheck.ALL,
                new OwnOptionsCheck(),
                new CheckerCheck(),
                new RandomInputsCheck(random, false, false),
                new ReferenceAnswersCheck(origin -> !origin.isRandom()),
                new SanitizerCheck(sanitized, origin -> true, false));
    }

    /** {@code questions} is empty unless the user wants to be asked. */
    static List<Check> verify(double seconds, List<Check> questions) {
        List<Check> stored = List.of(StoredCasesCheck.in(Judge.Mode.UNTIL_FAILURE));
        if (seconds == 0) {
            return join(stored, afterPaste());
        }
        return join(
                stored,
                shared(
                        new Rounds(RANDOM_SHARE * seconds, LEAST_ROUNDS, Long.MAX_VALUE),
                        new Rounds(SANITIZER_SHARE * seconds, LEAST_ROUNDS, Long.MAX_VALUE)),
                List.of(
                        new SlowLineCheck(),
                        new ByHandCheck(BY_HAND_SHARE * seconds),
                        new SlowInputCheck(Long.MAX_VALUE, MIN_SLOW_INPUT_SECONDS)),
                questions);
    }

    /** They run when the text has passed the stored cases, and has been printed. */
    static List<Check> afterPaste() {
        return shared(QUICK_ROUNDS, QUICK_ROUNDS);
    }

    static List<Check> build() {
        Rounds rounds = Rounds.exactly(LEAST_ROUNDS);
        return join(
                List.of(StoredCasesCheck.in(Judge.Mode.FRESH)),
                shared(rounds, rounds),
                List.of(new SlowLineCheck(), TimeLimitCheck.quick()));
    }

    static List<Check> stress(Rounds rounds, boolean sanitize) {
        return List.of(
                new RandomInputsCheck(rounds, true, sanitize),
                StoredCasesCheck.in(Judge.Mode.FAST),
                new ReferenceAnswersCheck(origin -> !origin.isRandom()));
    }

    static List<Check> stressOn(List<TestCase> cases, boolean sanitize) {
        return join(
                List.of(new GivenCasesCheck(cases), new ReferenceAnswersCheck(origin -> true)),
                sanitize ? List.of(new SanitizerCheck(Rounds.exactly(0), origin -> true, true)) : List.of());
    }

    static List<Check> hunt(long maxInputs) {
        return List.of(new SlowInputCheck(maxInputs, 0), new ReferenceAnswersCheck(origin -> true));
    }

    /** They run between the stored cases and the measurements. */
    static List<Check> beforeBench(@Nullable String glob) {
        return List.of(
                new LargeInputsCheck(glob),
                new OwnOptionsCheck(),
                new SanitizerCheck(Rounds.exactly(0), Origin::isLarge, false));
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
