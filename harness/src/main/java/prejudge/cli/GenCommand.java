package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import prejudge.fuzz.CasePlan;
import prejudge.problem.Problem;
import prejudge.problem.load.ProblemLoader;
import prejudge.process.Session;
import prejudge.report.ToolText;

@Command(
        description = "Write the generated cases again, byte for byte.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class GenCommand extends ProblemCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "PROBLEM",
            description = "A folder or a name in testdata/; with none, all that list generated cases.")
    @Nullable
    String argument;

    GenCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException {
        List<Path> origins = problemsNamed(argument);
        List<Path> planned = origins.stream().filter(CasePlan::isPlanned).toList();
        Map<String, List<CasePlan.Case>> generated = new LinkedHashMap<>();
        try (Session session = new Session()) {
            for (Path origin : planned.isEmpty() ? origins : planned) {
                Problem problem = ProblemLoader.loadWithoutCases(origin, flags);
                List<CasePlan.Case> cases = CasePlan.run(session, problem);
                new ToolText(screen()).generated(problem.name(), cases);
                generated.put(problem.name(), cases);
            }
        }
        json(json -> json.generated(generated));
        return 0;
    }
}
