package prejudge.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.ReceiveProblems;
import prejudge.importer.ProblemWriter;
import prejudge.report.Terminal;
import prejudge.report.ToolText;

@Command(description = "Make problems from what the Competitive Companion extension sends.", sortOptions = false)
final class ListenCommand extends BaseCommand implements ReceiveProblems.Listener {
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
        ReceiveProblems.run(shell.folder(), into, port, this);
        return 0;
    }

    @Override
    public void listening(InetSocketAddress address) {
        notes().say("Listening on " + address.getAddress().getHostAddress() + ":" + address.getPort()
                + ". Click Competitive Companion's plus button on a problem or a contest. Ctrl-C stops.");
    }

    @Override
    public void written(ProblemWriter.Written problem) {
        new ToolText(screen()).written(problem);
        json(json -> json.written(problem));
    }

    @Override
    public void noted(String note) {
        notes().note(note);
    }

    private Terminal notes() {
        return asJson ? new Terminal(shell.err(), false) : screen();
    }
}
