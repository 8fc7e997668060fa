package prejudge.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import prejudge.app.Concluded;
import prejudge.fuzz.Hunt;
import prejudge.lang.CompileError;
import prejudge.report.SearchText;

@Command(description = "Search for the slowest valid input, and save it.")
final class HuntCommand extends SearchCommand {

    @Override
    int execute() throws IOException, CompileError {
        Concluded<Hunt.Result> result = search().hunt(progress());
        new SearchText(terminal(), profileHint()).hunt(result);
        json(json -> json.hunt(result));
        return result.conclusion().exitCode();
    }
}
