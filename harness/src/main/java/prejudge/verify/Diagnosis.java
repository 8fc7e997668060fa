package prejudge.verify;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.Doubt;
import prejudge.grade.Doubts;
import prejudge.grade.Verdict;
import prejudge.inputs.Jury;
import prejudge.inputs.NewInput;
import prejudge.inputs.store.SavedCase;
import prejudge.io.Countdown;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.run.lang.CompileError;

/** Completes the failure that a check has found: it decides the doubt, shrinks the input, finds the line and saves the case. */
final class Diagnosis {
    private static final int SHOWN_CHARACTERS = 1 << 20;

    private static final int CHARACTERS_IN_ERROR = 300;

    private final Context context;
    private final double secondsLeft;
    private final @Nullable Destination destination;
    private final List<Message> messages = new ArrayList<>();

    Diagnosis(Context context, @Nullable Destination destination, double secondsLeft) {
        this.secondsLeft = secondsLeft;
        this.context = context;
        this.destination = destination;
    }

    Outcome complete(Outcome outcome) throws IOException, CompileError {
        Failure seen = requireNonNull(outcome.failure());
        return outcome.with(isAboutSolution(seen.run()) ? diagnose(seen) : null, messages);
    }

    /** If the run shows only a mistake in the problem's files, or nothing new, this adds a message in place of the failure. */
    private boolean isAboutSolution(Run run) throws IOException, CompileError {
        Optional<String> needsAnswer = new MissingAnswers(context).whyFailureProvesNothing(run);
        if (needsAnswer.isPresent()) {
            boolean isMistake = context.budget().usesReference() && run.origin().isRandom();
            messages.add(new Message(isMistake ? Message.Kind.ERROR : Message.Kind.GAP, needsAnswer.get()));
            return false;
        }
        if (run.verdict() == Verdict.JE) {
            String error = run.result().message();
            if (context.earlier().messages(Message.Kind.ERROR).stream().noneMatch(earlier -> earlier.contains(error))) {
                String input = run.origin().isGenerated()
                        ? "\nthe input:\n"
                                + TextFiles.head(run.test().input(), CHARACTERS_IN_ERROR)
                                        .stripTrailing()
                        : "";
                messages.add(
                        new Message(Message.Kind.ERROR, "case " + run.test().name() + ": " + error + input));
            }
            return false;
        }
        return !run.origin().isFromConstraints() || !context.hasFailedOnUncheckedRule();
    }

    private Failure diagnose(Failure seen) throws IOException, CompileError {
        Run first = seen.run();
        if (first.verdict().isFailure()) {
            context.listener().found(first.result());
        }
        context.listener().working("shrinking");
        Run run = explain(shrink(first));
        Doubt doubt = doubtAbout(run);
        context.listener().working("finding the line");
        Failure.Cause cause = new Causes(context)
                .of(run, warning -> messages.add(new Message(Message.Kind.WARNING, warning)))
                .orElse(null);
        SavedCase saved = SavedCase.NOT_WANTED;
        if (context.problem().cases().contains(run.test())) {
            saved = new SavedCase(run.test().input(), run.test().answer() != null, false, "");
        } else if (destination != null && (run.verdict().isFailure() || destination.takesFindings())) {
            run = withAnswer(run);
            // An input that passes with no answer would check nothing among the cases.
            saved = destination.save(run, context.inputs().jury(), doubt == null && run.verdict() != Verdict.RAN);
        }
        if (!saved.warning().isEmpty()) {
            messages.add(new Message(Message.Kind.WARNING, saved.warning()));
        }
        Path answer = run.test().answer();
        return new Failure(
                seen.check(),
                run,
                doubt,
                TextFiles.head(run.test().input(), SHOWN_CHARACTERS),
                answer == null ? null : TextFiles.head(answer, SHOWN_CHARACTERS),
                run.test().input().equals(first.test().input())
                        ? 0
                        : Files.size(first.test().input()),
                saved,
                cause);
    }

    private @Nullable Doubt doubtAbout(Run run) throws IOException {
        List<String> uncheckedRules =
                run.origin().isFromConstraints() ? context.inputs().validators().unchecked() : List.of();
        return Doubts.aboutFailure(context.problem().setup().arena(), run.test(), run.result(), uncheckedRules);
    }

    /** An error while shrinking never hides the failure. */
    private Run shrink(Run first) throws IOException, CompileError {
        try {
            return new Shrinking(context, first, secondsLeft).smallest();
        } catch (UserInputException e) {
            messages.add(new Message(Message.Kind.WARNING, "the input was not shrunk: " + e.getMessage()));
            return first;
        }
    }

    /** Adds to the message what more runs show, and what a large input is like. */
    private Run explain(Run run) throws IOException, CompileError {
        CaseResult result = run.result();
        if (run.generated() != null) {
            result = context.runners().judge().explain(run.test(), result, CaseJudge.Reruns.ALL);
        }
        if (run.origin().isLarge()) {
            result = result.withNote("generated input: "
                    + context.inputs().large(Countdown.ENDLESS).describe(run.test()));
        }
        return new Run(run.test(), result, run.findings(), run.generated());
    }

    /** A time-out or a crash was found without an answer, but the saved case needs one. */
    private Run withAnswer(Run run) throws IOException {
        Jury jury = context.inputs().jury();
        if (run.test().answer() != null || jury.reference().isEmpty()) {
            return run;
        }
        NewInput input = jury.answeredIfPossible(
                NewInput.read(run.test()), context.budget().referenceWait(), "this input", context.listener()::noted);
        return new Run(jury.withAnswerOf(input, run.test()), run.result(), run.findings(), input);
    }
}
