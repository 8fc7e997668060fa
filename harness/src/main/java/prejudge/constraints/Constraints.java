package prejudge.constraints;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.SourceLine;
import prejudge.constraints.parse.LayoutParser;
import prejudge.constraints.parse.RuleParser;
import prejudge.io.UserInputException;
import prejudge.literal.Signature;

/** What a valid input of one problem is. It validates inputs and generates them. It is safe to use from several threads. */
public final class Constraints {
    /** How far a random size may be above its minimum, and a random value from its simplest, in each size class. */
    private static final long[] SIZE_SPANS = {4, 8, 10, 60, Long.MAX_VALUE - 1};

    private static final long[] VALUE_SPANS = {12, 1000, Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE};

    /** The first draw of a random input is its size class. The last class has no limit but the constraints. */
    public static final int SIZE_CLASSES = SIZE_SPANS.length;

    private static final int MAX_LINES = 1000;
    private static final Pattern LOST_EXPONENT =
            Pattern.compile("^[^#{\\\\]*?(?<![\\w.,^]|\\d )10([4-9]|1[0-8])(?![\\d^]|[., ]\\d)");

    private final Plan plan;
    private final @Nullable Signature method;
    private final List<String> unchecked;
    private final List<String> notes;
    private final SourceLine firstLine;

    /** A generated input, and a few words about it. It is {@code reduced} if the attempts with the wanted sizes failed. */
    public record Input(String text, String description, boolean reduced) {}

    /**
     * An extreme input, or else the reason why there is none.
     *
     * @param refused whether the constraints lack a bound or allow too much, so that no other attempt can help
     */
    public record Attempt(@Nullable Input input, String reason, boolean refused) {}

    /** No valid input came out, although the rules may allow one. */
    public static final class NoInputException extends Exception {
        private static final long serialVersionUID = 1;

        private NoInputException(String message) {
            super(message);
        }
    }

    private Constraints(
            Plan plan, @Nullable Signature method, List<String> unchecked, List<String> notes, SourceLine firstLine) {
        this.plan = plan;
        this.method = method;
        this.unchecked = unchecked;
        this.notes = notes;
        this.firstLine = firstLine;
    }

    /** For a method-style problem. {@code key} is the place for errors that belong to no line. */
    public static Constraints ofMethod(Signature method, List<SourceLine> lines, SourceLine key) {
        LayoutParser layout = new LayoutParser();
        layout.declare(method, key);
        return parse(layout, method, lines, key);
    }

    /** For a stdin-style problem with this layout. */
    public static Constraints ofLayout(List<SourceLine> input, List<SourceLine> lines, SourceLine key) {
        LayoutParser layout = new LayoutParser();
        layout.parse(input, name -> lines.stream().anyMatch(line -> RuleParser.makesText(line, name)));
        if (layout.variables.isEmpty()) {
            throw key.error(
                    "a stdin-style problem also needs the key 'input', with one line for each line of the input file, such as 'n' and then 'a[n]'");
        }
        return parse(layout, null, lines, key);
    }

    private static Constraints parse(
            LayoutParser layout, @Nullable Signature method, List<SourceLine> lines, SourceLine key) {
        if (lines.size() + layout.variables.size() > MAX_LINES) {
            throw key.error("there are more than " + MAX_LINES + " constraints and variables; use arrays and repeats");
        }
        List<String> unchecked = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (SourceLine line : lines) {
            if (line.text().strip().startsWith("?")) {
                unchecked.add(line.text().strip());
            } else if (!line.isBlankOrComment()) {
                new RuleParser(line, layout.root, layout.variables).parse();
                Matcher power = LOST_EXPONENT.matcher(line.text());
                if (power.find()) {
                    notes.add("in " + line + ", does 10" + power.group(1) + " mean 10^" + power.group(1)
                            + "? A paste often loses the exponent");
                }
            }
        }
        return new Constraints(
                new Plan(layout.root, layout.variables.values()),
                method,
                List.copyOf(unchecked),
                List.copyOf(notes),
                key);
    }

    /** The {@code ?} lines. A generated input may break them. */
    public List<String> unchecked() {
        return unchecked;
    }

    /** About the lines that are valid, but may not mean what the user wants. */
    public List<String> notes() {
        return notes;
    }

    /** The first rule that the input breaks, with the value and its line. */
    public Optional<String> violation(String input) {
        try {
            InputReader reader = new InputReader(input, plan.variables);
            if (method != null) {
                reader.checkArguments(plan.root, method);
            } else {
                reader.checkLines(plan.root);
            }
            return Optional.empty();
        } catch (RuleChecker.Violation e) {
            return Optional.of(String.valueOf(e.getMessage()));
        } catch (ArithmeticException e) {
            return Optional.of("a constraint cannot be computed for it: " + e.getMessage());
        }
    }

    /** A valid input. Every choice comes from {@code random}, and lower draws give a simpler input. */
    public String generate(Random random) throws NoInputException {
        int size = random.nextInt(SIZE_CLASSES);
        return generate(failures -> Choices.ofRandom(random, SIZE_SPANS[size], VALUE_SPANS[size], failures))
                .text();
    }

    /** The extreme inputs that make sense for these constraints. Two of them may give the same text. */
    public List<Extreme> extremes() {
        return Stream.of(Extreme.values())
                .filter(extreme -> plan.hasUseFor(extreme))
                .toList();
    }

    /** A valid extreme input. It is the same for the same seed, on every machine. */
    public Input generate(Extreme extreme, long seed) throws NoInputException {
        SplittableRandom source = new SplittableRandom(seed * Extreme.values().length + extreme.ordinal());
        Random random = new Random() {
            private static final long serialVersionUID = 1;

            @Override
            public long nextLong(long bound) {
                return Long.remainderUnsigned(source.nextLong(), bound);
            }
        };
        return generate(failures -> Choices.of(extreme, random, failures));
    }

    /** The same for a caller that can go on without the input. */
    public Attempt attempt(Extreme extreme, long seed) {
        try {
            return new Attempt(generate(extreme, seed), "", false);
        } catch (NoInputException | UserInputException e) {
            return new Attempt(null, String.valueOf(e.getMessage()), e instanceof UserInputException);
        }
    }

    private Input generate(IntFunction<Choices> choices) throws NoInputException {
        String problem = "";
        for (int failures = 0; failures < Choices.ATTEMPTS; failures++) {
            try {
                InputGenerator generator = new InputGenerator(plan, choices.apply(failures));
                String text = method != null ? generator.generateArguments(method) : generator.generateLines();
                Optional<String> violation = violation(text);
                if (violation.isEmpty()) {
                    return new Input(text, generator.description(), failures >= Choices.FULL_SIZE_ATTEMPTS);
                }
                problem = violation.get();
            } catch (Picker.Stuck | ArithmeticException e) {
                problem = "it could not meet " + e.getMessage();
            }
        }
        throw new NoInputException(firstLine
                .error("no valid input could be generated; in the last attempt " + problem
                        + ". Check that the lines do not contradict each other, or write a generator")
                .getMessage());
    }
}
