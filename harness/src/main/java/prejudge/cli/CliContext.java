package prejudge.cli;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import prejudge.report.Json;
import prejudge.report.Terminal;

/** Where a command was called from, and its three streams. */
record CliContext(Path folder, InputStream in, PrintStream out, PrintStream err, boolean terminal) {
    /** Says why nothing could be done, and gives the exit code for that. */
    int refuse(String message, boolean json) {
        new Terminal(err, false).say("judge: " + message);
        if (json) {
            new Json(out).error(message);
        }
        return 2;
    }
}
