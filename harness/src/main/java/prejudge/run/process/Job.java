package prejudge.run.process;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run to make.
 *
 * @param stdin null for an empty input
 * @param arguments the arguments of the entry method
 * @param files what to copy to the working folder, by relative name
 */
public record Job(@Nullable Path stdin, List<Object> arguments, Map<String, Path> files, KillLimits limits) {
    /** A job for a {@code main}, or for a program in another language. */
    public static Job ofProgram(@Nullable Path stdin, List<String> commandLine, KillLimits limits) {
        return new Job(stdin, asArguments(commandLine), Map.of(), limits);
    }

    public static List<Object> asArguments(List<String> commandLine) {
        return Collections.singletonList(commandLine.toArray(new String[0]));
    }

    public Job with(KillLimits other) {
        return new Job(stdin, arguments, files, other);
    }
}
