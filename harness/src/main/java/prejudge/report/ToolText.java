package prejudge.report;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.bench.Bench;
import prejudge.fuzz.CasePlan;
import prejudge.fuzz.Hunt;
import prejudge.fuzz.SavedCase;
import prejudge.fuzz.Search;
import prejudge.fuzz.Stress;
import prejudge.importer.ProblemWriter;
import prejudge.io.UserInputException;
import prejudge.judge.CaseResult;
import prejudge.judge.ProblemVerifier;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;

/** The results of the commands other than {@code run}, as text. */
public final class ToolText implements Search.Progress {
    /** A stress test with fewer distinct inputs proves little. */
    private static final int FEW_INPUTS = 100;

    private final Terminal screen;

    public ToolText(Terminal screen) {
        this.screen = screen;
    }

    @Override
    public void noted(String note) {
        screen.note(note);
    }

    @Override
    public void counted(long count, String what) {
        screen.status(count, what);
    }

    public void audited(ProblemVerifier.Item item) {
        String mark = switch (item.status()) {
            case PASSED -> screen.paint("1;32", "ok  ");
            case SKIPPED -> screen.paint("1;33", "skip");
            case FAILED, BROKEN -> screen.paint("1;31", "FAIL");
        };
        screen.line("  " + mark + "  " + Formats.padRight(Formats.oneLine(item.name()), 44) + "  "
                + Formats.plain(item.message()));
    }

    public void audit(ProblemVerifier.Result audit) {
        long failed = audit.count(ProblemVerifier.Status.FAILED) + audit.count(ProblemVerifier.Status.BROKEN);
        long skipped = audit.count(ProblemVerifier.Status.SKIPPED);
        screen.line(screen.verdict(audit.verdict()) + "  "
                + Formats.oneLine(audit.problem().name()) + ": " + audit.count(ProblemVerifier.Status.PASSED) + " ok, " + failed
                + " not ok, " + skipped + " skipped"
                + (skipped == audit.items().size() ? "; nothing was checked" : ""));
    }

    public void generated(String problem, List<CasePlan.Case> cases) {
        cases.stream().filter(CasePlan.Case::changed).forEach(each -> screen.say("  wrote " + each.name()));
        screen.say(problem + ": " + Formats.count(cases.size(), "case") + " generated, "
                + cases.stream().filter(CasePlan.Case::changed).count() + " changed");
    }

    public void bench(Bench.Result bench) {
        bench.notes().forEach(screen::note);
        int width = bench.timings().stream()
                .mapToInt(timing -> timing.name().length())
                .max()
                .orElse(0);
        for (Bench.Timing timing : bench.timings()) {
            screen.line("  " + Formats.padRight(Formats.oneLine(timing.name()), width) + "  worst cold run "
                    + Formats.millis(timing.slowestMs()) + figure("cold", timing.coldMs(), 1, "ms")
                    + figure("warm", timing.warmMs(), 1, "ms") + figure("allocates", timing.bytes(), 1024, "KB"));
        }
        if (bench.failure() != null) {
            new RunText(screen).judged(bench.failure());
        }
        screen.line(screen.verdict(bench.verdict()) + "  JMH gate: " + Formats.gate(bench));
    }

    private static String figure(String label, Bench.@Nullable Figure figure, int divisor, String unit) {
        return figure == null
                ? ""
                : ", " + label + " " + Formats.number(figure.mean() / divisor) + " +/- "
                        + Formats.number(figure.error() / divisor) + " " + unit;
    }

    public void stress(Stress.Result stress) {
        String rounds = Formats.count(stress.rounds(), "round") + " (" + Formats.count(stress.distinct(), "distinct input")
                + ", " + Formats.number(stress.rounds() / stress.seconds()) + " rounds a second, --seed " + stress.seed()
                + ")";
        stress.warnings().forEach(screen::warn);
        Stress.Failure failure = stress.failure();
        if (failure == null) {
            boolean checked = stress.checked() != Stress.Checked.NOTHING;
            screen.line(screen.verdict(!stress.error().isEmpty() ? Verdict.JE : checked ? Verdict.AC : Verdict.RAN)
                    + "  " + (checked ? "no failure in " : "no crash or time-out in ") + rounds + howLittle(stress));
            return;
        }
        new RunText(screen).judged(failure.result());
        String shrunk = failure.input().length() < failure.originalLength()
                ? "; shrunk from " + failure.originalLength() + " to "
                        + failure.input().length() + " characters"
                : "";
        screen.line(screen.verdict(failure.result().verdict()) + "  found in " + rounds + shrunk);
        saved(failure.saved());
    }

    private static String howLittle(Stress.Result stress) {
        String outputs = switch (stress.checked()) {
            case NOTHING -> "; outputs were not checked, so give --reference FILE";
            case CHECKER_ONLY -> "; only the checker saw the outputs, with no answer to compare with";
            case ANSWERS -> "";
        };
        if (stress.distinct() >= FEW_INPUTS || !stress.error().isEmpty()) {
            return outputs;
        }
        return outputs + "; with only " + Formats.count(stress.distinct(), "input") + ", little was checked: "
                + (stress.rounds() < FEW_INPUTS
                        ? "run more rounds, with smaller inputs if the reference is slow"
                        : "let the generator make more different inputs");
    }

    public void hunt(Hunt.Result hunt, Problem problem) {
        CaseResult worst = hunt.worst().result();
        screen.line("  worst input  " + timed(hunt.worst(), problem));
        screen.line("  best random  " + timed(hunt.bestRandom(), problem));
        if (!worst.warning().isEmpty()) {
            screen.warn(worst.warning());
        }
        if (worst.verdict().isFailure()) {
            new RunText(screen).judged(worst);
        } else {
            screen.block("input", hunt.worst().sample().input());
        }
        screen.line(screen.verdict(worst.verdict()) + "  " + Formats.count(hunt.tried(), "input") + " tried (--seed "
                + hunt.seed() + ")");
        saved(hunt.saved());
    }

    private static String timed(Hunt.Timed timed, Problem problem) {
        double ms = timed.result().timeMs();
        return (timed.result().verdict() == Verdict.TLE ? "over " : "") + Formats.millis(ms) + ", "
                + Math.round(100 * ms / problem.limits().millis()) + "% of "
                + problem.limits().time() + (timed.work() > 0 ? "; " + timed.work() + " steps of work" : "");
    }

    private void saved(SavedCase saved) {
        Path file = saved.file();
        if (file != null && !saved.problem().isEmpty()) {
            screen.say("this input is already stored as " + UserInputException.show(file));
        } else if (file != null) {
            screen.say("saved as " + UserInputException.show(file) + (saved.answered() ? ", with its answer" : ", with no answer")
                    + (saved.setAside()
                            ? "; it is not among the cases, since it is "
                                    + (saved.answered() ? "far from the limit" : "not a failure")
                            : saved.answered() ? "" : "; add its .ans, or it will be RAN"));
        }
        if (!saved.problem().isEmpty()) {
            screen.warn(saved.problem());
        }
    }

    public void written(ProblemWriter.Written written) {
        screen.say("problem   " + UserInputException.show(written.folder()) + " ("
                + (written.examples() == 0
                        ? "no cases yet; add data/sample/1.in and 1.ans"
                        : Formats.count(written.examples(), "example"))
                + ")");
        screen.say("solution  " + UserInputException.show(written.solution())
                + (written.solutionKept() ? " (already there, and kept)" : ""));
    }
}
