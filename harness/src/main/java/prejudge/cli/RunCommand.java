package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.Results;
import prejudge.app.RunSolution;
import prejudge.app.Watch;
import prejudge.io.FileWatcher;
import prejudge.report.Html;
import prejudge.report.RunText;
import prejudge.run.lang.CompileError;

@Command(description = "Judge a solution. With no argument, judge every problem in this folder or in testdata/.")
final class RunCommand extends SolutionCommand {
    @Option(
            names = "--case",
            order = 1,
            paramLabel = "GLOB",
            description = "Run only the cases that match, such as 'sample/*'.")
    @Nullable
    String glob;

    @Option(
            names = "--fast",
            order = 2,
            description = "Run the cases in one warm JVM. A case near a limit still gets a fresh JVM.")
    boolean fast;

    @Option(
            names = "--watch",
            order = 3,
            description = "Judge again on each save, starting with the cases that failed.")
    boolean watch;

    @Option(
            names = "--report",
            order = 4,
            paramLabel = "FILE.html",
            description = "Also write the results as an HTML page.")
    @Nullable
    Path report;

    @Option(
            names = "--sanitize",
            order = 5,
            description = "Also run each case with checks for overflow and other silent mistakes.")
    boolean sanitize;

    @Option(names = "--debug", order = 6, description = "Turn assertions on, define LOCAL, and show all text uncut.")
    boolean debug;

    @Override
    boolean isDebug() {
        return debug;
    }

    @Override
    int execute() throws IOException, CompileError {
        RunSolution useCase = new RunSolution(selection(), new RunSolution.Options(glob, fast, sanitize));
        if (report != null) {
            Html.requireWritable(context.folder().resolve(report));
        }
        if (!watch) {
            return show(useCase.run(progress().withHint(profileHint())));
        }
        FileWatcher watcher = Watch.all(selection());
        while (true) {
            terminal().clear();
            catchErrors(() -> show(useCase.run(progress().withHint(profileHint()))));
            terminal().say("Watching for changes; Ctrl-C stops.\n");
            watcher.awaitChange();
        }
    }

    private int show(Results<RunSolution.Result> runs) throws IOException {
        if (runs.isSeveral()) {
            new RunText(terminal()).table(runs);
        }
        if (report != null) {
            Html.write(context.folder().resolve(report), runs);
            terminal().say("report: " + report);
        }
        json(json -> json.runs(runs));
        return runs.conclusion().exitCode();
    }
}
