package prejudge.inputs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.generate.Attempt;
import prejudge.constraints.generate.Extreme;
import prejudge.constraints.generate.Generated;
import prejudge.constraints.generate.InputGenerator;
import prejudge.constraints.input.Violation;
import prejudge.constraints.plan.Stuck;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.problem.CaseOptions;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.process.Session;

/**
 * The extreme inputs of a problem's constraints, as cases with no answers. Each has passed all the validators.
 *
 * @param descriptions for each input, such as {@code n = 200000, a path}
 * @param notes about the inputs that are missing
 * @param unchecked the {@code ?} lines that no program checks; the inputs may break them
 * @param obstacle why there are no inputs although there are constraints, or null
 */
public record ExtremeInputs(
        Map<TestCase, String> descriptions,
        List<String> notes,
        List<String> unchecked,
        boolean reachedLargest,
        @Nullable String obstacle) {
    /** If a validator rejects an input, it is generated again with another seed. */
    private static final int SEEDS = 3;

    /** Each is made on a thread of its own, and may need much memory. */
    private static final int MADE_AT_ONCE = 3;

    private static final int MAX_CHECKED_BYTES = 64 << 10;

    /** A problem with no constraints has none. {@code onEach} is called after each input. */
    public static ExtremeInputs of(Session session, Problem problem, Validators validators, Runnable onEach)
            throws IOException {
        if (problem.constraints() == null) {
            return none(null);
        }
        Optional<String> violation = storedCaseViolation(problem);
        if (violation.isPresent()) {
            return none(violation.get());
        }
        InputGenerator generator;
        try {
            generator = requireNonNull(problem.constraints()).generator();
        } catch (Stuck e) {
            return none(e.reason());
        }
        Path folder = session.newFolder();
        Map<TestCase, String> inputs = new LinkedHashMap<>();
        Map<String, String> missing = new LinkedHashMap<>();
        boolean reachedLargest = false;
        List<Extreme> extremes = generator.extremes();
        Deque<CompletableFuture<Attempt>> coming = new ArrayDeque<>();
        int started = 0;
        for (Extreme extreme : extremes) {
            while (started < extremes.size() && coming.size() < MADE_AT_ONCE) {
                Extreme next = extremes.get(started++);
                coming.add(CompletableFuture.supplyAsync(() -> generator.extreme(next, 0)));
            }
            Attempt attempt = firstValid(coming.remove().join(), generator, extreme, validators, problem.options());
            onEach.run();
            Generated input = attempt.input();
            if (attempt.refused()) {
                return none(attempt.reason());
            } else if (input == null) {
                missing.put(extreme.caseName(), attempt.reason());
                continue;
            }
            reachedLargest |= extreme.isLarge() && !input.reduced();
            Path file = Files.writeString(folder.resolve(extreme.caseName() + ".in"), input.text());
            if (!isAmong(file, inputs.keySet())) {
                inputs.put(problem.newCase(extreme.caseName(), file, Origin.EXTREME), input.description());
            }
        }
        if (inputs.isEmpty()) {
            return none(missing.values().iterator().next());
        }
        List<String> notes = new ArrayList<>();
        if (!missing.isEmpty()) {
            notes.add("left out " + String.join(", ", missing.keySet()) + ": "
                    + missing.values().iterator().next());
        }
        if (!reachedLargest) {
            notes.add("no input with the largest sizes could be generated; write a generator, and use judge hunt");
        }
        return new ExtremeInputs(inputs, notes, validators.unchecked(), reachedLargest, null);
    }

    private static ExtremeInputs none(@Nullable String obstacle) {
        List<String> notes = obstacle == null ? List.of() : List.of("no extreme input was run: " + obstacle);
        return new ExtremeInputs(Map.of(), notes, List.of(), false, obstacle);
    }

    private static Attempt firstValid(
            Attempt first, InputGenerator generator, Extreme extreme, Validators validators, CaseOptions options)
            throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            Attempt attempt = seed == 0 ? first : generator.extreme(extreme, seed);
            if (attempt.input() == null
                    || validators.programsAccept(attempt.input().text(), options)) {
                return attempt;
            }
        }
        return new Attempt(null, "an input validator rejects the generated inputs", false);
    }

    /** For a caller that cannot go on without the inputs. */
    public ExtremeInputs require() {
        if (obstacle != null) {
            throw new UserInputException(obstacle);
        }
        return this;
    }

    public List<TestCase> cases() {
        return List.copyOf(descriptions.keySet());
    }

    /** Those whose input none of these cases has. */
    public List<TestCase> besides(List<TestCase> stored) throws IOException {
        List<TestCase> others = new ArrayList<>();
        for (TestCase test : cases()) {
            if (!isAmong(test.input(), stored)) {
                others.add(test);
            }
        }
        return others;
    }

    private static boolean isAmong(Path file, Collection<TestCase> cases) throws IOException {
        for (TestCase test : cases) {
            if (Files.size(file) == Files.size(test.input()) && Files.mismatch(file, test.input()) < 0) {
                return true;
            }
        }
        return false;
    }

    /** If a small stored case breaks the constraints, they have a mistake, and generated inputs would give false failures. */
    public static Optional<String> storedCaseViolation(Problem problem) throws IOException {
        for (TestCase test : problem.cases()) {
            try {
                int emptyLine = Files.size(test.input()) > MAX_CHECKED_BYTES
                        ? 0
                        : requireNonNull(problem.constraints())
                                .parse(TextFiles.read(test.input(), MAX_CHECKED_BYTES))
                                .firstExtraEmptyLine();
                if (emptyLine > 0) {
                    return Optional.of(
                            UserInputException.show(test.input()) + ":" + emptyLine
                                    + ": this empty line is not in 'input', so generated inputs would lack it, and a solution may expect it. No input is generated; write 'empty line' at that place in 'input', or remove the line from the case");
                }
            } catch (Violation e) {
                return Optional.of(UserInputException.show(test.input()) + ": " + e.reason()
                        + ". No input is generated while a case breaks the constraints; fix the case or problem.yaml");
            }
        }
        return Optional.empty();
    }
}
