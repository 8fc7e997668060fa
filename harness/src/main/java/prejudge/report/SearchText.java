package prejudge.report;

import java.nio.file.Path;
import java.util.List;
import prejudge.cases.SavedCase;
import prejudge.check.ExtremeInputs;
import prejudge.fuzz.Hunt;
import prejudge.fuzz.Search;
import prejudge.fuzz.Stress;
import prejudge.io.UserInputException;
import prejudge.judge.CaseResult;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;

/** The results of {@code stress} and {@code hunt}, as text. */
public final class SearchText {
    /** A stress test with fewer distinct inputs proves little. */
    private static final int FEW_INPUTS = 100;

    private final Terminal terminal;
    private final ProfileHint hint;

    public SearchText(Terminal terminal, ProfileHint hint) {
        this.hint = hint;
        this.terminal = terminal;
    }

    public void stress(Stress.Result stress) {
        String rounds =
                Formats.count(stress.rounds(), "round") + " (" + Formats.count(stress.distinct(), "distinct input")
                        + ", " + Formats.number(stress.rounds() / stress.seconds()) + " rounds per second, --seed "
                        + stress.search().seed()
                        + ")";
        stress.warnings().forEach(terminal::warn);
        Stress.Failure failure = stress.failure();
        if (failure == null) {
            boolean checked = stress.checked() != Stress.Checked.NOTHING;
            terminal.line(terminal.verdict(!stress.error().isEmpty() ? Verdict.JE : checked ? Verdict.AC : Verdict.RAN)
                    + "  " + (checked ? "no failure in " : "no crash or time-out in ") + rounds
                    + limitsOfTheTest(stress));
            return;
        }
        boolean hasFailed = failure.result().verdict().isFailure();
        if (hasFailed) {
            new RunText(terminal).judged(failure.result());
        } else {
            terminal.block("input", failure.input());
        }
        failure.findings().forEach(finding -> terminal.warn(Formats.finding(finding)));
        String shrunk = failure.input().length() < failure.originalLength()
                ? "; shrunk from " + failure.originalLength() + " to "
                        + failure.input().length() + " characters"
                : "";
        String found = !failure.isConfirmed()
                ? terminal.verdict(Verdict.RAN) + "  a possible failure was found in "
                : hasFailed
                        ? terminal.verdict(failure.result().verdict()) + "  found in "
                        : terminal.paint("1;31", "The sanitizer found a mistake") + " in ";
        terminal.line(found + rounds + shrunk);
        saved(failure.saved(), failure.unchecked(), "".equals(failure.expected()));
        profileIfSlow(stress.search(), failure.result(), failure.saved());
        if (!failure.isConfirmed()) {
            terminal.warn(unconfirmed(failure.result(), failure.unchecked()));
        }
    }

    /** The warning about a failure on an input that may be illegal. */
    static String unconfirmed(CaseResult result, List<String> unchecked) {
        return "this " + (result.verdict().isFailure() ? result.verdict() : "finding")
                + " is not counted as a failure: " + ExtremeInputs.mayBeIllegal(unchecked);
    }

    private static String limitsOfTheTest(Stress.Result stress) {
        Problem problem = stress.search().problem();
        boolean interactive = problem.style().isInteractive();
        boolean hasInteractorOnly = interactive && problem.checking().checker() == null;
        String outputs = stress.unanswered() > 0
                ? "; the output of " + Formats.count(stress.unanswered(), "round")
                        + " was not checked, because the reference gave no answer"
                : switch (stress.checked()) {
                    case NOTHING ->
                        "; outputs were not checked"
                                + (hasInteractorOnly ? "" : "; to check them, add --reference FILE");
                    case CHECKER_ONLY ->
                        hasInteractorOnly ? "" : "; only the checker saw the outputs, with no answer to compare with";
                    case ANSWERS -> "";
                };
        if (stress.distinct() >= FEW_INPUTS || !stress.error().isEmpty()) {
            return outputs;
        }
        return outputs + "; with only " + Formats.count(stress.distinct(), "input") + ", little was checked: "
                + (stress.distinct() > stress.rounds() / 2
                        ? "run more rounds"
                                + (stress.checked() == Stress.Checked.ANSWERS && !interactive
                                        ? ", with smaller inputs if the reference is slow"
                                        : "")
                        : "let the generator make more different inputs");
    }

    public void hunt(Hunt.Result hunt) {
        Problem problem = hunt.search().problem();
        CaseResult worst = hunt.worst().result();
        terminal.line("  worst input  " + timed(hunt.worst(), problem));
        terminal.line("  best random  " + timed(hunt.bestRandom(), problem));
        if (!worst.warning().isEmpty()) {
            terminal.warn(worst.warning());
        }
        if (worst.verdict().isFailure()) {
            new RunText(terminal).judged(worst);
        } else {
            terminal.block("input", hunt.worst().generated().input());
        }
        terminal.line(terminal.verdict(hunt.isUnconfirmed() ? Verdict.RAN : worst.verdict()) + "  "
                + Formats.count(hunt.tried(), "input") + " tried (--seed "
                + hunt.search().seed() + ")");
        saved(hunt.saved(), hunt.unchecked(), false);
        profileIfSlow(hunt.search(), worst, hunt.saved());
        if (hunt.isUnconfirmed()) {
            terminal.warn(unconfirmed(worst, hunt.unchecked()));
        }
    }

    private void profileIfSlow(Search search, CaseResult result, SavedCase saved) {
        if (result.verdict() == Verdict.TLE && saved.file() != null) {
            hint.print(
                    terminal,
                    search.solution().path(),
                    search.home() == null ? search.problem().origin() : null,
                    UserInputException.show(saved.file()));
        }
    }

    private static String timed(Hunt.Timed timed, Problem problem) {
        double ms = timed.result().timeMs();
        return (timed.result().verdict() == Verdict.TLE ? "over " : "") + Formats.millis(ms) + ", "
                + Math.round(100 * ms / problem.limits().millis()) + "% of "
                + problem.limits().time()
                + (timed.work() > 0 ? "; " + Formats.count(timed.work(), "step") + " of work" : "");
    }

    private void saved(SavedCase saved, List<String> unchecked, boolean emptyAnswer) {
        Path file = saved.file();
        if (file != null && !saved.problem().isEmpty()) {
            terminal.say("this input is already stored as " + UserInputException.show(file));
        } else if (file != null) {
            terminal.say("saved as " + UserInputException.show(file)
                    + (!saved.answered()
                            ? ", with no answer"
                            : emptyAnswer ? ", with an empty answer file" : ", with its answer")
                    + (saved.setAside()
                            ? "; it was not added to the cases, because it is "
                                    + (!unchecked.isEmpty()
                                            ? "possibly illegal"
                                            : saved.answered() ? "far below the time limit" : "not a failure")
                            : saved.answered() ? "" : "; add its .ans, or it will be RAN"));
        }
        if (!saved.problem().isEmpty()) {
            terminal.warn(saved.problem());
        }
    }
}
