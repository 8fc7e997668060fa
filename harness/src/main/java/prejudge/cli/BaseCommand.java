package prejudge.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.Conclusion;
import prejudge.io.UserInputException;
import prejudge.report.Json;
import prejudge.report.ProgressText;
import prejudge.report.Terminal;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.java.Jdk;
import prejudge.run.process.Session;

/** What every command shares: {@code --json}, {@code --help}, and turning an exception into a message. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class BaseCommand implements Callable<Integer> {
    @Option(names = "--json", order = 90, description = "Print one JSON object on stdout, and nothing else there.")
    boolean asJson;

    @Option(
            names = {"-h", "--help"},
            order = 99,
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @SuppressWarnings("NullAway.Init") // Main sets it before picocli gets the command.
    CliContext context;

    /** A step that returns an exit code. */
    interface Step {
        int perform() throws IOException, CompileError, InterruptedException;
    }

    abstract int execute() throws IOException, CompileError, InterruptedException;

    @Override
    public Integer call() {
        return catchErrors(() -> {
            Jdk.require();
            return execute();
        });
    }

    final int catchErrors(Step step) {
        try {
            return step.perform();
        } catch (CompileError e) {
            errors().say(e.getMessage() + "\nCE");
            json(json -> json.compileError(e.getMessage()));
            return Conclusion.Exit.FAILED.code();
        } catch (IOException | InterruptedException | RuntimeException | VirtualMachineError e) {
            Session.blockIfShuttingDown();
            return context.printError(UserInputException.messageOf(e), asJson);
        }
    }

    /** The terminal for text output. With {@code --json}, it prints nothing. */
    Terminal terminal() {
        return new Terminal(
                asJson ? new PrintStream(OutputStream.nullOutputStream()) : context.out(), context.terminal());
    }

    /** Shows the results as text while the command runs. */
    final ProgressText progress() {
        return new ProgressText(terminal(), errors());
    }

    /** The terminal for stderr. */
    final Terminal errors() {
        return new Terminal(context.err(), false);
    }

    final @Nullable Path resolve(@Nullable Path path) {
        return path == null ? null : context.folder().resolve(path);
    }

    final void json(Consumer<Json> printer) {
        if (asJson) {
            printer.accept(new Json(context.out()));
        }
    }
}
