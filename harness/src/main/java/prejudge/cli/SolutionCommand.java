package prejudge.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;
import prejudge.app.Selection;

/** A command on a solution and its problem. */
abstract class SolutionCommand extends ProblemCommand {
    @Parameters(
            arity = "0..*",
            paramLabel = "[SOLUTION] [PROBLEM]",
            hideParamSyntax = true,
            description =
                    "SOLUTION is a source file. PROBLEM is a folder, a zip, or a name or short name such as a. If you give only one, the judge looks for the other by name, or in the same folder.")
    List<String> arguments = new ArrayList<>();

    final Selection selection() {
        return selection(arguments);
    }
}
