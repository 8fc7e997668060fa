package prejudge.run.lang.external;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What the runtime of one language tells about a failure. {@code errors} is always the end of the run's stderr. */
interface Failures {
    /** Why the run is over the memory limit even if its measured peak is not. */
    Optional<String> outOfMemory(boolean failed, String errors, int memoryMb, Path folder) throws IOException;

    /** The uncaught exception that ended the program, with a one-line summary first, or an empty text. */
    default String trace(String errors) {
        return "";
    }

    /** The same for a thread whose exception did not end the program. */
    default String threadTrace(String errors) {
        return "";
    }
}
