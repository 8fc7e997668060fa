package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.io.FileWatcher;
import prejudge.io.UserInputException;
import prejudge.judge.Judge;
import prejudge.judge.RunResult;
import prejudge.lang.CompileError;
import prejudge.lang.Source;
import prejudge.problem.Problem;
import prejudge.problem.load.Workspace;
import prejudge.process.Session;
import prejudge.report.Html;
import prejudge.report.RunText;
import prejudge.report.Runs;

@Command(
        description = "Judge a solution; with no argument, every problem of the workspace.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class RunCommand extends SolutionCommand {
    @Option(
            names = "--case",
            order = 1,
            paramLabel = "GLOB",
            description = "Only the cases that match, as in 'sample/*'.")
    @Nullable
    String glob;

    @Option(names = "--fast", order = 2, description = "Use a warm JVM where that cannot change a verdict.")
    boolean fast;

    @Option(names = "--watch", order = 3, description = "Judge again on each save, last failures first.")
    boolean watch;

    @Option(
            names = "--report",
            order = 4,
            paramLabel = "FILE.html",
            description = "Also write the results as one page.")
    @Nullable
    Path report;

    private Set<String> lastFailures = Set.of();

    RunCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException, CompileError {
        Workspace.Named named = workspace.sort(arguments);
        List<Path> origins = workspace.problems(named);
        if (report != null) {
            Html.requireWritable(shell.folder().resolve(report));
        }
        if (!watch) {
            return judge(named, origins);
        }
        List<Path> watched = new ArrayList<>(List.of(theOnly(origins)));
        try (Session session = new Session()) {
            watched.add(
                    0,
                    named.solution() != null ? named.solution() : workspace.solutionOf(read(session, origins.get(0))));
        }
        Optional.ofNullable(libraryFolder()).ifPresent(watched::add);
        FileWatcher watcher = new FileWatcher(watched);
        while (true) {
            guarded(() -> judge(named, origins));
            screen().say("Watching for changes; Ctrl-C stops.\n");
            watcher.awaitChange();
        }
    }

    private int judge(Workspace.Named named, List<Path> origins) throws IOException, CompileError {
        List<RunResult> judged = new ArrayList<>();
        try (Session session = new Session()) {
            Runs runs = new Runs(judged, forEach(session, origins, whole -> {
                Problem problem = (glob == null
                                ? whole.requireCases()
                                : whole.requireCases().select(glob))
                        .withFirst(lastFailures);
                RunText text = new RunText(screen());
                List<Source> sources = sources(named, problem);
                text.began(problem, UserInputException.show(solutionOf(named, problem)));
                RunResult run = Judge.run(session, problem, sources, fast ? Judge.Mode.FAST : Judge.Mode.FRESH, text);
                text.ended(run);
                judged.add(run);
            }));
            if (origins.size() > 1) {
                new RunText(screen()).table(runs);
            } else if (!judged.get(0).cases().isEmpty()) {
                lastFailures = judged.get(0).failures();
            }
            if (report != null) {
                Html.write(shell.folder().resolve(report), runs);
                screen().say("report: " + report);
            }
            json(origins.size() > 1 ? json -> json.runs(runs) : json -> json.run(judged.get(0)));
            return runs.exitCode();
        }
    }
}
