package prejudge.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.Concluded;
import prejudge.io.UserInputException;
import prejudge.report.SearchText;
import prejudge.run.lang.CompileError;
import prejudge.verify.Message;
import prejudge.verify.Verification;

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

    @Option(
            names = "--case",
            order = 2,
            paramLabel = "CASE",
            description = "Shrink this stored case, extreme input or input file, and make no random ones.")
    @Nullable
    String caseName;

    @Option(
            names = "--where",
            order = 8,
            paramLabel = "RULES",
            description = "More rules for the random inputs, such as \"n <= 6, k <= 8\".")
    @Nullable
    String where;

    @Override
    int execute() throws IOException, CompileError {
        if (caseName != null && (rounds != null || seconds != null || generator != null || where != null)) {
            throw new UserInputException(
                    "--case makes no random inputs; remove --rounds, --seconds, --where and --generator");
        }
        Concluded<Verification> concluded = search().stress(rounds, caseName, where, sanitize, progress());
        new SearchText(terminal(), profileHint(), concluded.result()).stress(concluded.verdict());
        json(json -> json.stress(concluded.result()));
        concluded.result().messages(Message.Kind.ERROR).forEach(error -> context.printError(error, false));
        return concluded.conclusion().exitCode();
    }
}
