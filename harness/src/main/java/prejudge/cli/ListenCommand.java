package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.importer.CompanionServer;
import prejudge.importer.ProblemWriter;
import prejudge.report.Terminal;
import prejudge.report.ToolText;

@Command(description = "Make problems from what the Competitive Companion extension sends.", sortOptions = false)
final class ListenCommand extends BaseCommand {
    @Option(
            names = "--into",
            order = 1,
            paramLabel = "DIR",
            description = "Put them in DIR, not in testdata/ and solution/.")
    @Nullable
    Path into;

    @Option(
            names = "--port",
            order = 2,
            paramLabel = "N",
            description = "In place of the extension's own, 27121 first.")
    @Nullable
    Integer port;

    ListenCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException, InterruptedException {
        Terminal notes = asJson ? new Terminal(shell.err(), false) : screen();
        Consumer<ProblemWriter.Written> announce = written -> {
            new ToolText(screen()).written(written);
            json(json -> json.written(written));
        };
        try (CompanionServer listener = new CompanionServer(port, ProblemWriter.at(into, shell.folder()), announce, notes::note)) {
            notes.say("Listening on " + listener.address().getAddress().getHostAddress() + ":"
                    + listener.address().getPort()
                    + ". Click Competitive Companion's plus on a problem or a contest; Ctrl-C stops.");
            new CountDownLatch(1).await();
            return 0;
        }
    }
}
