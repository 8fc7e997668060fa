package prejudge.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prejudge.problem.load.Setting;

/**
 * The solution and the problem that the user chose.
 *
 * @param folder where the command was started
 * @param arguments at most one solution and one problem, in any order
 * @param flags the flags that override {@code problem.yaml}
 * @param library the user's own folder of classes
 */
public record Selection(
        Path folder,
        List<String> arguments,
        Map<Setting, String> flags,
        @Nullable Path library) {}
