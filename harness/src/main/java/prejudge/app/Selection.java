package prejudge.app;

import java.nio.file.Path;
import java.util.List;
import prejudge.problem.load.Flags;

/**
 * The solution and the problem that the user chose.
 *
 * @param folder where the command was started
 * @param arguments at most one solution and one problem, in any order
 * @param flags the flags that override {@code problem.yaml}
 */
public record Selection(Path folder, List<String> arguments, Flags flags) {
    Selection with(List<String> others) {
        return new Selection(folder, others, flags);
    }
}
