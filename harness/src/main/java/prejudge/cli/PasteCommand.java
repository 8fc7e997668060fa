package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.judge.Judge;
import prejudge.judge.RunResult;
import prejudge.judge.TimeLimits;
import prejudge.lang.CompileError;
import prejudge.paste.Clipboard;
import prejudge.paste.Paste;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.Workspace;
import prejudge.process.Session;
import prejudge.report.RunText;
import prejudge.report.Terminal;

@Command(
        description = "Print the one file to submit, once it compiles and passes the samples.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class PasteCommand extends SolutionCommand {
    @Option(names = "--copy", order = 1, description = "Also put it on the clipboard.")
    boolean copy;

    @Option(
            names = "--class",
            order = 2,
            paramLabel = "NAME",
            description = "In place of the name that the arena wants.")
    @Nullable
    String className;

    @Option(
            names = "--no-samples",
            order = 3,
            description = "Only compile it, as when the samples have several right answers.")
    boolean noSamples;

    PasteCommand(CliContext shell) {
        super(shell);
    }

    @Override
    int execute() throws IOException, CompileError, InterruptedException {
        Workspace.Named named = workspace.sort(arguments);
        Path solution = named.solution();
        boolean alone = solution != null
                && named.problem() == null
                && workspace.problemOf(solution).isEmpty();
        // Stdout is for the text alone.
        Terminal screen = new Terminal(shell.err(), false);
        try (Session session = new Session()) {
            Problem problem = alone ? readNone(session) : read(session, theOnly(workspace.problems(named)));
            Paste paste = Paste.of(session, problem.rules(), solutionOf(named, problem), libraryFolder(), className);
            paste.warnings().forEach(screen::warn);
            RunResult run = judgeSamples(session, problem, paste, screen);
            if (run != null && !run.verdict().isClean()) {
                screen.say("Nothing is pasted, since it fails its samples; --no-samples pastes it all the same.");
                json(json -> json.paste(null, paste.warnings(), run));
                return run.exitCode();
            }
            String text = paste.source().text();
            if (copy) {
                Clipboard.put(text);
                screen.say("Copied to the clipboard.");
            }
            json(json -> json.paste(text, paste.warnings(), run));
            shell.out().print(asJson ? "" : text);
            return 0;
        }
    }

    private @Nullable RunResult judgeSamples(Session session, Problem problem, Paste paste, Terminal screen)
            throws IOException {
        List<TestCase> samples = noSamples ? List.of() : Paste.samplesOf(problem);
        if (samples.isEmpty()) {
            screen.note("it compiles as Java " + problem.rules().languageLevel() + " for "
                    + problem.rules().arena() + ", but was judged on no sample");
            return null;
        }
        RunText text = new RunText(screen);
        Problem settled = TimeLimits.settle(session, problem).withCases(samples);
        text.began(settled, paste.source().name());
        RunResult run = Judge.run(session, settled, List.of(paste.source()), Judge.Mode.FRESH, text.failuresOnly());
        text.ended(run);
        return run;
    }
}
