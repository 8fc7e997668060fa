package prejudge.report;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.bench.Bench;
import prejudge.intake.Scaffold;
import prejudge.judge.Audit;
import prejudge.judge.CaseResult;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;
import prejudge.problem.Refusal;
import prejudge.search.Generation;
import prejudge.search.Hunt;
import prejudge.search.SavedCase;
import prejudge.search.Search;
import prejudge.search.Stress;

/** The results of the commands other than {@code run}, as text. */
public final class ToolText implements Search.Progress {
    /** A stress test with fewer distinct inputs proves little. */
    private static final int FEW_INPUTS = 100;

    private final Screen screen;

    public ToolText(Screen screen) {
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

    public void audited(Audit.Item item) {
        String mark = switch (item.status()) {
            case PASSED -> screen.paint("1;32", "ok  ");
            case SKIPPED -> screen.paint("1;33", "skip");
            case FAILED, BROKEN -> screen.paint("1;31", "FAIL");
        };
        screen.line("  " + mark + "  " + Words.padRight(Words.oneLine(item.name()), 44) + "  "
                + Words.plain(item.message()));
    }

    public void audit(Audit.Result audit) {
        long failed = audit.count(Audit.Status.FAILED) + audit.count(Audit.Status.BROKEN);
        long skipped = audit.count(Audit.Status.SKIPPED);
        screen.line(screen.verdict(audit.verdict()) + "  "
                + Words.oneLine(audit.problem().name()) + ": " + audit.count(Audit.Status.PASSED) + " ok, " + failed
                + " not ok, " + skipped + " skipped"
                + (skipped == audit.items().size() ? "; nothing was checked" : ""));
    }

    public void generated(String problem, List<Generation.Case> cases) {
        cases.stream().filter(Generation.Case::changed).forEach(each -> screen.say("  wrote " + each.name()));
        screen.say(problem + ": " + Words.count(cases.size(), "case") + " generated, "
                + cases.stream().filter(Generation.Case::changed).count() + " changed");
    }

    public void bench(Bench.Result bench) {
        bench.notes().forEach(screen::note);
        int width = bench.timings().stream()
                .mapToInt(timing -> timing.name().length())
                .max()
                .orElse(0);
        for (Bench.Timing timing : bench.timings()) {
            screen.line("  " + Words.padRight(Words.oneLine(timing.name()), width) + "  worst cold run "
                    + Words.millis(timing.slowestMs()) + figure("cold", timing.coldMs(), 1, "ms")
                    + figure("warm", timing.warmMs(), 1, "ms") + figure("allocates", timing.bytes(), 1024, "KB"));
        }
        if (bench.failure() != null) {
            new RunText(screen).judged(bench.failure());
        }
        screen.line(screen.verdict(bench.verdict()) + "  JMH gate: " + Words.gate(bench));
    }

    private static String figure(String label, Bench.@Nullable Figure figure, int divisor, String unit) {
        return figure == null
                ? ""
                : ", " + label + " " + Words.number(figure.mean() / divisor) + " +/- "
                        + Words.number(figure.error() / divisor) + " " + unit;
    }

    public void stress(Stress.Result stress) {
        String rounds = Words.count(stress.rounds(), "round") + " (" + Words.count(stress.distinct(), "distinct input")
                + ", " + Words.number(stress.rounds() / stress.seconds()) + " rounds a second, --seed " + stress.seed()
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
        return outputs + "; with only " + Words.count(stress.distinct(), "input") + ", little was checked: "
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
        screen.line(screen.verdict(worst.verdict()) + "  " + Words.count(hunt.tried(), "input") + " tried (--seed "
                + hunt.seed() + ")");
        saved(hunt.saved());
    }

    private static String timed(Hunt.Timed timed, Problem problem) {
        double ms = timed.result().timeMs();
        return (timed.result().verdict() == Verdict.TLE ? "over " : "") + Words.millis(ms) + ", "
                + Math.round(100 * ms / problem.limits().millis()) + "% of "
                + problem.limits().time() + (timed.work() > 0 ? "; " + timed.work() + " steps of work" : "");
    }

    private void saved(SavedCase saved) {
        Path file = saved.file();
        if (file != null && !saved.problem().isEmpty()) {
            screen.say("this input is already stored as " + Refusal.show(file));
        } else if (file != null) {
            screen.say("saved as " + Refusal.show(file) + (saved.answered() ? ", with its answer" : ", with no answer")
                    + (saved.setAside()
                            ? "; it is not among the cases, since it is "
                                    + (saved.answered() ? "far from the limit" : "not a failure")
                            : saved.answered() ? "" : "; add its .ans, or it will be RAN"));
        }
        if (!saved.problem().isEmpty()) {
            screen.warn(saved.problem());
        }
    }

    public void written(Scaffold.Written written) {
        screen.say("problem   " + Refusal.show(written.folder()) + " ("
                + (written.examples() == 0
                        ? "no cases yet; add data/sample/1.in and 1.ans"
                        : Words.count(written.examples(), "example"))
                + ")");
        screen.say("solution  " + Refusal.show(written.solution())
                + (written.solutionKept() ? " (already there, and kept)" : ""));
    }
}
