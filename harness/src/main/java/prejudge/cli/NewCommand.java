package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prejudge.app.CreateProblem;
import prejudge.importer.ProblemWriter;
import prejudge.report.ToolText;

@Command(description = "Make a problem folder and a stub, from a TopCoder statement or a name.")
final class NewCommand extends BaseCommand {

    @Parameters(
            paramLabel = "STATEMENT|NAME",
            description = "A saved statement, - for one on stdin, or the name of a stdin-style problem.")
    String argument = "";

    @Option(
            names = "--into",
            order = 1,
            paramLabel = "DIR",
            description = "Put the problem folder and the solution file in DIR, not in testdata/ and solution/.")
    @Nullable
    Path into;

    @Override
    int execute() throws IOException {
        ProblemWriter.Written written = CreateProblem.run(context.folder(), argument, context.in(), into);
        new ToolText(terminal()).written(written);
        json(json -> json.written(written));
        return 0;
    }
}
