package prejudge.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prejudge.importer.NewProblem;
import prejudge.importer.ProblemWriter;
import prejudge.importer.Statement;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.report.ToolText;

@Command(description = "Make a problem folder and a stub, from a TopCoder statement or a name.", sortOptions = false)
final class NewCommand extends BaseCommand {
    private static final int MAX_STATEMENT_BYTES = 8 << 20;

    @Parameters(
            paramLabel = "STATEMENT|NAME",
            description = "A saved statement, - for one on stdin, or the name of a stdin-style problem.")
    String argument = "";

    @Option(
            names = "--into",
            order = 1,
            paramLabel = "DIR",
            description = "Put both in DIR, not in testdata/ and solution/.")
    @Nullable
    Path into;

    NewCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException {
        ProblemWriter.Written written = ProblemWriter.at(into, shell.folder()).write(draft());
        new ToolText(screen()).written(written);
        json(json -> json.written(written));
        return 0;
    }

    private NewProblem draft() throws IOException {
        if (argument.equals("-")) {
            return Statement.parse(TextFiles.read(shell.in(), "stdin", MAX_STATEMENT_BYTES), "stdin")
                    .draft();
        }
        Path file = shell.folder().resolve(argument);
        if (Files.exists(file) && !Files.isDirectory(file)) {
            return Statement.parse(TextFiles.read(file, MAX_STATEMENT_BYTES), UserInputException.show(file))
                    .draft();
        }
        if (argument.isBlank() || argument.matches(".*([/\\\\].*|\\.[A-Za-z]{1,4})")) {
            throw new UserInputException(
                    file, "no such statement file; check the path, or give a plain name for a stdin-style problem");
        }
        return NewProblem.named(argument);
    }
}
