package prejudge.constraints.generate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.input.Input;
import prejudge.constraints.input.Parsed;
import prejudge.constraints.input.Violation;
import prejudge.constraints.plan.Bounds;
import prejudge.constraints.plan.Plan;
import prejudge.constraints.plan.Stuck;
import prejudge.constraints.shapes.Dice;

/** Makes valid inputs. Each one is checked against all the rules before it is given out. It is safe to use from several threads. */
public final class InputGenerator {
    private static final int RANDOM_ATTEMPTS = 30;

    /** The search for any valid input stops after this many attempts, or when it has made about this much text. */
    private static final int PROBES = 400;

    private static final long PROBE_BYTES = 4 << 20;

    private final Plan plan;
    private final Bounds bounds;

    /** Whether the text always says the same as the value, so that it need not be parsed again. */
    private final boolean isPlain;

    private final List<InputBuilder.Outline> outlines;
    private final BooleanSupplier isOutOfTime;

    public InputGenerator(Bounds bounds) throws Stuck {
        this.bounds = bounds;
        plan = new Plan(bounds);
        isPlain = plan.model.hasOnlyCountedIntegers();
        outlines = plan.model.scopes().stream()
                .map(scope -> InputBuilder.Outline.of(plan, scope))
                .toList();
        isOutOfTime = () -> false;
    }

    private InputGenerator(InputGenerator other, BooleanSupplier isOutOfTime) {
        bounds = other.bounds;
        plan = other.plan;
        isPlain = other.isPlain;
        outlines = other.outlines;
        this.isOutOfTime = isOutOfTime;
    }

    /** The same generator, but an attempt ends with no input as soon as {@code end} is true. */
    public InputGenerator until(BooleanSupplier end) {
        return new InputGenerator(this, end);
    }

    public Plan plan() {
        return plan;
    }

    /** Two of them may give the same text. */
    public List<Extreme> extremes() {
        return Extremes.of(plan);
    }

    /** It is the same for the same seed, on every machine. */
    public Attempt extreme(Extreme recipe, long seed) {
        Dice seeds = new Dice(31 * seed + recipe.caseName().hashCode());
        for (int failures = 0; ; failures++) {
            ExtremeChoices choices = new ExtremeChoices(recipe, failures, seeds.next());
            Attempt attempt = attempt(newBuilder(), choices, choices.description(plan), choices.isReduced());
            if (attempt.isOver()) {
                return attempt;
            }
            if (failures == ExtremeChoices.ATTEMPTS - 1 || (failures == 0 && !hasAnyInput())) {
                return new Attempt(null, attempt.reason(), failures == 0 ? Stuck.Kind.REFUSED : Stuck.Kind.FAILED);
            }
        }
    }

    /** It gives up early on rules that contradict each other, before many large attempts have failed. */
    private boolean hasAnyInput() {
        Enumeration smallest = enumeration();
        for (int probe = 0; probe < PROBES && smallest.hasNext() && smallest.cost() < PROBE_BYTES / 2; probe++) {
            if (smallest.next().isOver()) {
                return true;
            }
        }
        long bytes = 0;
        for (int probe = 0; probe < PROBES && bytes < PROBE_BYTES; probe++) {
            InputBuilder builder = newBuilder();
            long values = probe % 2 == 0 ? probe : Long.MAX_VALUE;
            Choices choices = probe < ExtremeChoices.ATTEMPTS
                    ? new ExtremeChoices(Extreme.of("probe", Extreme.Sizes.SMALLEST, Fill.RANDOM), probe, probe)
                    : RandomChoices.of(new Scale(probe / 8, values), probe);
            if (attempt(builder, choices).isOver()) {
                return true;
            }
            bytes += builder.cost();
        }
        return false;
    }

    /** If the attempts at this scale fail, the later ones may be a little larger. */
    public Attempt random(Scale scale, long seed) {
        Dice seeds = new Dice(seed);
        for (int failures = 0; ; failures++) {
            Scale widened = new Scale(Math.max(scale.size(), failures / 2), scale.value());
            Attempt attempt = attempt(newBuilder(), RandomChoices.of(widened, seeds.next()));
            if (attempt.isOver() || failures == RANDOM_ATTEMPTS) {
                return attempt;
            }
        }
    }

    /** All valid inputs, the smallest first. */
    public Enumeration enumeration() {
        return new Enumeration(this, plan.reachesAllInputs());
    }

    /** A valid input that is near to this one, and equal to it if it is valid. Its counts decide the lengths of its lists. */
    public Optional<Generated> repair(Input edited) {
        return Optional.ofNullable(attemptNear(edited).input());
    }

    public Attempt attemptNear(Input edited) {
        return attempt(newBuilder(), new GuidedChoices(edited.root()));
    }

    InputBuilder newBuilder() {
        return new InputBuilder(plan, outlines, isOutOfTime);
    }

    Attempt attempt(InputBuilder builder, Choices choices) {
        return attempt(builder, choices, List.of(), false);
    }

    private Attempt attempt(InputBuilder builder, Choices choices, List<String> words, boolean reduced) {
        SourceLine key = plan.model.root().declaration;
        try {
            Input built = builder.build(choices);
            String text = built.print();
            String description = words.isEmpty()
                    ? ""
                    : Stream.concat(builder.sizes().stream(), words.stream()).collect(joining(", "));
            Input checked = isPlain
                    ? built.checked(plan.rules.counts())
                    : Parsed.of(plan.model, text, bounds::allowsBlank).input();
            return new Attempt(new Generated(checked, text, description, reduced), "", null);
        } catch (Stuck e) {
            return Attempt.of(e);
        } catch (Violation e) {
            return Attempt.of(Stuck.at(e.line().orElse(key), e::reason));
        } catch (ArithmeticException e) {
            return Attempt.of(Stuck.at(key, () -> "a number could not be computed"));
        }
    }
}
