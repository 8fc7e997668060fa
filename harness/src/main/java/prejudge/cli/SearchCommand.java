package prejudge.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prejudge.fuzz.Search;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.judge.TimeLimits;
import prejudge.lang.Source;
import prejudge.problem.Problem;
import prejudge.problem.load.Setting;
import prejudge.problem.load.Workspace;
import prejudge.process.Session;
import prejudge.report.RunText;
import prejudge.report.ToolText;

/** What {@code stress} and {@code hunt} share. */
abstract class SearchCommand extends SolutionCommand {
    static final double USUAL_SECONDS = 20;

    @Option(names = "--generator", order = 1, paramLabel = "FILE", description = "In place of generators/Gen.java.")
    @Nullable
    Path generator;

    @Option(
            names = "--reference",
            order = 2,
            paramLabel = "FILE",
            description = "Gives the answers, in place of submissions/accepted/.")
    @Nullable
    Path reference;

    @Option(names = "--seconds", order = 3, paramLabel = "S", description = "How long to search (default: 20).")
    @Nullable
    Double seconds;

    @Option(names = "--seed", order = 5, paramLabel = "N", description = "Repeats an earlier search.")
    long seed = System.nanoTime() / 1000 & 0xfffff;

    @Option(
            names = "--save",
            order = 6,
            paramLabel = "DIR",
            description = "Where to save what is found (default: among the cases).")
    @Nullable
    Path save;

    SearchCommand(CliContext shell) {
        super(shell);
    }

    /** With a generator named, a solution needs no problem: its own folder then takes what is found. */
    final Search search(Session session, double usualSeconds, ToolText text) throws IOException {
        if (seconds != null && !(seconds > 0)) {
            throw new UserInputException("--seconds: give a number above 0");
        }
        set(Setting.REFERENCE, reference);
        Workspace.Named named = workspace.sort(arguments);
        Path solution = named.solution();
        boolean alone = generator != null
                && solution != null
                && named.problem() == null
                && workspace.problemOf(solution).isEmpty();
        Problem problem = TimeLimits.settle(
                session, alone ? readNone(session) : read(session, theOnly(workspace.problems(named))));
        Path folder = save == null ? null : shell.folder().resolve(save);
        if (folder != null && Files.isRegularFile(folder)) {
            throw new UserInputException(folder, "is a file; give --save a folder");
        }
        List<Source> sources = sources(named, problem);
        new RunText(screen()).began(problem, UserInputException.show(solutionOf(named, problem)));
        return new Search(
                problem,
                sources,
                generator == null ? null : shell.folder().resolve(generator),
                seconds != null ? seconds : usualSeconds,
                seed,
                folder,
                alone ? SafeFiles.parent(requireNonNull(solution)) : null,
                text);
    }
}
