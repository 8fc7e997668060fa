package prejudge.cli;

import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import prejudge.app.CheckProblem;
import prejudge.lang.CompileError;

@Command(
        description = "Validate the data, and hold each submission to its folder's verdict.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class CheckCommand extends ProblemCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "PROBLEM",
            description = "A folder, a zip or a name in testdata/; with none, all of those.")
    @Nullable
    String argument;

    CheckCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException, CompileError {
        CheckProblem.Result result =
                CheckProblem.run(selection(Stream.ofNullable(argument).toList(), null), progress(true));
        json(json -> json.checks(result));
        return result.exitCode();
    }
}
