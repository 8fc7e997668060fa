package prejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prejudge.app.Conclusion;
import prejudge.app.Results;
import prejudge.app.VerifySolution;
import prejudge.app.Watch;
import prejudge.inputs.Kept;
import prejudge.io.FileWatcher;
import prejudge.io.UserInputException;
import prejudge.report.AdviceText;
import prejudge.report.QuestionText;
import prejudge.report.VerifyText;
import prejudge.run.lang.CompileError;
import prejudge.verify.Verification;

@Command(
        description =
                "Say whether to submit: run the cases, extreme and random inputs, and show the input and the line that fail.")
final class VerifyCommand extends SolutionCommand {
    @Option(
            names = "--seconds",
            order = 1,
            paramLabel = "S",
            description = "How long to search (default: 5). With 0, look only for time-outs, crashes and overflow.")
    double seconds = 5;

    @Option(names = "--seed", order = 2, paramLabel = "N", description = "Repeat an earlier search.")
    long seed = SearchCommand.newSeed();

    @Option(
            names = "--save",
            order = 3,
            paramLabel = "DIR",
            description = "Where to save a failing input (default: the problem's folder).")
    @Nullable
    Path save;

    @Option(names = "--watch", order = 4, description = "Verify again on each save.")
    boolean watch;

    @Option(
            names = "--ask",
            order = 5,
            description = "Ask for the right answers to the tiny inputs, and keep them as cases.")
    boolean ask;

    @Option(
            names = "--where",
            order = 6,
            paramLabel = "RULES",
            description = "More rules for the random inputs, such as \"n <= 6, k <= 8\".")
    @Nullable
    String where;

    @Override
    List<Flag> ownFlags() {
        return List.of(SearchCommand.REFERENCE);
    }

    @Override
    int execute() throws IOException, CompileError {
        if (ask && watch) {
            throw new UserInputException(
                    "--ask waits for your answers, so it cannot be used with --watch; remove one of them");
        }
        VerifySolution useCase = new VerifySolution(
                selection(),
                new VerifySolution.Options(
                        seconds, seed, resolve(save), where, ask ? new QuestionText(context.in(), errors()) : null));
        if (!watch) {
            return show(useCase.run(Kept.NOTHING, new VerifyText(terminal(), errors(), () -> {})));
        }
        Kept kept = Kept.inMemory();
        FileWatcher all = Watch.all(selection());
        FileWatcher edits = Watch.withoutCases(selection());
        while (true) {
            terminal().clear();
            AtomicBoolean isOutdated = new AtomicBoolean();
            catchErrors(() -> runUntilEdited(useCase, kept, edits, isOutdated));
            // This forgets a case that the run has saved. An edit is looked for after it, so that none is lost.
            all.hasChanged();
            if (!isOutdated.get() && !edits.hasChanged()) {
                terminal().say("Watching for changes; Ctrl-C stops.\n");
                all.awaitChange();
                edits.hasChanged();
            }
        }
    }

    private int runUntilEdited(VerifySolution useCase, Kept kept, FileWatcher edits, AtomicBoolean isOutdated)
            throws IOException, CompileError {
        Runnable stopIfEdited = () -> {
            if (edits.hasChanged()) {
                isOutdated.set(true);
                throw new CancellationException();
            }
        };
        try {
            return show(useCase.run(kept, new VerifyText(terminal(), errors(), stopIfEdited)));
        } catch (CancellationException e) {
            return Conclusion.Exit.ERROR.code();
        }
    }

    private int show(Results<Verification> results) {
        if (results.isSeveral()) {
            AdviceText.table(terminal(), results);
        }
        json(json -> json.verified(results));
        return results.conclusion().exitCode();
    }
}
