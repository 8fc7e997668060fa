package prejudge.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import prejudge.bench.Bench;
import prejudge.io.UserInputException;
import prejudge.judge.Judge;
import prejudge.judge.RunResult;
import prejudge.lang.CompileError;
import prejudge.lang.Source;
import prejudge.problem.load.Workspace;
import prejudge.process.Session;
import prejudge.report.RunText;
import prejudge.report.Runs;
import prejudge.report.ToolText;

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
        Workspace.Named named = workspace.sort(arguments);
        List<RunResult> judged = new ArrayList<>();
        List<Bench.Result> benches = new ArrayList<>();
        try (Session session = new Session()) {
            Runs runs = new Runs(judged, forEach(session, workspace.problems(named), problem -> {
                List<Source> sources = sources(named, problem.requireCases());
                RunText text = new RunText(screen());
                text.began(problem, UserInputException.show(solutionOf(named, problem)));
                RunResult run = Judge.run(session, problem, sources, Judge.Mode.FRESH, text.failuresOnly());
                text.ended(run);
                if (run.exitCode() == 0) {
                    benches.add(Bench.run(session, run, sources, Bench.Depth.FULL));
                    new ToolText(screen()).bench(benches.get(benches.size() - 1));
                }
                judged.add(run);
            }));
            json(json -> json.benches(runs, benches));
            return Math.max(
                    runs.exitCode(),
                    benches.stream().mapToInt(Bench.Result::exitCode).max().orElse(0));
        }
    }
}
