package prejudge.problem.load;

import java.util.List;
import java.util.Map;

/**
 * The flags of a command that override {@code problem.yaml}.
 *
 * @param debug whether assertions are on and {@code LOCAL} is defined
 */
public record Flags(Map<Setting<?>, String> values, List<String> jvmOptions, boolean debug) {
    public static final Flags NONE = of(Map.of());

    public static Flags of(Map<Setting<?>, String> values) {
        return new Flags(values, List.of(), false);
    }
}
