package prejudge.constraints.plan;

import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Rule;

/** One attempt to make an input cannot be finished. The message names a line and a column. */
public final class Stuck extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean isFinal;

    private Stuck(SourceLine line, String cause, boolean isFinal) {
        super(line.placed(cause), null, false, false);
        this.isFinal = isFinal;
    }

    /** Another attempt may succeed, with other choices. */
    public static Stuck at(SourceLine line, String cause) {
        return new Stuck(
                line,
                "no valid input could be generated; in the last attempt " + cause
                        + ". Check that the lines do not contradict each other, or write a generator",
                false);
    }

    public static Stuck on(Rule rule, Model model) {
        return at(rule.line(), "it could not meet " + rule.line() + model.indexHint(rule));
    }

    /** The constraints lack a bound or allow too much, so no other attempt can help. */
    public static Stuck refusal(SourceLine line, String cause) {
        return new Stuck(line, cause, true);
    }

    public boolean isFinal() {
        return isFinal;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
