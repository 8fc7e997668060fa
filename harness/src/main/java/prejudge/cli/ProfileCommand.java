package prejudge.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.ProfileSolution;
import prejudge.report.ProfileJson;
import prejudge.report.ProfileText;
import prejudge.run.lang.CompileError;

@Command(description = "Show the lines where a solution spends its time on the slowest case.")
final class ProfileCommand extends SolutionCommand {
    @Option(
            names = "--case",
            order = 1,
            paramLabel = "CASE",
            description =
                    "Profile the slowest case that matches, such as 'secret/*'; or this extreme input; or this input file.")
    @Nullable
    String caseName;

    @Override
    int execute() throws IOException, CompileError {
        ProfileSolution.Result result = ProfileSolution.run(selection(), caseName, progress());
        new ProfileText(terminal()).show(result);
        json(json -> ProfileJson.print(json, result));
        return 0;
    }
}
