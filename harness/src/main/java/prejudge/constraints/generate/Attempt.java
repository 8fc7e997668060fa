package prejudge.constraints.generate;

import org.jspecify.annotations.Nullable;
import prejudge.constraints.plan.Stuck;

/** An input, or else the reason why there is none. {@code failure} is null if there is one. */
public record Attempt(@Nullable Generated input, String reason, Stuck.@Nullable Kind failure) {
    public static Attempt of(Stuck stuck) {
        return new Attempt(null, stuck.reason(), stuck.kind());
    }

    /** Whether no attempt can give an input, of any size. */
    public boolean refused() {
        return failure == Stuck.Kind.REFUSED;
    }

    boolean isOver() {
        return failure != Stuck.Kind.FAILED;
    }
}
