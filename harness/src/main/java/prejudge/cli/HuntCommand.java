package prejudge.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import prejudge.fuzz.Hunt;
import prejudge.fuzz.Search;
import prejudge.lang.CompileError;
import prejudge.process.Session;
import prejudge.report.ToolText;

@Command(
        description = "Search for the slowest valid input, and save it.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class HuntCommand extends SearchCommand {
    HuntCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException, CompileError {
        ToolText text = new ToolText(screen());
        try (Session session = new Session()) {
            Search search = search(session, USUAL_SECONDS, text);
            Hunt.Result result = Hunt.run(session, search);
            text.hunt(result, search.problem());
            json(json -> json.hunt(result));
            return result.exitCode();
        }
    }
}
