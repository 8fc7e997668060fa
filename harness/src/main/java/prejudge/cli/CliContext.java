package prejudge.cli;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import prejudge.app.Conclusion;
import prejudge.report.Json;
import prejudge.report.Terminal;

/** The folder in which a command was started, and its three streams. {@code terminal} is about stdout, and {@code keyboard} about stdin. */
record CliContext(Path folder, InputStream in, PrintStream out, PrintStream err, boolean terminal, boolean keyboard) {
    /** Prints an error, and returns its exit code. */
    int printError(String message, boolean json) {
        new Terminal(err, false).say("judge: " + message);
        if (json) {
            new Json(out).error(message);
        }
        return Conclusion.Exit.ERROR.code();
    }
}
