package prejudge.app;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.inputs.Inputs;
import prejudge.problem.Problem;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Source;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.tools.paste.Clipboard;
import prejudge.tools.paste.Paste;
import prejudge.tools.paste.QuickCases;
import prejudge.tools.problem.TimeLimits;
import prejudge.verify.Context;
import prejudge.verify.Engine;
import prejudge.verify.Listener;
import prejudge.verify.Verification;
import prejudge.verify.checks.StoredCasesCheck;

/** {@code judge paste}. */
public final class PasteSolution {
    /** After this time, no more cases are started. */
    private static final Duration JUDGING_TIME = Duration.ofSeconds(10);

    private PasteSolution() {}

    /**
     * @param text null if it did not pass the cases that were run
     * @param cases how many the problem has
     * @param verification null if no case was judged
     */
    public record Result(
            @Nullable String text,
            List<String> warnings,
            int cases,
            @Nullable Verification verification) {
        public Optional<RunResult> run() {
            return Optional.ofNullable(verification).flatMap(all -> all.details(RunResult.class));
        }

        public int casesRun() {
            return run().map(run -> run.cases().size()).orElse(0);
        }

        public int casesLeftOut() {
            return cases - casesRun();
        }

        /** A broken generator does not change the exit code, because the text is complete. */
        public Conclusion conclusion() {
            boolean hasFailed = verification != null
                    && (text == null || verification.verdict().isFailure());
            return Conclusion.of(hasFailed ? requireNonNull(verification).verdict() : Verdict.RAN);
        }
    }

    /** {@code className} overrides the name that the arena wants, and {@code copy} also fills the clipboard. */
    public record Options(@Nullable String className, boolean judgeCases, boolean copy) {}

    /** {@code onText} gets the text before the generated inputs run, so that the user need not wait for them. */
    public static Result run(Selection selection, Options options, Progress progress, Consumer<String> onText)
            throws IOException, CompileError, InterruptedException {
        try (Opener opener = new Opener(selection)) {
            Opened opened = opener.open(Set.of(Opener.Need.CASES)).requireJava("paste");
            Problem problem = opened.problem();
            boolean lacksInteractor = problem.checking().lacksInteractor();
            Paste paste =
                    Paste.of(problem, opened.solution().path(), problem.setup().library(), options.className());
            paste.warnings().forEach(progress::warned);
            String text = paste.source().text();
            if (lacksInteractor || !options.judgeCases() || problem.cases().isEmpty()) {
                progress.noted("it compiles as Java " + problem.setup().languageLevel() + " for "
                        + problem.setup().arena() + ", but "
                        + (lacksInteractor
                                ? "the samples were not run: the problem is interactive and has no interactor"
                                : "no sample was judged"));
                deliver(text, options, onText);
                return new Result(text, paste.warnings(), problem.cases().size(), null);
            }
            Opened pasted = new Opened(
                    opened.session(),
                    TimeLimits.infer(opened.session(), problem),
                    withOwnFileName(opened, paste),
                    opened.hasNoProblem());
            try (Inputs inputs = pasted.inputs(CheckLists.QUICK_BUDGET, null);
                    Engine engine = new Engine(
                            inputs,
                            pasted.problem(),
                            pasted.solution(),
                            CheckLists.QUICK_BUDGET,
                            null,
                            Listener.NONE)) {
                Verification stored =
                        engine.run(List.of(new StoredCasesCheck(context -> judge(context, paste, progress))));
                if (!stored.verdict().isClean()) {
                    return new Result(null, paste.warnings(), problem.cases().size(), stored);
                }
                deliver(text, options, onText);
                return new Result(text, paste.warnings(), problem.cases().size(), engine.run(CheckLists.afterPaste()));
            }
        }
    }

    private static void deliver(String text, Options options, Consumer<String> onText)
            throws IOException, InterruptedException {
        if (options.copy()) {
            Clipboard.put(text);
        }
        onText.accept(text);
    }

    /** The lines of the pasted text are named after the user's file, if each has the same number there. */
    private static SourceCode withOwnFileName(Opened opened, Paste paste) throws IOException {
        List<String> own = Source.read(opened.solution().path())
                .text()
                .stripTrailing()
                .lines()
                .toList();
        List<String> pasted = paste.source().text().stripTrailing().lines().toList();
        boolean hasSameLines = own.size() == pasted.size()
                && IntStream.range(0, own.size())
                        .allMatch(i -> own.get(i).equals(pasted.get(i))
                                || pasted.get(i).contains(paste.source().stem()));
        Source source = new Source(
                hasSameLines ? opened.solution().name() : "pasted-text.java",
                paste.source().text());
        return JavaLanguage.code(opened.solution().path(), List.of(source)).completedFor(opened.problem());
    }

    /** The cases get the text under the file name that it has in the arena. */
    private static RunResult judge(Context context, Paste paste, Progress progress) throws IOException {
        Problem problem = context.problem();
        SourceCode pasted = JavaLanguage.code(Path.of(paste.source().name()), List.of(paste.source()))
                .completedFor(problem);
        progress.started(problem, pasted.path());
        RunResult run = QuickCases.judge(context.session(), problem, pasted, JUDGING_TIME);
        run.cases().stream().filter(result -> !result.verdict().isClean()).forEach(progress::judged);
        progress.finished(run);
        int leftOut = problem.cases().size() - run.cases().size();
        String reason = run.verdict().isClean()
                ? " after " + JUDGING_TIME.toSeconds() + " s; judge run takes all of them"
                : " after the failure";
        progress.noted("cases of the pasted text: " + run.cases().size() + " run, " + leftOut + " left out"
                + (leftOut == 0 ? "" : reason));
        return run;
    }
}
