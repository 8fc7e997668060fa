package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.lang.Source;
import prejudge.paste.Library;
import prejudge.problem.Problem;
import prejudge.problem.load.Workspace;

/** A command on a solution and its problem. */
abstract class SolutionCommand extends ProblemCommand {
    @Parameters(
            arity = "0..2",
            paramLabel = "[SOLUTION] [PROBLEM]",
            hideParamSyntax = true,
            description =
                    "A .java file; a folder, a zip or a name in testdata/. Given one, the other is found by name or beside it.")
    List<String> arguments = new ArrayList<>();

    @Option(
            names = "--library",
            order = 10,
            paramLabel = "DIR",
            description = "Your own classes, for the solution to use.")
    @Nullable
    Path library;

    SolutionCommand(CliContext shell) {
        super(shell);
    }

    final Path solutionOf(Workspace.Named named, Problem problem) throws IOException {
        return named.solution() != null ? named.solution() : workspace.solutionOf(problem);
    }

    final List<Source> sources(Workspace.Named named, Problem problem) throws IOException {
        return Library.sourcesFor(solutionOf(named, problem), libraryFolder());
    }

    final @Nullable Path libraryFolder() {
        return library == null ? null : shell.folder().resolve(library);
    }

    final Path theOnly(List<Path> problems) {
        if (problems.size() > 1) {
            throw new UserInputException("this works on one problem, and the workspace has " + problems.size()
                    + "; name one, such as " + SafeFiles.name(problems.get(0)));
        }
        return problems.get(0);
    }
}
