package prejudge.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.Concluded;
import prejudge.fuzz.Stress;
import prejudge.lang.CompileError;
import prejudge.report.SearchText;

@Command(description = "Run random cases against a reference; shrink and save the first failure.")
final class StressCommand extends SearchCommand {
    @Option(
            names = "--rounds",
            order = 4,
            paramLabel = "N",
            description = "Run this many cases. The default of --seconds is then not used.")
    @Nullable
    Long rounds;

    @Option(
            names = "--sanitize",
            order = 7,
            description = "Also stop at an overflow or another silent mistake, and shrink its input.")
    boolean sanitize;

    @Override
    int execute() throws IOException, CompileError {
        Concluded<Stress.Result> concluded = search().stress(rounds, sanitize, progress());
        Stress.Result result = concluded.result();
        new SearchText(terminal(), profileHint()).stress(concluded);
        json(json -> json.stress(result));
        if (!result.error().isEmpty()) {
            context.printError(result.error(), false);
        }
        return concluded.conclusion().exitCode();
    }
}
