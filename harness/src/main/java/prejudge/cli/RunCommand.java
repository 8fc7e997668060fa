package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.RunSolution;
import prejudge.app.Runs;
import prejudge.io.FileWatcher;
import prejudge.lang.CompileError;
import prejudge.report.Html;
import prejudge.report.RunText;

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

    RunCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException, CompileError {
        RunSolution useCase = new RunSolution(selection(), glob, fast);
        if (report != null) {
            Html.requireWritable(shell.folder().resolve(report));
        }
        if (!watch) {
            return show(useCase.run(progress(true)));
        }
        FileWatcher watcher = useCase.watch();
        while (true) {
            guarded(() -> show(useCase.run(progress(true))));
            screen().say("Watching for changes; Ctrl-C stops.\n");
            watcher.awaitChange();
        }
    }

    private int show(Runs runs) throws IOException {
        if (runs.isSeveral()) {
            new RunText(screen()).table(runs);
        }
        if (report != null) {
            Html.write(shell.folder().resolve(report), runs);
            screen().say("report: " + report);
        }
        json(json -> json.runs(runs));
        return runs.exitCode();
    }
}
