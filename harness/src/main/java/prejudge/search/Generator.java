package prejudge.search;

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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.child.DrawnRandom;
import prejudge.literal.LiteralException;
import prejudge.literal.Literals;
import prejudge.literal.Signature;
import prejudge.problem.Problem;
import prejudge.problem.Refusal;
import prejudge.problem.SafeFiles;
import prejudge.problem.TextFiles;
import prejudge.program.Budget;
import prejudge.program.Execution;
import prejudge.program.Helper;
import prejudge.program.Job;
import prejudge.program.Session;
import prejudge.program.Source;

/** A contestant's generator: a Java method that takes a {@code Random}, or a plain program that takes a seed. */
final class Generator implements Closeable {
    static final String USUAL_METHOD = "generate";

    private static final String ROLE = "generator";
    private static final int MAX_INPUT_BYTES = 128 << 20;
    private static final double REPLAY_SECONDS = 3;

    private final Helper helper;
    private final boolean drawn;
    private final Problem problem;

    private Generator(Helper helper, boolean drawn, Problem problem) {
        this.helper = helper;
        this.drawn = drawn;
        this.problem = problem;
    }

    /** The problem's own: {@code generators/Gen.java}, or the only program in that folder. */
    static Path of(Problem problem) throws IOException {
        List<Path> programs = SafeFiles.list(problem.folder().resolve("generators")).stream()
                .filter(path ->
                        Stream.of("java", "py", "cpp", "cc", "c").anyMatch(type -> SafeFiles.hasExtension(path, type)))
                .toList();
        return programs.stream()
                .filter(path -> programs.size() == 1 || SafeFiles.stem(path).equalsIgnoreCase("gen"))
                .findFirst()
                .orElseThrow(() ->
                        new Refusal(problem.origin(), "has no generators/Gen.java; add it, or give --generator FILE"));
    }

    /** Uses the first of {@code methods} that the file has; in place of {@code generate}, its {@code main} will do. */
    static Generator open(Session session, Problem problem, Path path, List<String> methods) throws IOException {
        if (!Files.exists(path)) {
            throw new Refusal(path, "no such generator; check the path");
        }
        if (!SafeFiles.hasExtension(path, "java")) {
            return new Generator(Helper.of(session, ROLE, path), false, problem);
        }
        List<Source> sources = new ArrayList<>(List.of(Source.read(path)));
        for (Path validator : problem.inputValidators()) {
            // A generator that must keep a promise, such as a unique solution, may call on the validator for it.
            if (SafeFiles.hasExtension(validator, "java")
                    && sources.get(0).text().contains(SafeFiles.stem(validator))) {
                sources.add(Source.read(validator));
            }
        }
        Helper.Java java = new Helper.Java(session, ROLE, path, sources);
        if (java.isUnfilled()) {
            throw new Refusal(
                    path,
                    "is a template that is " + Helper.UNFILLED + "; make it draw an input, or give --generator FILE");
        }
        for (String method : methods) {
            Optional<Helper> found = java.startAsGenerator(method);
            if (found.isPresent()) {
                return new Generator(found.get(), true, problem);
            }
        }
        if (!methods.contains(USUAL_METHOD) || !java.hasMain()) {
            throw new Refusal(
                    path,
                    "has no generator; add: public static void " + methods.get(methods.size() - 1)
                            + "(java.util.Random random, java.io.PrintStream out)");
        }
        return new Generator(java.start(null), false, problem);
    }

    /** Whether its draws are recorded, and so can be shrunk and mutated. */
    boolean isDrawn() {
        return drawn;
    }

    Sample fromSeed(long seed, DrawnRandom.Bias bias) throws IOException {
        Budget budget = Budget.ofHelper(problem.limits().helperSeconds());
        Job job = drawn
                ? job(seed, bias, new long[0], 0, budget)
                : Job.ofProgram(null, List.of(Long.toString(seed)), budget);
        return sampleOf(helper.run(job));
    }

    /**
     * Replays edited draws, then gives {@code zeros} zeros, then draws from the seed. Null when the generator cannot
     * cope with them: no real {@code Random} need ever have given it such draws.
     */
    @Nullable
    Sample replay(long[] draws, int zeros, long seed) throws IOException {
        Execution run =
                helper.attempt(job(seed, DrawnRandom.Bias.UNIFORM, draws, zeros, Budget.ofHelper(REPLAY_SECONDS)));
        return run.succeeded() ? sampleOf(run) : null;
    }

    private static Job job(long seed, DrawnRandom.Bias bias, long[] draws, int zeros, Budget budget) {
        return new Job(null, List.of(seed, bias.ordinal(), draws, zeros), Map.of(), budget);
    }

    private Sample sampleOf(Execution run) throws IOException {
        if (drawn && run.value() == null) {
            throw helper.complaint("called System.exit; let it return");
        }
        Object[] parts =
                drawn ? (Object[]) requireNonNull(run.value()) : new Object[] {new long[0], new long[0], null, null};
        String input = parts[2] == null ? TextFiles.read(run.stdout(), MAX_INPUT_BYTES) : printReturned(parts[2]);
        Signature method = problem.rules().method();
        if (method != null) {
            try {
                method.parseArguments(input);
            } catch (LiteralException e) {
                throw helper.complaint("made no arguments for " + method + ": at " + e.placeIn(input) + " of its text, "
                        + e.getMessage());
            }
        }
        return new Sample(input, (String) parts[3], (long[]) parts[0], (long[]) parts[1]);
    }

    private String printReturned(Object returned) {
        Signature method = problem.rules().method();
        if (method == null) {
            return returned instanceof String text ? text : refuseReturned();
        }
        boolean isTheOnlyOne = method.parameters().size() == 1 && returned.getClass() != Object[].class;
        return Literals.printLines(
                !isTheOnlyOne && returned instanceof Object[] all ? Arrays.asList(all) : List.of(returned));
    }

    private String refuseReturned() {
        throw helper.complaint(
                "returns arguments, but the problem reads stdin; print the input to its PrintStream, or give --method");
    }

    Refusal complaint(String what) {
        return helper.complaint(what);
    }

    @Override
    public void close() {
        helper.close();
    }
}
