package prejudge.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import prejudge.app.BenchSolution;
import prejudge.bench.Bench;
import prejudge.lang.CompileError;

@Command(
        description = "Judge a solution, then benchmark its slowest cases with JMH.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class BenchCommand extends SolutionCommand {
    BenchCommand(CliContext context) {
        super(context);
    }

    @Override
    int execute() throws IOException, CompileError {
        BenchSolution.Result result = BenchSolution.run(selection(), Bench.Depth.FULL, progress(false));
        json(json -> json.benches(result));
        return result.exitCode();
    }
}
