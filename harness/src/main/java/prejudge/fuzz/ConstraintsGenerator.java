package prejudge.fuzz;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import prejudge.cases.NewInput;
import prejudge.check.ExtremeInputs;
import prejudge.check.InputValidators;
import prejudge.child.RecordingRandom;
import prejudge.constraints.Constraints;
import prejudge.constraints.Extreme;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Session;

/** Generates inputs from a problem's constraints, in the judge's own JVM. The first draw of an input is its size class. */
final class ConstraintsGenerator implements Generator {
    private static final int LARGEST = Constraints.SIZE_CLASSES - 1;

    /** A full-size input takes as long as hundreds of small ones, so a stress test makes one in this many. */
    private static final int FULL_SIZE_ONE_IN = 200;

    private static final int ATTEMPTS = 400;

    private final Session session;
    private final Problem problem;
    private final Constraints constraints;
    private final InputValidators validators;
    private final Aim aim;
    private volatile int largestClass = LARGEST;

    /** It limits the values when even the smallest size class is too much for the reference. */
    private volatile long largestDraw = Long.MAX_VALUE;

    ConstraintsGenerator(Session session, Problem problem, InputValidators validators, Aim aim) {
        this.session = session;
        this.problem = problem;
        this.validators = validators;
        this.aim = aim;
        constraints = requireNonNull(problem.constraints());
    }

    /** A stress test does not start with the extreme inputs, because they have no draws to shrink. */
    @Override
    public Survey survey(Search search) throws IOException {
        if (aim == Aim.SLOW_INPUTS) {
            List<NewInput> extremes = new ArrayList<>();
            for (TestCase test :
                    ExtremeInputs.of(session, problem, validators).require().cases()) {
                extremes.add(new NewInput(
                        Files.readString(test.input()), null, new long[] {LARGEST}, new long[] {LARGEST + 1}));
            }
            return new Survey(extremes, extremes.size() == 1 && isConstant(search));
        }
        Optional<String> misfit = ExtremeInputs.misfit(problem);
        if (misfit.isPresent()) {
            throw new UserInputException(misfit.get());
        }
        try {
            // This refuses bounds that are too large now, and not in some later round.
            constraints.generate(Extreme.MAX_HIGH, 0);
        } catch (Constraints.NoInputException e) {
            largestClass = LARGEST - 1;
        }
        return new Survey(List.of(), isConstant(search));
    }

    private boolean isConstant(Search search) throws IOException {
        Set<String> inputs = new HashSet<>();
        for (int i = 1; i <= SURVEY_SEEDS && inputs.size() < 2; i++) {
            inputs.add(fromSeed(search.seedOf(-i), RecordingRandom.Bias.UNIFORM).input());
        }
        return inputs.size() < 2;
    }

    @Override
    public boolean isDrawn() {
        return true;
    }

    /** If no valid input comes out, it tries other seeds, and after some of those also the other size classes. */
    @Override
    public NewInput fromSeed(long seed, RecordingRandom.Bias bias) throws IOException {
        SplittableRandom seeds = new SplittableRandom(seed);
        int wanted = sizeClass(seeds, bias);
        String reason = "";
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            long size = attempt < 3 ? wanted : seeds.nextInt(Math.min(LARGEST, largestClass + 1));
            try {
                NewInput input = generate(new RecordingRandom(
                        seeds.nextLong(), attempt < 10 ? bias : RecordingRandom.Bias.UNIFORM, new long[] {size}, 0, 0));
                input = withSmallDraws(input);
                if (validators.programsAccept(input.input(), problem.options())) {
                    return input;
                }
                reason = error(
                                "gave " + ATTEMPTS
                                        + " inputs in a row that an input validator rejects; state more of its rules as constraints, or write a generator")
                        .getMessage();
            } catch (Constraints.NoInputException e) {
                reason = e.getMessage();
            }
        }
        throw new UserInputException(String.valueOf(reason));
    }

    private NewInput withSmallDraws(NewInput input) throws Constraints.NoInputException {
        long largest = largestDraw;
        if (largest == Long.MAX_VALUE) {
            return input;
        }
        long[] draws =
                Arrays.stream(input.draws()).map(draw -> draw % (largest + 1)).toArray();
        draws[0] = 0;
        return generate(new RecordingRandom(0, RecordingRandom.Bias.TINY, draws, 0, 0));
    }

    private int sizeClass(SplittableRandom seeds, RecordingRandom.Bias bias) {
        int size = switch (bias) {
            case TINY -> 0;
            case SMALL -> seeds.nextInt(2);
            case UNIFORM, EDGES -> seeds.nextInt(FULL_SIZE_ONE_IN / 2) == 0 ? LARGEST : seeds.nextInt(LARGEST);
        };
        return aim == Aim.SLOW_INPUTS ? LARGEST : Math.min(size, largestClass);
    }

    @Override
    public @Nullable NewInput replay(long[] draws, int zeros, long seed) {
        try {
            return generate(new RecordingRandom(seed, RecordingRandom.Bias.UNIFORM, draws, zeros, 0));
        } catch (Constraints.NoInputException e) {
            return null;
        }
    }

    private NewInput generate(RecordingRandom random) throws Constraints.NoInputException {
        String input = constraints.generate(random);
        return new NewInput(input, null, random.values(), random.bounds());
    }

    @Override
    public List<String> unchecked() {
        return validators.unchecked();
    }

    @Override
    public boolean canStayBelow(NewInput input) {
        return largestDraw > 0 && Arrays.stream(input.draws()).anyMatch(draw -> draw > 0);
    }

    @Override
    public void stayBelow(NewInput input) {
        largestClass = (int) Math.max(0, Math.min(largestClass, input.draws()[0] - 1));
        if (!isLarge(input)) {
            largestDraw =
                    Math.min(largestDraw, Arrays.stream(input.draws()).max().orElseThrow()) / 2;
        }
    }

    @Override
    public boolean isLarge(NewInput input) {
        return input.draws()[0] > 0;
    }

    @Override
    public UserInputException givesOneInput() {
        return error("allow only one input, so there is nothing to search; use judge run");
    }

    @Override
    public UserInputException error(String what) {
        return new UserInputException(problem.folder().resolve("problem.yaml"), "the constraints " + what);
    }

    @Override
    public void close() {}
}
