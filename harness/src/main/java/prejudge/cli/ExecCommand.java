package prejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prejudge.app.ExecSolution;
import prejudge.report.ExecReport;
import prejudge.report.Terminal;
import prejudge.run.lang.CompileError;

@Command(description = "Run a solution once on typed, piped or saved input, and show its own output.")
final class ExecCommand extends ProblemCommand {
    @Parameters(
            arity = "0..3",
            paramLabel = "SOLUTION [INPUT]",
            hideParamSyntax = true,
            description =
                    "SOLUTION is a source file, or a problem's name. INPUT is a file or the name of a case (default: stdin).")
    List<String> arguments = new ArrayList<>();

    @Option(names = "--add-case", order = 1, description = "Keep the input as a case, with the reference's answer.")
    boolean addCase;

    @Option(names = "--accept", order = 2, description = "With --add-case: this output is the answer.")
    boolean accept;

    @Option(names = "--debug", order = 3, description = "Turn assertions on, and define LOCAL.")
    boolean debug;

    @Option(
            names = "--debug-port",
            order = 4,
            paramLabel = "N",
            description = "As --debug, and wait for a Java debugger on this port.")
    @Nullable
    Integer debugPort;

    @Option(
            names = "--sanitize",
            order = 5,
            description = "Also run it with checks for overflow and other silent mistakes.")
    boolean sanitize;

    @Override
    boolean isDebug() {
        return debug || debugPort != null;
    }

    @Override
    int execute() throws IOException, CompileError {

        Terminal messages = errors();
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        ExecSolution.Result result = ExecSolution.run(
                selection(arguments),
                new ExecSolution.Options(addCase, accept, sanitize, debugPort),
                new ExecSolution.Streams(
                        context.in(),
                        context.keyboard(),
                        asJson ? captured : context.out(),
                        context.err(),
                        messages::note));
        ExecReport.text(messages, result);
        json(json -> ExecReport.json(json, result, captured.toString(UTF_8)));
        return result.conclusion().exitCode();
    }
}
