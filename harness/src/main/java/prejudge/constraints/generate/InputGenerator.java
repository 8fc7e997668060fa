package prejudge.constraints.generate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.input.Input;
import prejudge.constraints.input.Violation;
import prejudge.constraints.plan.Plan;
import prejudge.constraints.plan.Stuck;
import prejudge.constraints.shapes.Dice;

/** Makes valid inputs. Each one is printed, parsed again and checked before it is given out. It is safe to use from several threads. */
public final class InputGenerator {
    private static final int RANDOM_ATTEMPTS = 30;

    /** The search for any valid input stops after this many attempts, or when it has made about this much text. */
    private static final int PROBES = 400;

    private static final long PROBE_BYTES = 4 << 20;

    private final Plan plan;
    private final InputValidator validator;
    private final List<InputBuilder.Outline> outlines;

    /** Parses a text, and throws if it is not a valid input. */
    public interface InputValidator {
        Input validate(String text) throws Violation;
    }

    public InputGenerator(Plan plan, InputValidator validator) {
        this.plan = plan;
        this.validator = validator;
        outlines = plan.model.scopes().stream()
                .map(scope -> InputBuilder.Outline.of(plan, scope))
                .toList();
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
            Attempt attempt =
                    attempt(new InputBuilder(plan, outlines), choices, choices.description(plan), choices.isReduced());
            if (attempt.isOver()) {
                return attempt;
            }
            if (failures == ExtremeChoices.ATTEMPTS - 1 || (failures == 0 && !hasAnyInput())) {
                return new Attempt(null, attempt.reason(), failures == 0);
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
            InputBuilder builder = new InputBuilder(plan, outlines);
            long values = probe % 2 == 0 ? probe : Long.MAX_VALUE;
            Choices choices = probe < ExtremeChoices.ATTEMPTS
                    ? new ExtremeChoices(Extreme.of("probe", Extreme.Sizes.SMALLEST, Fill.RANDOM), probe, probe)
                    : RandomChoices.of(new Scale(probe / 8, values), probe);
            if (attempt(builder, choices, List.of(), false).isOver()) {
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
            Attempt attempt = attempt(
                    RandomChoices.of(new Scale(Math.max(scale.size(), failures / 2), scale.value()), seeds.next()));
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
        return Optional.ofNullable(attempt(new GuidedChoices(edited.root())).input());
    }

    private Attempt attempt(Choices choices) {
        return attempt(choices, cost -> {});
    }

    /** {@code costs} gets a measure of the time that it took. */
    Attempt attempt(Choices choices, LongConsumer costs) {
        InputBuilder builder = new InputBuilder(plan, outlines);
        Attempt attempt = attempt(builder, choices, List.of(), false);
        costs.accept(builder.cost());
        return attempt;
    }

    private Attempt attempt(InputBuilder builder, Choices choices, List<String> words, boolean reduced) {
        SourceLine key = plan.model.root().declaration;
        try {
            String text = builder.build(choices).print();
            String description = words.isEmpty()
                    ? ""
                    : Stream.concat(builder.sizes().stream(), words.stream()).collect(joining(", "));
            return Attempt.of(new Generated(validator.validate(text), text, description, reduced));
        } catch (Stuck e) {
            return Attempt.of(e);
        } catch (Violation e) {
            return Attempt.of(Stuck.at(e.line().orElse(key), e.reason()));
        } catch (ArithmeticException e) {
            return Attempt.of(Stuck.at(key, "a number could not be computed"));
        }
    }
}
