package prejudge.report;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.app.Concluded;
import prejudge.app.Progress;
import prejudge.grade.Headroom;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.io.UserInputException;
import prejudge.io.Words;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.tools.bench.BenchResult;
import prejudge.tools.bench.Speedup;
import prejudge.verify.Advice;
import prejudge.verify.Failure;
import prejudge.verify.Message;
import prejudge.verify.Verification;

/** The output of {@code bench}: first the worst time and memory, and then the details. */
public final class BenchText implements Progress {
    private final Terminal out;
    private final Terminal errors;
    private final Terminal steps;
    private final ProfileHint hint;
    private final boolean showsFigures;

    /** {@code steps} shows the progress, and {@code showsFigures} adds those of JMH for each case. */
    public BenchText(Terminal out, Terminal errors, Terminal steps, ProfileHint hint, boolean showsFigures) {
        this.showsFigures = showsFigures;
        this.out = out;
        this.errors = errors;
        this.steps = steps;
        this.hint = hint;
    }

    @Override
    public void started(Problem problem, @Nullable Path solution) {
        stepStarted("judging " + UserInputException.show(requireNonNull(solution)) + " on " + problem.name());
    }

    @Override
    public void stepStarted(String step) {
        steps.step(step);
    }

    @Override
    public void refused(String message) {
        errors.say("judge: " + message);
    }

    @Override
    public void benchmarked(List<Concluded<Verification>> items) {
        for (Concluded<Verification> item : items) {
            out.line(out.verdict(item.verdict()) + "  " + (items.size() > 1 ? name(item.result()) + ": " : "")
                    + headline(item));
        }
        items.stream()
                .skip(1)
                .forEach(item -> out.line(comparison(item.result(), items.get(0).result())));
        for (Concluded<Verification> item : items) {
            out.line("");
            details(item.result());
        }
    }

    /** False if some solution did not pass the stored cases. */
    static boolean wentPastStoredCases(Verification all) {
        return all.outcomes().size() > 1;
    }

    private static String headline(Concluded<Verification> item) {
        Verification all = item.result();
        if (!wentPastStoredCases(all)) {
            if (item.conclusion().passed()) {
                return "not measured, because another solution did not pass";
            }
            return "not measured: "
                    + (all.verdict() == Verdict.CE
                            ? "it does not compile"
                            : all.details(RunResult.class).map(Formats::summary).orElse("a check could not run"));
        }
        Headroom usage = all.headroom();
        String figures = Formats.usage(usage) + ", headroom " + Formats.number(usage.inTime()) + "x";
        if (!Formats.timeLimitDoubt(all).isEmpty()) {
            return figures + "; " + Formats.timeLimitDoubt(all);
        }
        if (usage.isLow()) {
            return figures + "; risky: that is over half of a limit, and the arena's machine may be slower";
        }
        return figures + (all.advice() == Advice.RISKY ? "; risky: read the warnings below" : "");
    }

    private static String comparison(Verification item, Verification first) {
        BenchResult own = item.details(BenchResult.class).orElse(null);
        BenchResult other = first.details(BenchResult.class).orElse(null);
        Speedup cold =
                own == null || other == null ? null : Speedup.cold(own, other).orElse(null);
        if (own == null || other == null || cold == null) {
            return name(item) + " and " + name(first)
                    + " were not compared, because one of them did not pass every run";
        }
        return "warm: "
                + Speedup.warm(own, other)
                        .map(warm -> describe(warm, item, first))
                        .orElse("not measured") + "\ncold, as in the arena: " + describe(cold, item, first);
    }

    private static String describe(Speedup speedup, Verification item, Verification first) {
        if (!speedup.isClear()) {
            return "the difference between " + name(first) + " and " + name(item) + " is within the noise";
        }
        return speedup.ratio() < 1 ? faster(item, 1 / speedup.ratio(), first) : faster(first, speedup.ratio(), item);
    }

    private static String faster(Verification fast, double factor, Verification slow) {
        return name(fast) + " is " + Formats.number(factor) + " times as fast as " + name(slow);
    }

    private void details(Verification all) {
        RunText text = new RunText(out);
        text.printHeader(all.problem(), name(all));
        all.details(RunResult.class).filter(run -> !run.cases().isEmpty()).ifPresent(run -> {
            run.cases().stream().filter(result -> !result.verdict().isClean()).forEach(text::judged);
            out.line(out.verdict(run.verdict()) + "  " + Formats.counts(run));
        });
        all.messages(Message.Kind.COMPILE_ERROR).forEach(out::say);
        all.messages(Message.Kind.ERROR).forEach(this::refused);
        all.messages(Message.Kind.NOTE).forEach(out::note);
        all.details(BenchResult.class).filter(bench -> showsFigures).ifPresent(bench -> timings(bench.timings()));
        Failure failure = all.failure().or(all::unconfirmed).orElse(null);
        if (failure != null && wentPastStoredCases(all)) {
            new RunText(out).judged(failure.result());
        }
        BenchJson.warningsOf(all).forEach(out::warn);
        BenchResult bench = all.details(BenchResult.class).orElse(null);
        if (bench != null && showsFigures && all.failure().isEmpty()) {
            out.line(out.verdict(Verdict.AC) + "  time-limit check (JMH): " + Formats.timeLimitCheck(all, bench));
        }
        nextStep(all, failure);
    }

    private void nextStep(Verification all, @Nullable Failure failure) {
        Path problem = all.problem().location();
        boolean hasFinding = !all.findings().isEmpty() && all.problem().constraints() != null;
        if (hasFinding || (failure != null && failure.run().origin() == Origin.EXTREME)) {
            out.say("to save the input: "
                    + Formats.quoted(
                            List.of("judge", "gen", UserInputException.show(problem), "--save", "extreme-inputs")));
        }
        if (failure == null && Formats.largeInputsOf(all) > 0) {
            out.say(Words.count(Formats.largeInputsOf(all), "generated input")
                    + " ran, and no reference was asked; judge verify says whether to submit.");
        } else if (failure != null && failure.run().verdict() == Verdict.TLE) {
            hint.print(out, all.solution().path(), problem, failure.result().name());
        }
    }

    private void timings(List<BenchResult.Timing> timings) {
        int width = timings.stream()
                .mapToInt(timing -> timing.name().length())
                .max()
                .orElse(0);
        for (BenchResult.Timing timing : timings) {
            out.line("  " + Formats.padRight(Formats.oneLine(timing.name()), width) + "  worst cold run "
                    + Formats.millis(timing.slowestMs()) + figure("cold", timing.coldMs(), 1, "ms")
                    + figure("warm", timing.warmMs(), 1, "ms") + figure("allocates", timing.bytes(), 1024, "KB"));
        }
    }

    private static String figure(String label, BenchResult.@Nullable Figure figure, int divisor, String unit) {
        return figure == null
                ? ""
                : ", " + label + " " + Formats.number(figure.mean() / divisor) + " +/- "
                        + Formats.number(figure.error() / divisor) + " " + unit;
    }

    private static String name(Verification all) {
        return Formats.oneLine(UserInputException.show(all.solution().path()));
    }
}
