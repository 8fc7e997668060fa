package prejudge.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Option;
import prejudge.io.UserInputException;
import prejudge.lang.CompileError;
import prejudge.lang.java.Jdk;
import prejudge.process.Session;
import prejudge.report.Json;
import prejudge.report.Terminal;

/** What every command shares: {@code --json}, {@code --help}, and the one place where a fault becomes a message. */
abstract class BaseCommand implements Callable<Integer> {
    @Option(names = "--json", order = 90, description = "Print one JSON object on stdout, and nothing else there.")
    boolean asJson;

    @Option(
            names = {"-h", "--help"},
            order = 99,
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    final CliContext shell;

    /** A step that ends in an exit code. */
    interface Step {
        int perform() throws IOException, CompileError, InterruptedException;
    }

    BaseCommand(CliContext shell) {
        this.shell = shell;
    }

    abstract int execute() throws IOException, CompileError, InterruptedException;

    @Override
    public Integer call() {
        return guarded(() -> {
            Jdk.require();
            return execute();
        });
    }

    final int guarded(Step step) {
        try {
            return step.perform();
        } catch (CompileError e) {
            new Terminal(shell.err(), false).say(e.getMessage() + "\nCE");
            json(json -> json.compileError(e.getMessage()));
            return 1;
        } catch (IOException | InterruptedException | RuntimeException | VirtualMachineError e) {
            Session.holdIfShuttingDown();
            return shell.refuse(explain(e), asJson);
        }
    }

    static String explain(Throwable fault) {
        if (fault instanceof IOException || fault instanceof UncheckedIOException) {
            return UserInputException.of(
                            fault instanceof UncheckedIOException wrapped
                                    ? requireNonNull(wrapped.getCause())
                                    : (IOException) fault)
                    .getMessage();
        }
        if (fault instanceof InvalidPathException) {
            return fault.getMessage() + "; for letters outside ASCII, run under a UTF-8 locale, such as LC_ALL=C.UTF-8";
        }
        StackTraceElement[] frames = fault.getStackTrace();
        return fault instanceof UserInputException refusal
                ? refusal.getMessage()
                : "the judge itself failed; please report this: " + fault
                        + (frames.length == 0 ? "" : " in " + frames[0]);
    }

    /** Where text for people goes. */
    Terminal screen() {
        return new Terminal(asJson ? new PrintStream(OutputStream.nullOutputStream()) : shell.out(), shell.terminal());
    }

    final void json(Consumer<Json> printer) {
        if (asJson) {
            printer.accept(new Json(shell.out()));
        }
    }
}
