package prejudge.verify;

import java.util.Locale;

/** Whether to submit. */
public enum Advice {
    FAILS,
    /** Nothing failed for certain, but something may fail in the arena. */
    RISKY,
    /** Nothing was found, but too little was checked. */
    UNCHECKED,
    PASSED;

    /** The advice of every command. It depends only on the outcomes of the checks. */
    public static Advice of(Verification all) {
        if (all.verdict().isFailure()) {
            return FAILS;
        }
        if (all.unconfirmed().isPresent()
                || !all.findings().isEmpty()
                || all.has(Message.Kind.RISK)
                || all.headroom().isLow()) {
            return RISKY;
        }
        if (all.has(Message.Kind.ERROR) || all.has(Message.Kind.GAP)) {
            return UNCHECKED;
        }
        return all.coverage().hasLimits() && all.coverage().hasAnswers() ? PASSED : UNCHECKED;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
