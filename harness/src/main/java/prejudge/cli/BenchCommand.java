package prejudge.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.BenchSolution;
import prejudge.bench.Bench;
import prejudge.lang.CompileError;
import prejudge.report.BenchText;
import prejudge.report.Terminal;

@Command(
        description =
                "Judge a solution, then benchmark its slowest cases with JMH. Name several solutions to compare them.")
final class BenchCommand extends SolutionCommand {
    @Option(
            names = "--case",
            order = 1,
            paramLabel = "GLOB",
            description = "Use only the cases or extreme inputs that match, such as 'max-*'.")
    @Nullable
    String glob;

    @Option(names = "--precise", order = 2, description = "Measure for longer, to get smaller errors.")
    boolean precise;

    @Override
    int execute() throws IOException, CompileError {
        Terminal out = terminal();
        Terminal errors = errors();
        BenchSolution.Result result = BenchSolution.run(
                selection(),
                new Bench.Options(precise ? Bench.Depth.PRECISE : Bench.Depth.QUICK, glob),
                new BenchText(out, errors, asJson || context.terminal() ? out : errors, profileHint()));
        json(json -> json.benches(result));
        return result.results().conclusion().exitCode();
    }
}
