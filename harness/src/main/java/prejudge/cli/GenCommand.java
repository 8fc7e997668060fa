package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prejudge.app.GenerateCases;
import prejudge.app.Selection;
import prejudge.inputs.store.GeneratedCase;

@Command(
        description = "Write the cases that generators/cases.yaml lists, or else the extreme cases of the constraints.")
final class GenCommand extends ProblemCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "PROBLEM",
            description = "A folder or a name in testdata/ (default: every problem that lists generated cases).")
    @Nullable
    String argument;

    @Option(
            names = "--save",
            order = 1,
            paramLabel = "DIR",
            description = "Write only the extreme inputs, into DIR. It needs no reference.")
    @Nullable
    Path save;

    @Override
    int execute() throws IOException {
        Selection selection = selection(Stream.ofNullable(argument).toList());
        Map<String, List<GeneratedCase>> generated = save == null
                ? GenerateCases.addCases(selection, progress())
                : GenerateCases.saveInputs(selection, save, progress());
        json(json -> json.generated(generated));
        return 0;
    }
}
