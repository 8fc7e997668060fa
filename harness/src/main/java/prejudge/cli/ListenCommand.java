package prejudge.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.ReceiveProblems;
import prejudge.report.Terminal;
import prejudge.report.ToolText;
import prejudge.scaffold.ProblemWriter;

@Command(description = "Receive problems from the Competitive Companion browser extension.")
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
            description = "The port to listen on (default: 27121, or another port that the extension uses).")
    @Nullable
    Integer port;

    @Override
    int execute() throws IOException, InterruptedException {
        ReceiveProblems.run(context.folder(), into, port, this);
        return 0;
    }

    @Override
    public void listening(InetSocketAddress address) {
        notes().say(
                        "Listening on " + address.getAddress().getHostAddress() + ":" + address.getPort()
                                + ". Click Competitive Companion's plus button on a problem or a contest, or save its page into this folder. Ctrl-C stops.");
    }

    @Override
    public void written(ProblemWriter.Written problem) {
        new ToolText(terminal()).written(problem);
        json(json -> json.written(List.of(problem)));
    }

    @Override
    public void noted(String note) {
        notes().note(note);
    }

    private Terminal notes() {
        return asJson ? errors() : terminal();
    }
}
