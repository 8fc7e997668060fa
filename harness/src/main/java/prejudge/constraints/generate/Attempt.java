package prejudge.constraints.generate;

import org.jspecify.annotations.Nullable;
import prejudge.constraints.plan.Stuck;

/**
 * An input, or else the reason why there is none.
 *
 * @param refused whether no other attempt can help, because the constraints lack a bound, allow too much or seem to allow no input
 */
public record Attempt(@Nullable Generated input, String reason, boolean refused) {

    public static Attempt of(Stuck stuck) {
        return new Attempt(null, stuck.reason(), stuck.isFinal());
    }

    boolean isOver() {
        return input != null || refused;
    }
}
