package prejudge.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.BenchSolution;
import prejudge.report.BenchText;
import prejudge.report.Terminal;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Languages;
import prejudge.tools.bench.Bench;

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

    @Option(names = "--details", order = 3, description = "Also show the cold and warm figures of JMH for each case.")
    boolean details;

    @Override
    int execute() throws IOException, CompileError {
        Terminal out = terminal();
        Terminal errors = errors();
        BenchSolution.Result result = new BenchSolution(selection(), depth(), glob)
                .run(new BenchText(
                        out, errors, asJson || context.terminal() ? out : errors, profileHint(), details || precise));
        json(json -> json.benches(result));
        return result.results().conclusion().exitCode();
    }

    private Bench.Depth depth() {
        if (precise) {
            return Bench.Depth.PRECISE;
        }
        boolean compares = arguments.stream().filter(Languages::isSource).count() > 1;
        return details || asJson || compares ? Bench.Depth.QUICK : Bench.Depth.COLD;
    }
}
