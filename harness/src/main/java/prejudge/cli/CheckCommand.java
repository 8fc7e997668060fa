package prejudge.cli;

import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import prejudge.app.ValidateProblem;
import prejudge.run.lang.CompileError;

@Command(
        description =
                "Validate a problem's inputs, and check that each submission gets the expected verdict, such as WA in wrong_answer/.")
final class CheckCommand extends ProblemCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "PROBLEM",
            description = "A folder, a zip or a name in testdata/ (default: every problem in testdata/).")
    @Nullable
    String argument;

    @Override
    int execute() throws IOException, CompileError {
        var result = ValidateProblem.run(selection(Stream.ofNullable(argument).toList()), progress());
        json(json -> json.checks(result));
        return result.conclusion().exitCode();
    }
}
