package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import prejudge.report.ToolText;
import prejudge.scaffold.ProjectWriter;

@Command(description = "Make a Maven project for your solutions, or add Prejudge to your Maven or Gradle project.")
final class InitCommand extends BaseCommand {
    @Parameters(arity = "0..1", paramLabel = "DIR", description = "The project's folder (default: this one).")
    Path folder = Path.of("");

    @Override
    int execute() throws IOException {
        ProjectWriter.Result project =
                ProjectWriter.write(context.folder().resolve(folder).normalize());
        new ToolText(terminal()).written(project);
        json(json -> json.written(project));
        return 0;
    }
}
