package prejudge.inputs;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.Constraints;
import prejudge.constraints.edit.FlatInput;
import prejudge.constraints.generate.Attempt;
import prejudge.constraints.generate.Extreme;
import prejudge.constraints.generate.Generated;
import prejudge.constraints.generate.InputGenerator;
import prejudge.constraints.generate.Scale;
import prejudge.constraints.input.Input;
import prejudge.constraints.input.Violation;
import prejudge.constraints.plan.Stuck;
import prejudge.io.Countdown;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;

/** Generates inputs from a problem's constraints, in the judge's own JVM. */
final class ConstraintsGenerator implements Generator {
    private static final int ATTEMPTS = 400;

    /** After this many attempts in a row that gave no new input, an earlier one is given again. */
    private static final int MAX_REPEATS = 3;

    /** The same while the search may still reach every valid input. */
    private static final int MAX_REPEATS_BEFORE_ALL = 20_000;

    private static final int MAX_REMEMBERED = 1_000_000;

    /** An input that was started in time may take this much longer, so that the clock rarely changes what a seed gives. */
    private static final double GRACE_SECONDS = 1;

    private final Problem problem;
    private final Constraints constraints;
    private final InputGenerator generator;

    /** Null if each round is made as a whole input. */
    private final @Nullable TestPacker packer;

    /** It makes the small inputs, which have one test if they are packed. */
    private final InputGenerator small;

    private final RareInputs rare;
    private final Schedule schedule;
    private final Validators validators;
    private final boolean makesFullSize;
    private final Set<Long> given = new HashSet<>();
    private String firstInput = "";
    private List<Input> lastTests = List.of();
    private volatile Countdown end = Countdown.ENDLESS;

    /** If the search {@code isTimed}, large inputs get only a share of its time. */
    ConstraintsGenerator(
            Problem problem,
            Constraints constraints,
            Validators validators,
            boolean isTimed,
            boolean makesFullSize,
            boolean packs)
            throws IOException {
        this.problem = problem;
        this.validators = validators;
        this.makesFullSize = makesFullSize;
        this.constraints = constraints;
        Optional<String> violation = ExtremeMaker.storedCaseViolation(problem);
        if (violation.isPresent()) {
            throw new UserInputException(violation.get());
        }
        try {
            generator = constraints.generator().until(() -> end.isOver());
            packer = packs ? TestPacker.of(constraints, problem.checking().lacksChecker()) : null;
            small = packer == null ? generator : packer.oneTest().generator().until(() -> end.isOver());
        } catch (Stuck e) {
            throw new UserInputException(e.reason());
        }
        schedule = new Schedule(small, generator, isTimed);
        rare = new RareInputs(small);
        if (!makesFullSize) {
            schedule.leaveOutExtremes();
        }
    }

    @Override
    public void stopAt(Countdown time) {
        end = new Countdown(time.secondsLeft() + GRACE_SECONDS);
    }

    @Override
    public Survey survey(long seed, Consumer<String> notes) throws OutOfTime {
        if (makesFullSize) {
            Attempt largest = requireNotRefused(generator.extreme(Extreme.MAX_HIGH, 0));
            if (largest.failure() == Stuck.Kind.TOO_LARGE) {
                notes.accept("the largest inputs are not run: " + largest.reason());
                schedule.leaveOutExtremes();
            }
        }
        return new Survey(List.of(), "");
    }

    @Override
    public boolean isFromConstraints() {
        return true;
    }

    private Attempt requireNotRefused(Attempt attempt) throws OutOfTime {
        if (attempt.input() == null && end.isOver()) {
            throw new OutOfTime();
        }
        if (attempt.refused()) {
            throw new UserInputException(attempt.reason());
        }
        return attempt;
    }

    /** No input is given twice while new ones are easy to find. */
    @Override
    public Optional<NewInput> forRound(long round, long seed) throws IOException {
        SplittableRandom seeds = new SplittableRandom(seed);
        Optional<Generated> first = firstOf(round, seeds);
        if (first.isEmpty()) {
            return Optional.empty();
        }
        schedule.given();
        lastTests = List.of(first.get().value());
        if (packer == null || schedule.isWholeInput()) {
            return Optional.of(NewInput.of(first.get().text()));
        }
        lastTests = packer.pack(
                round, first.get(), () -> schedule.another(seeds).input(), this::isNewTest, this::isAccepted);
        return Optional.of(NewInput.of(packer.textOf(lastTests)));
    }

    private boolean isNewTest(Generated test) {
        return given.size() >= MAX_REMEMBERED
                || given.add(NewInput.of(test.text()).fingerprint());
    }

    @Override
    public void answered(String answer) {
        rare.offer(lastTests, packer == null ? List.of(answer) : packer.split(lastTests, answer));
    }

    private Optional<Generated> firstOf(long round, SplittableRandom seeds) throws IOException {
        String reason = "";
        int failures = 0;
        int repeats = 0;
        while (!schedule.hasGivenAll() && failures < ATTEMPTS) {
            Attempt attempt = requireNotRefused(schedule.next(round, failures + repeats, seeds, rare));
            NewInput input =
                    attempt.input() == null ? null : NewInput.of(attempt.input().text());
            reason = attempt.reason();
            boolean isNew = input != null && !given.contains(input.fingerprint());
            if (!isNew && repeats++ < (schedule.mayGiveAll() ? MAX_REPEATS_BEFORE_ALL : MAX_REPEATS)) {
                continue;
            }
            if (repeats > MAX_REPEATS_BEFORE_ALL) {
                schedule.giveUpAll();
            }
            if (input != null && isAccepted(input.input())) {
                remember(input);
                return Optional.ofNullable(attempt.input());
            }
            reason = input == null ? reason : rejected();
            failures++;
        }

        if (failures == ATTEMPTS || given.isEmpty()) {
            throw new UserInputException(reason);
        }
        return Optional.empty();
    }

    @Override
    public void judged(double seconds) {
        schedule.judged(seconds);
    }

    private boolean isAccepted(String text) throws IOException {
        boolean isAccepted = validators.programsAccept(text, problem.options(), end);
        if (!isAccepted && end.isOver()) {
            throw new OutOfTime();
        }
        return isAccepted;
    }

    private void remember(NewInput input) {
        firstInput = given.isEmpty() ? input.input() : firstInput;
        if (given.size() < MAX_REMEMBERED) {
            given.add(input.fingerprint());
        }
    }

    private String rejected() {
        return String.valueOf(error(
                        "gave only inputs that an input validator rejects; state more of its rules as constraints, or write a generator")
                .getMessage());
    }

    /** If no valid input of any size comes out, it tries small ones. */
    @Override
    public NewInput random(long seed) throws IOException {
        SplittableRandom seeds = new SplittableRandom(seed);
        String reason = "";
        for (int failures = 0; failures < ATTEMPTS; failures++) {
            Scale scale = failures == 0 ? Scale.ANY : new Scale(ATTEMPTS / failures, Long.MAX_VALUE);
            Attempt attempt = requireNotRefused(generator.random(scale, seeds.nextLong()));
            Generated input = attempt.input();
            if (input != null && isAccepted(input.text())) {
                return NewInput.of(input.text());
            }
            reason = input == null ? attempt.reason() : rejected();
        }
        throw new UserInputException(reason);
    }

    @Override
    public boolean canMutate() {
        return true;
    }

    @Override
    public Optional<NewInput> mutate(NewInput parent, NewInput other, Random random) {
        FlatInput flat = new FlatInput(generator.plan(), valueOf(parent));
        long[] copied = other == parent ? flat.numbers() : new FlatInput(generator.plan(), valueOf(other)).numbers();
        long[] edited = new Mutator(random).mutate(flat.numbers(), flat.bounds(), copied);
        return generator.repair(flat.with(edited)).map(repaired -> NewInput.of(repaired.text()));
    }

    private Input valueOf(NewInput generated) {
        try {
            return constraints.parse(generated.input()).input();
        } catch (Violation e) {
            throw new IllegalArgumentException("an input from the constraints is valid", e);
        }
    }

    @Override
    public boolean canStayBelow(NewInput input) {
        return schedule.canMakeSmaller() && !input.input().equals(firstInput);
    }

    @Override
    public void stayBelow(NewInput input) {
        schedule.stayBelow(testsOf(input));
    }

    @Override
    public boolean isLarge(NewInput input) {
        return schedule.isLarge(testsOf(input));
    }

    private List<Input> testsOf(NewInput input) {
        Input value = valueOf(input);
        return constraints
                .tests()
                .map(list -> list.split(value).stream()
                        .map(test -> list.join(List.of(test)))
                        .toList())
                .orElse(List.of(value));
    }

    @Override
    public int testsIn(NewInput input) {
        return constraints.tests().map(list -> list.countIn(input.input())).orElse(1);
    }

    @Override
    public boolean givesEveryInput() {
        return packer == null && constraints == problem.constraints();
    }

    @Override
    public boolean hasSeveralTests(NewInput input) {
        Input value = valueOf(input);
        return value.model().scopes().stream()
                .anyMatch(scope -> scope.isTest() && value.partsOf(scope).size() > 1);
    }

    @Override
    public UserInputException error(String what) {
        return new UserInputException(problem.folder().resolve("problem.yaml"), "the constraints " + what);
    }
}
