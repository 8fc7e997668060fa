package prejudge.constraints.input;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.SourceLine;

/** An input does not fit the layout, or breaks a rule. */
public final class Violation extends Exception {
    private static final long serialVersionUID = 1;

    private final transient @Nullable SourceLine line;

    Violation(String message) {
        this(message, null);
    }

    Violation(String message, @Nullable SourceLine line) {
        super(message, null, false, false);
        this.line = line;
    }

    /** The line of the rule that is broken, if it is a rule. */
    public Optional<SourceLine> line() {
        return Optional.ofNullable(line);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
