package prejudge.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.app.Results;
import prejudge.grade.Headroom;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.tools.bench.BenchResult;
import prejudge.tools.bench.Speedup;
import prejudge.verify.Advice;
import prejudge.verify.Message;
import prejudge.verify.Verification;

/** The JSON objects of {@code bench}. As in {@link JsonRecords}, no component may be renamed or removed. */
final class BenchJson {
    private BenchJson() {}

    record Compared(Verdict verdict, String problem, List<Record> solutions) {
        static Compared of(Results<Verification> results) {
            Verification first = results.items().get(0).result();
            BenchResult base = first.details(BenchResult.class).orElse(null);
            return new Compared(
                    results.conclusion().verdict(),
                    first.problem().name(),
                    results.items().stream()
                            .map(item -> BenchJson.of(item.result(), base))
                            .toList());
        }
    }

    record Benchmarked(
            Verdict verdict,
            Advice advice,
            String problem,
            String solution,
            double timeLimitMs,
            double headroom,
            double worstTimeMs,
            long worstMemoryKb,
            int forks,
            JsonRecords.@Nullable Case failure,
            List<String> notes,
            List<String> warnings,
            List<JsonRecords.Found> findings,
            long extremeInputs,
            boolean onlySamples,
            @JsonRecords.OmitNull @Nullable Double ratio,
            @JsonRecords.OmitNull @Nullable Boolean withinNoise,
            @JsonRecords.OmitNull @Nullable Double coldRatio,
            @JsonRecords.OmitNull @Nullable Boolean coldWithinNoise,
            List<Timing> cases) {}

    record Timing(
            String name,
            double slowestForkMs,
            @Nullable Figure coldMs,
            @Nullable Figure warmMs,
            @Nullable Figure allocatedBytes) {
        static Timing of(BenchResult.Timing timing) {
            return new Timing(
                    timing.name(),
                    timing.slowestMs(),
                    Figure.of(timing.coldMs()),
                    Figure.of(timing.warmMs()),
                    Figure.of(timing.bytes()));
        }
    }

    record Figure(double mean, double error) {
        static @Nullable Figure of(BenchResult.@Nullable Figure figure) {
            return figure == null ? null : new Figure(figure.mean(), figure.error());
        }
    }

    /** A solution that was not measured appears as its run. {@code first} is the result to compare it with, if any. */
    static Record of(Verification all, @Nullable BenchResult first) {
        if (!BenchText.wentPastStoredCases(all)) {
            return all.details(RunResult.class)
                    .<Record>map(run -> JsonRecords.Run.of(run, null, all.advice()))
                    .orElseGet(() -> JsonRecords.Refused.run(
                            all.problem().name(), String.join("\n", all.messages(Message.Kind.ERROR))));
        }
        Optional<BenchResult> bench = all.details(BenchResult.class);
        Optional<Speedup> warm =
                bench.flatMap(own -> Optional.ofNullable(first).flatMap(other -> Speedup.warm(own, other)));
        Optional<Speedup> cold =
                bench.flatMap(own -> Optional.ofNullable(first).flatMap(other -> Speedup.cold(own, other)));
        // If nothing was measured, the time of the run that failed is given.
        List<Timing> timings = bench.map(
                        own -> own.timings().stream().map(Timing::of).toList())
                .orElseGet(() -> all.failures().stream()
                        .map(failure -> new Timing(
                                failure.result().name(), failure.result().timeMs(), null, null, null))
                        .toList());
        Headroom usage = all.headroom();
        return new Benchmarked(
                all.verdict() == Verdict.RAN ? Verdict.AC : all.verdict(),
                all.advice(),
                all.problem().name(),
                all.solution().name(),
                all.problem().limits().millis(),
                usage.inTime(),
                usage.timeMs(),
                Math.max(0, usage.memoryKb()),
                bench.map(BenchResult::coldRuns).orElse(0),
                all.failure()
                        .map(failure -> JsonRecords.Case.of(failure.result(), failure.check()))
                        .orElse(null),
                all.messages(Message.Kind.NOTE),
                warningsOf(all),
                JsonRecords.Found.of(all.findings()),
                Formats.largeInputsOf(all),
                !all.coverage().hasLimits() && all.failure().isEmpty(),
                warm.map(Speedup::ratio).orElse(null),
                warm.map(speedup -> !speedup.isClear()).orElse(null),
                cold.map(Speedup::ratio).orElse(null),
                cold.map(speedup -> !speedup.isClear()).orElse(null),
                timings);
    }

    static List<String> warningsOf(Verification all) {
        return Stream.concat(
                        VerifyJson.warningsOf(all).stream(),
                        all.findings().stream().map(Formats::finding))
                .toList();
    }
}
