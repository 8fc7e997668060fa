package prejudge.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import prejudge.app.BenchSolution;
import prejudge.bench.Bench;
import prejudge.lang.CompileError;

@Command(
        description = "Judge, then run JMH on the slowest cases, against the time limit.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class BenchCommand extends SolutionCommand {
    BenchCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException, CompileError {
        BenchSolution.Result result = BenchSolution.run(selection(), Bench.Depth.FULL, progress(false));
        json(json -> json.benches(result));
        return result.exitCode();
    }
}
