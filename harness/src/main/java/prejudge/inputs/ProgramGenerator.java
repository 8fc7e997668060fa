package prejudge.inputs;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.grade.JuryProgram;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.literal.LiteralException;
import prejudge.literal.Signature;
import prejudge.problem.Problem;
import prejudge.run.child.RecordingRandom;
import prejudge.run.lang.Program;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Session;

/** A contestant's generator: a Java method that takes a {@code Random}, or a plain program that takes a seed. */
public final class ProgramGenerator implements Generator, Closeable {
    public static final String DEFAULT_METHOD = "generate";

    /** A generator may have this method beside {@code generate}, for inputs too large for the reference. */
    private static final String LARGE_METHOD = "large";

    /** After the small inputs, every other round has uniform draws. */
    private static final List<RecordingRandom.Bias> LATER_BIASES =
            List.of(RecordingRandom.Bias.TINY, RecordingRandom.Bias.SMALL, RecordingRandom.Bias.EDGES);

    /** A generator that gives one input for this many seeds is constant. */
    private static final int SURVEY_SEEDS = 50;

    private static final String ROLE = "generator";
    private static final int MAX_INPUT_BYTES = 128 << 20;
    private static final double REPLAY_SECONDS = 3;

    private final JuryProgram jury;
    private final boolean drawn;
    private final Problem problem;

    private ProgramGenerator(JuryProgram jury, boolean drawn, Problem problem) {
        this.jury = jury;
        this.drawn = drawn;
        this.problem = problem;
    }

    /** Uses the first of {@code methods} that the file has. If it has no {@code generate}, its {@code main} is used. */
    public static ProgramGenerator open(Session session, Problem problem, Path path, List<String> methods)
            throws IOException {
        if (!Files.exists(path)) {
            throw new UserInputException(path, "no such generator; check the path");
        }
        SourceCode code = JuryProgram.read(ROLE, path);
        for (Path validator : problem.inputValidators()) {
            // A generator may call the validator, for example to test that its puzzle has only one solution.
            if (Files.isRegularFile(validator) && code.mainText().contains(SafeFiles.stem(validator))) {
                code = code.language().read(validator).map(code::with).orElse(code);
            }
        }
        JuryProgram jury = JuryProgram.compile(
                session, ROLE, code, new Purpose.Generator(problem, methods, methods.contains(DEFAULT_METHOD)));
        return new ProgramGenerator(jury, jury.program().recordsDraws(), problem);
    }

    static List<String> methodsFor(Aim aim) {
        return aim == Aim.SLOW_INPUTS ? List.of(LARGE_METHOD, DEFAULT_METHOD) : List.of(DEFAULT_METHOD);
    }

    Path path() {
        return jury.path();
    }

    boolean isUnfilledTemplate() {
        return jury.program().isUnfilledTemplate();
    }

    public ProgramGenerator requireFilled(Path path) {
        if (isUnfilledTemplate()) {
            throw new UserInputException(
                    path,
                    "is a template that is " + Program.UNFILLED
                            + "; make it generate an input, or add constraints to problem.yaml, or give --generator FILE");
        }
        return this;
    }

    @Override
    public boolean canMutate() {
        return drawn;
    }

    @Override
    public Optional<NewInput> mutate(NewInput parent, NewInput other, Random random) throws IOException {
        return Optional.ofNullable(replay(
                new Mutator(random).mutate(parent.draws(), parent.bounds(), other.draws()), 0, random.nextLong()));
    }

    @Override
    public Optional<NewInput> forRound(long round, long seed) throws IOException {
        return Optional.of(fromSeed(seed, biasOf(round)));
    }

    private static RecordingRandom.Bias biasOf(long round) {
        if (round < 15) {
            return RecordingRandom.Bias.TINY;
        }
        if (round < 40) {
            return RecordingRandom.Bias.SMALL;
        }
        return round % 2 == 0 ? RecordingRandom.Bias.UNIFORM : LATER_BIASES.get((int) (round / 2 % 3));
    }

    @Override
    public NewInput random(long seed) throws IOException {
        return fromSeed(seed, RecordingRandom.Bias.UNIFORM);
    }

    private NewInput fromSeed(long seed, RecordingRandom.Bias bias) throws IOException {
        KillLimits limits = KillLimits.ofWallTime(problem.limits().jurySeconds());
        Job job = drawn
                ? job(seed, bias, new long[0], 0, 0, limits)
                : Job.ofProgram(null, List.of(Long.toString(seed)), limits);
        Execution run = jury.runner().run(job);
        String argument = drawn ? "" : "\nits argument was " + seed;
        if (!run.isClean()) {
            throw new UserInputException(jury.failure(run) + argument);
        }
        return inputOf(run);
    }

    /**
     * Replays edited draws, then gives {@code zeros} zeros, then draws from the seed. Returns null if the generator fails.
     * That is not an error, because a real {@code Random} might never give such draws.
     */
    @Nullable
    NewInput replay(long[] draws, int zeros, long seed) throws IOException {
        return replay(draws, zeros, 0, seed);
    }

    private @Nullable NewInput replay(long[] draws, int fixed, long fixedValue, long seed) throws IOException {
        Execution run = jury.runner()
                .run(job(
                        seed,
                        RecordingRandom.Bias.UNIFORM,
                        draws,
                        fixed,
                        fixedValue,
                        KillLimits.ofWallTime(REPLAY_SECONDS)));
        return run.isClean() ? inputOf(run) : null;
    }

    /** Refuses a generator that only gives an empty input. */
    @Override
    public Survey survey(long seed, Consumer<String> notes) throws IOException {
        NewInput first = random(Generator.seedOf(seed, -1));
        if (!random(Generator.seedOf(seed, -1)).input().equals(first.input())) {
            notes.accept("the generator ignores its seed, so --seed does not repeat this search; " + seedAdvice());
        }
        NewInput second = first;
        for (int i = 2; i <= SURVEY_SEEDS && second.input().equals(first.input()); i++) {
            second = random(Generator.seedOf(seed, -i));
        }
        List<NewInput> extremes = extremes(Math.max(first.draws().length, second.draws().length));
        boolean isConstant = Stream.concat(Stream.of(second), extremes.stream())
                .allMatch(generated -> generated.input().equals(first.input()));
        if (!isConstant) {
            return new Survey(extremes, "");
        }
        if (first.input().isBlank()) {
            throw error(
                    "gives an empty input; print the input to its PrintStream or to stdout, and flush any writer of your own");
        }
        return new Survey(
                List.of(),
                jury.describe("gives the same input every time, so only 1 distinct input was tried; " + seedAdvice()));
    }

    @Override
    public boolean isFromConstraints() {
        return false;
    }

    /** The inputs with every draw at its minimum and at its maximum. {@code usualDraws} is how many a random input has. */
    List<NewInput> extremes(int usualDraws) throws IOException {
        // A loop that retries until it draws a new value never ends on equal draws, so their number is limited.
        int maxDraws = 1000 + 100 * usualDraws;
        List<NewInput> extremes = new ArrayList<>();
        for (long value : drawn ? List.of(0L, Long.MAX_VALUE) : List.<Long>of()) {
            NewInput extreme = replay(new long[0], maxDraws, value, 0);
            if (extreme != null
                    && extreme.draws().length <= maxDraws
                    && !extreme.input().isBlank()) {
                extremes.add(extreme);
            }
        }
        return extremes;
    }

    private String seedAdvice() {
        return drawn ? "use its Random parameter for all random values" : "use its first argument as the seed";
    }

    private static Job job(
            long seed, RecordingRandom.Bias bias, long[] draws, int fixed, long fixedValue, KillLimits limits) {
        return new Job(null, List.of(seed, bias.ordinal(), draws, fixed, fixedValue), Map.of(), limits);
    }

    private NewInput inputOf(Execution run) throws IOException {
        if (drawn && run.value() == null) {
            throw jury.error("called System.exit; return from the method instead");
        }
        Object[] parts =
                drawn ? (Object[]) requireNonNull(run.value()) : new Object[] {new long[0], new long[0], null, null};
        Object returned = parts[2];
        String input = returned == null ? TextFiles.read(run.stdout(), MAX_INPUT_BYTES) : textOf(returned);
        problem.style().method().ifPresent(method -> requireArguments(method, input));
        return new NewInput(input, (String) parts[3], false, (long[]) parts[0], (long[]) parts[1], this);
    }

    private String textOf(Object returned) {
        Optional<Signature> method = problem.style().method();
        if (method.isPresent()) {
            return asArguments(method.get(), returned);
        }
        if (returned instanceof String text) {
            return text;
        }
        throw error(
                "returns arguments, but the problem reads stdin; print the input to its PrintStream, or give --method");
    }

    private static String asArguments(Signature method, Object returned) {
        boolean isTheOnlyOne = method.parameters().size() == 1 && returned.getClass() != Object[].class;
        return method.notation()
                .printLines(!isTheOnlyOne && returned instanceof Object[] all ? Arrays.asList(all) : List.of(returned));
    }

    private void requireArguments(Signature method, String input) {
        try {
            method.parseArguments(input);
        } catch (LiteralException e) {
            throw error("did not give the arguments of " + method + ": at " + e.placeIn(input) + " of its output, "
                    + e.getMessage());
        }
    }

    @Override
    public UserInputException error(String what) {
        return jury.error(what);
    }

    @Override
    public void close() throws IOException {
        jury.close();
    }
}
