package prejudge.verify;

import java.io.IOException;
import prejudge.run.lang.CompileError;

/**
 * One way to look for a failure. A check prints nothing, and it does not know which command runs it. If
 * a program of the problem is broken, it throws a {@link prejudge.io.UserInputException}, and the other checks still run.
 */
public interface Check {
    /** The value of {@code failure.check} in the JSON. */
    String name();

    Outcome run(Context context) throws IOException, CompileError;
}
