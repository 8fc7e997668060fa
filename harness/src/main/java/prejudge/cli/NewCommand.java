package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prejudge.app.CreateProblem;
import prejudge.io.UserInputException;
import prejudge.report.ToolText;
import prejudge.run.lang.Languages;
import prejudge.scaffold.ProblemWriter;

@Command(description = "Make a problem folder and a stub, from a saved statement, a saved contest or a name.")
final class NewCommand extends BaseCommand {

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "STATEMENT|NAME",
            description = "A saved statement, - for one on stdin, or the name of a stdin-style problem.")
    @Nullable
    String argument;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "SOLUTION",
            description = "For LeetCode: your Java file, which gives the method.")
    @Nullable
    Path solution;

    @Option(names = "--clipboard", order = 2, description = "Read the page that you have copied.")
    boolean clipboard;

    @Option(
            names = "--into",
            order = 1,
            paramLabel = "DIR",
            description = "Put the problem folder and the solution file in DIR, not in testdata/ and solution/."
                    + " A folder in src/main/java gets only the solution.")
    @Nullable
    Path into;

    @Override
    int execute() throws IOException, InterruptedException {
        if (clipboard && argument != null && solution == null && Languages.isSource(argument)) {
            solution = Path.of(argument);
            argument = null;
        }
        if (clipboard == (argument != null)) {
            throw new UserInputException("give either a saved statement, a name, or --clipboard");
        }
        List<ProblemWriter.Written> written = argument == null
                ? CreateProblem.fromClipboard(context.folder(), into, resolve(solution))
                : CreateProblem.run(context.folder(), argument, context.in(), into, resolve(solution));
        written.forEach(new ToolText(terminal())::written);
        json(json -> json.written(written));
        return 0;
    }
}
