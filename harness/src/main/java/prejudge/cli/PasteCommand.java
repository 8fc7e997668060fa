package prejudge.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.PasteSolution;
import prejudge.report.AdviceText;
import prejudge.report.ProgressText;
import prejudge.report.Terminal;
import prejudge.run.lang.CompileError;

@Command(description = "Print the one file to submit, if it compiles and passes the cases.")
final class PasteCommand extends SolutionCommand {
    @Option(names = "--copy", order = 1, description = "Also put it on the clipboard.")
    boolean copy;

    @Option(
            names = "--class",
            order = 2,
            paramLabel = "NAME",
            description = "The name of the class (default: the name that the arena requires).")
    @Nullable
    String className;

    @Option(names = "--no-samples", order = 3, description = "Print the text without judging any case.")
    boolean noSamples;

    @Override
    int execute() throws IOException, CompileError, InterruptedException {
        // Stdout is only for the text to submit.
        Terminal messages = errors();
        PasteSolution.Result result = PasteSolution.run(
                selection(),
                new PasteSolution.Options(className, !noSamples, copy),
                new ProgressText(messages, messages),
                text -> {
                    context.out().print(asJson ? "" : text);
                    context.out().flush();
                    if (copy) {
                        messages.say("Copied to the clipboard.");
                    }
                });
        if (result.verification() != null) {
            new AdviceText(messages, result.verification()).afterPaste(result.text() != null, result.warnings());
        }
        json(json -> json.paste(result));

        return result.conclusion().exitCode();
    }
}
