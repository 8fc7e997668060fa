package prejudge.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import prejudge.app.Concluded;
import prejudge.app.SearchInputs;
import prejudge.report.SearchText;
import prejudge.run.lang.CompileError;

@Command(description = "Search for the slowest valid input, and save it.")
final class HuntCommand extends SearchCommand {

    @Override
    int execute() throws IOException, CompileError {
        Concluded<SearchInputs.Hunted> result = search().hunt(progress());
        new SearchText(terminal(), profileHint(), result.result().verification()).hunt(result);
        json(json -> json.hunt(result));
        return result.conclusion().exitCode();
    }
}
