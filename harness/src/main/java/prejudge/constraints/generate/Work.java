package prejudge.constraints.generate;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Variable;
import prejudge.constraints.plan.Draft;
import prejudge.constraints.plan.Plan;
import prejudge.constraints.plan.Ranges;
import prejudge.constraints.plan.Roles;
import prejudge.constraints.plan.Stuck;
import prejudge.constraints.plan.TextBuilder;

/** The state of one attempt to make an input, with its limits on size and on effort. */
final class Work {
    private static final long MAX_INPUT_BYTES = 128 << 20;

    /** How many values may be tried in vain. Each value that fits earns some more, so only a hopeless attempt ends. */
    private static final int MAX_EFFORT = 20_000;

    private static final int EFFORT_PER_VALUE = 64;
    private static final int EFFORT_PER_TRIM = 500;
    private static final int MAX_TRIMS = 1000;
    private static final int STEPS_PER_CLOCK_READING = 256;

    /** One try takes about as long as making and checking this much text. */
    private static final int BYTES_PER_EFFORT = 20;

    final Plan plan;
    final Ranges ranges;
    final Draft draft;
    private final BooleanSupplier isOutOfTime;
    private int effortLeft = MAX_EFFORT;
    private int trimsLeft = MAX_TRIMS;
    private long effortSpent;
    private long bytes;
    private int steps;

    Work(Plan plan, BooleanSupplier isOutOfTime) {
        this.isOutOfTime = isOutOfTime;
        this.plan = plan;
        ranges = plan.newRanges();
        draft = ranges.draft();
    }

    /** Whether one more try is allowed.  */
    boolean mayTryAgain() throws Stuck {
        requireTime();
        effortSpent++;
        return effortLeft-- > 0;
    }

    /** Whether a range may be trimmed, which takes as long as many tries. */
    boolean mayTrim() {
        effortSpent += EFFORT_PER_TRIM;
        return trimsLeft-- > 0;
    }

    /** A measure of the time that it has taken. */
    long cost() {
        return bytes + BYTES_PER_EFFORT * effortSpent;
    }

    private void requireTime() throws Stuck {
        if (steps++ % STEPS_PER_CLOCK_READING == 0 && isOutOfTime.getAsBoolean()) {
            throw Stuck.outOfTime();
        }
    }

    void succeeded() throws Stuck {
        requireTime();
        effortLeft = Math.min(MAX_EFFORT, effortLeft + EFFORT_PER_VALUE);
    }

    void require(Optional<Rule> broken) throws Stuck {
        if (broken.isPresent()) {
            throw Stuck.on(broken.get(), plan.model);
        }
    }

    /** Adds the term with this index to its sum, unless its option was not chosen. */
    void addTerm(Expr.Sum sum, List<Expr.Ref> refs, int index) {
        if (Expr.Ref.allExist(refs, draft, index)) {
            draft.addTerm(sum, sum.term().value(draft, index));
        }
    }

    String buildText(Variable variable, int position, long length, Choices choices) throws Stuck {
        reserve(length + 1.0, variable.declaration);
        TextBuilder.Letters letters = (at, options) ->
                choices.letter(new Choices.Spot(variable.chars, Roles.Role.VALUE, position, at, (int) length), options);
        return plan.builderOf(variable).build((int) length, letters);
    }

    long bytes() {
        return bytes;
    }

    void reserve(double more, SourceLine line) throws Stuck {
        requireRoom(more, line);
        bytes += (long) more;
    }

    /** Called before anything of this size is allocated. */
    void requireRoom(double more, SourceLine line) throws Stuck {
        if (bytes + more > MAX_INPUT_BYTES) {
            throw Stuck.tooLarge(
                    line,
                    String.format(
                            Locale.ROOT,
                            "the largest input would have about %.0f MB, but the limit is %d MB; lower a bound, or limit a sum such as sum(n)",
                            (bytes + more) / (1 << 20),
                            MAX_INPUT_BYTES >> 20));
        }
    }
}
