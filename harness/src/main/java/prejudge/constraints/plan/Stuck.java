package prejudge.constraints.plan;

import java.util.function.Supplier;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Rule;

/** One attempt to make an input cannot be finished. The reason names a line and a column. */
public final class Stuck extends Exception {
    private static final long serialVersionUID = 1;

    /** Most attempts are followed by another, so the text is made only if it is needed. */
    private final transient Supplier<String> reason;

    private final Kind kind;

    public enum Kind {
        /** Another attempt may succeed, with other choices. */
        FAILED,
        /** The constraints lack a bound or seem to allow no input, so no other attempt can help. */
        REFUSED,
        /** Only a smaller input can be made. */
        TOO_LARGE,
        OUT_OF_TIME
    }

    private Stuck(Kind kind, Supplier<String> reason) {
        super(null, null, false, false);
        this.kind = kind;
        this.reason = reason;
    }

    public static Stuck at(SourceLine line, Supplier<String> cause) {
        return new Stuck(
                Kind.FAILED,
                () -> line.placed("no valid input could be generated; in the last attempt " + cause.get()
                        + ". Check that the lines do not contradict each other, or write a generator"));
    }

    public static Stuck on(Rule rule, Model model) {
        return at(rule.line(), () -> "it could not meet " + rule.line() + model.indexHint(rule));
    }

    public static Stuck refusal(SourceLine line, String cause) {
        return new Stuck(Kind.REFUSED, () -> line.placed(cause));
    }

    public static Stuck tooLarge(SourceLine line, String cause) {
        return new Stuck(Kind.TOO_LARGE, () -> line.placed(cause));
    }

    public static Stuck outOfTime() {
        return new Stuck(Kind.OUT_OF_TIME, () -> "there was no time to generate it");
    }

    public Kind kind() {
        return kind;
    }

    /** Whether it is useless to try other values. */
    public boolean isFinal() {
        return kind != Kind.FAILED;
    }

    public String reason() {
        return reason.get();
    }

    @Override
    public String getMessage() {
        return reason();
    }
}
