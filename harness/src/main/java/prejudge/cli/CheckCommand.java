package prejudge.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import prejudge.judge.Audit;
import prejudge.problem.SafeFiles;
import prejudge.program.CompileError;
import prejudge.program.Session;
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

    CheckCommand(Shell shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException, CompileError {
        List<Audit.Result> audits = new ArrayList<>();
        ToolText text = new ToolText(screen());
        try (Session session = new Session()) {
            Map<String, String> refused = forEach(session, problemsNamed(argument), problem -> {
                new RunText(screen()).began(problem.requireCases(), "check");
                boolean inWorkspace =
                        SafeFiles.name(SafeFiles.parent(problem.origin())).equals("testdata");
                Audit.Result audit = Audit.of(
                        session,
                        problem,
                        inWorkspace ? workspace.findSolution(problem).orElse(null) : null,
                        text::audited);
                text.audit(audit);
                audits.add(audit);
            });
            json(json -> json.audits(audits, refused));
            return refused.isEmpty()
                    ? audits.stream().mapToInt(Audit.Result::exitCode).max().orElse(2)
                    : 2;
        }
    }
}
