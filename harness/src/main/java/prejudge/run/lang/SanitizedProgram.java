package prejudge.run.lang;

import java.io.IOException;
import java.util.List;
import prejudge.run.process.Execution;

/** A solution that was compiled with checks for silent mistakes. Its runs never supply a verdict or a time. */
public interface SanitizedProgram {
    Program program();

    /** What the checks reported, in order, however the run ended. Call it before the runner's next job. */
    List<Finding> findings(Execution run) throws IOException;

    /** Whether the run ended because its stack was full, which the checks may have caused. */
    boolean ranOutOfStack(Execution run) throws IOException;
}
