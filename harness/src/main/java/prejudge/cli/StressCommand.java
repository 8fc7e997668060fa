package prejudge.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.fuzz.Stress;
import prejudge.io.UserInputException;
import prejudge.lang.CompileError;
import prejudge.process.Session;
import prejudge.report.ToolText;

@Command(
        description = "Run random cases against a reference; shrink and save the first failure.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class StressCommand extends SearchCommand {
    @Option(
            names = "--rounds",
            order = 4,
            paramLabel = "N",
            description = "Stop after this many cases, however long they take.")
    @Nullable
    Long rounds;

    StressCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException, CompileError {
        long most = requireNonNullElse(rounds, Long.MAX_VALUE);
        if (most < 1) {
            throw new UserInputException("--rounds: give a number above 0");
        }
        ToolText text = new ToolText(screen());
        try (Session session = new Session()) {
            Stress.Result result = Stress.run(
                    session, search(session, rounds == null ? USUAL_SECONDS : Double.POSITIVE_INFINITY, text), most);
            text.stress(result);
            json(json -> json.stress(result));
            return result.error().isEmpty() ? (result.failure() == null ? 0 : 1) : shell.refuse(result.error(), false);
        }
    }
}
