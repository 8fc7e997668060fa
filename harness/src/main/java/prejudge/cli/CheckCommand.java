package prejudge.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import prejudge.io.SafeFiles;
import prejudge.judge.ProblemVerifier;
import prejudge.lang.CompileError;
import prejudge.process.Session;
import prejudge.report.RunText;
import prejudge.report.ToolText;

@Command(
        description = "Validate the data, and hold each submission to its folder's verdict.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class CheckCommand extends ProblemCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "PROBLEM",
            description = "A folder, a zip or a name in testdata/; with none, all of those.")
    @Nullable
    String argument;

    CheckCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException, CompileError {
        List<ProblemVerifier.Result> audits = new ArrayList<>();
        ToolText text = new ToolText(screen());
        try (Session session = new Session()) {
            Map<String, String> refused = forEach(session, problemsNamed(argument), problem -> {
                new RunText(screen()).began(problem.requireCases(), "check");
                boolean inWorkspace =
                        SafeFiles.name(SafeFiles.parent(problem.origin())).equals("testdata");
                ProblemVerifier.Result audit = ProblemVerifier.of(
                        session,
                        problem,
                        inWorkspace ? workspace.findSolution(problem).orElse(null) : null,
                        text::audited);
                text.audit(audit);
                audits.add(audit);
            });
            json(json -> json.audits(audits, refused));
            return refused.isEmpty()
                    ? audits.stream().mapToInt(ProblemVerifier.Result::exitCode).max().orElse(2)
                    : 2;
        }
    }
}
