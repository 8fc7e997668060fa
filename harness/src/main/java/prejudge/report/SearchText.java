package prejudge.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import prejudge.app.Concluded;
import prejudge.app.SearchInputs;
import prejudge.grade.Verdict;
import prejudge.inputs.store.SavedCase;
import prejudge.io.UserInputException;
import prejudge.io.Words;
import prejudge.problem.Limits;
import prejudge.verify.Failure;
import prejudge.verify.Run;
import prejudge.verify.Verification;
import prejudge.verify.checks.RandomInputsCheck;
import prejudge.verify.checks.SlowInputCheck;

/** The results of {@code stress} and {@code hunt}, as text. */
public record SearchText(Terminal terminal, ProfileHint hint, Verification all) {

    /** For {@code --case}, which has no rounds, they are the figures of the given cases. */
    static RandomInputsCheck.Figures figuresOf(Verification all) {
        long inputs = all.coverage().inputs();
        long answers = all.coverage().answers();
        return all.details(RandomInputsCheck.Figures.class)
                .orElse(new RandomInputsCheck.Figures(
                        inputs,
                        inputs,
                        inputs,
                        answers,
                        answers == 0 ? 0 : inputs - answers,
                        0,
                        answers == 0 ? RandomInputsCheck.Checked.NOTHING : RandomInputsCheck.Checked.ANSWERS,
                        false,
                        false));
    }

    /** A finding of the sanitizer also ends a stress test. */
    static Optional<Failure> failureOf(Verification all) {
        return all.failure().or(() -> all.failures().stream().findFirst());
    }

    public void stress(Verdict verdict) {
        Failure failure = failureOf(all).orElse(null);
        if (failure == null) {
            VerifyJson.warningsOf(all).forEach(terminal::warn);
        }
        RandomInputsCheck.Figures figures = figuresOf(all);
        if (failure != null) {
            found(failure, verdict, inputsTried(figures));
            VerifyJson.warningsOf(all).forEach(terminal::warn);
        } else if (verdict != Verdict.JE) {
            boolean isChecked = figures.checked() != RandomInputsCheck.Checked.NOTHING;
            terminal.line(terminal.verdict(verdict) + "  " + (isChecked ? "no failure in " : "no crash or time-out in ")
                    + inputsTried(figures) + uncheckedOutputs(figures) + fewInputs(figures));
        }
    }

    private void found(Failure failure, Verdict verdict, String inputs) {
        boolean hasFailed = failure.run().verdict().isFailure();
        if (hasFailed) {
            new AdviceText(terminal, all).runAndLine(failure);
        } else {
            terminal.block("input", failure.input());
        }
        failure.run().findings().forEach(finding -> terminal.warn(Formats.finding(finding)));
        String start = hasFailed
                ? terminal.verdict(verdict) + "  found in "
                : terminal.paint("1;31", "The sanitizer found a mistake") + " in ";
        if (failure.doubt() != null) {
            start = terminal.verdict(verdict) + "  a possible failure was found in ";
        }
        long length = failure.input().length();
        terminal.line(start
                + inputs
                + (length < failure.originalLength()
                        ? "; shrunk from " + failure.originalLength() + " to " + length + " characters"
                        : ""));
        saved(
                failure.run(),
                failure.saved(),
                failure.doubt() == null ? "it is not a failure" : "the failure is not certain");
    }

    private String inputsTried(RandomInputsCheck.Figures figures) {
        if (all.details(RandomInputsCheck.Figures.class).isEmpty()) {
            return Words.count(figures.rounds(), "given case");
        }
        if (figures.areAllValidInputs()) {
            return "all " + Words.count(figures.distinct(), "input") + " that the constraints allow";
        }
        return Words.count(figures.rounds(), "round") + " (" + Words.count(figures.distinct(), "distinct input")
                + (figures.tests() > figures.rounds() ? " with " + figures.tests() + " tests" : "") + ", "
                + Formats.number(figures.rounds() / figures.seconds()) + " rounds per second, --seed "
                + all.budget().seed() + ")";
    }

    private String uncheckedOutputs(RandomInputsCheck.Figures figures) {
        if (figures.unanswered() > 0) {
            return "; the output of "
                    + Words.count(figures.unanswered(), figures.tests() > figures.rounds() ? "test" : "round")
                    + " was not checked, because the reference gave no answer";
        }
        boolean hasInteractorOnly = all.problem().style().isInteractive()
                && all.problem().checking().checker() == null;
        return switch (figures.checked()) {
            case NOTHING ->
                "; outputs were not checked" + (hasInteractorOnly ? "" : "; to check them, add --reference FILE");
            case CHECKER_ONLY ->
                hasInteractorOnly ? "" : "; only the checker saw the outputs, with no answer to compare with";
            case ANSWERS -> "";
        };
    }

    private String fewInputs(RandomInputsCheck.Figures figures) {
        if (figures.distinct() + figures.tests() - figures.rounds() >= RandomInputsCheck.FEW_INPUTS
                || figures.areAllValidInputs()
                || all.details(RandomInputsCheck.Figures.class).isEmpty()) {
            return "";
        }
        String start = "; with only " + Words.count(figures.distinct(), "input") + ", little was checked: ";
        if (figures.distinct() <= figures.rounds() / 2) {
            return start + "few different inputs were generated; check the generator or the constraints";
        }
        boolean waitsForReference = figures.checked() == RandomInputsCheck.Checked.ANSWERS
                && !all.problem().style().isInteractive();
        return start + "run more rounds" + (waitsForReference ? ", with smaller inputs if the reference is slow" : "");
    }

    public void hunt(Concluded<SearchInputs.Hunted> concluded) {
        SearchInputs.Hunted hunt = concluded.result();
        Run worst = hunt.worst();
        terminal.line("  worst input  " + timed(hunt.figures().worst()));
        terminal.line("  best random  " + timed(hunt.figures().bestRandom()));
        if (worst.verdict().isFailure()) {
            new RunText(terminal).judged(worst.result());
        } else {
            terminal.block("input", requireNonNull(worst.generated()).input());
        }
        terminal.line(terminal.verdict(concluded.verdict()) + "  "
                + Words.count(hunt.figures().tried(), "input") + " tried (--seed "
                + all.budget().seed() + ")");
        saved(worst, hunt.saved(), whySetAside(hunt));
        warningsOf(hunt).forEach(terminal::warn);
    }

    private String whySetAside(SearchInputs.Hunted hunt) {
        if (!hunt.worst().isClean()) {
            return "the failure is not certain";
        }
        if (!hunt.saved().answered()) {
            return "it is not a failure";
        }
        return all.headroom().isLowInTime() ? "it may break a ? line" : "it is far below the time limit";
    }

    static List<String> warningsOf(SearchInputs.Hunted hunt) {
        List<String> warnings = new ArrayList<>(VerifyJson.warningsOf(hunt.verification()));
        warnings.addAll(
                List.of(hunt.worst().result().warningText(), hunt.saved().warning()));
        return warnings.stream()
                .filter(warning -> !warning.isEmpty())
                .distinct()
                .toList();
    }

    private String timed(SlowInputCheck.Timed timed) {
        double ms = timed.run().result().timeMs();
        Limits limits = all.problem().limits();
        return (timed.run().verdict() == Verdict.TLE ? "over " : "") + Formats.millis(ms) + ", "
                + Math.round(100 * ms / limits.millis()) + "% of " + limits.time()
                + (timed.work() > 0 ? "; " + Words.count(timed.work(), "step") + " of work" : "");
    }

    private void saved(Run run, SavedCase saved, String whySetAside) {
        if (saved.file() == null) {
            return;
        }
        String file = UserInputException.show(saved.file());
        if (all.problem().cases().stream().anyMatch(test -> test.input().equals(saved.file()))) {
            terminal.say("this input is already stored as " + file);
        } else {
            terminal.say("saved as " + file + ", with " + answerOf(run, saved)
                    + (saved.setAside() ? "; it was not added to the cases, because " + whySetAside : ""));
        }
        if (run.verdict() == Verdict.TLE) {
            hint.print(terminal, all.solution().path(), all.problem().location(), file);
        }
    }

    private static String answerOf(Run run, SavedCase saved) {
        if (saved.answered()) {
            return run.generated() != null && run.generated().answer() == null ? "an empty answer file" : "its answer";
        }
        return "no answer" + (saved.setAside() ? "" : "; add its .ans, or it will be RAN");
    }
}
