package prejudge.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.app.SearchInputs;
import prejudge.grade.CaseResult;
import prejudge.grade.Verdict;
import prejudge.run.lang.SourcePlace;
import prejudge.verify.Advice;
import prejudge.verify.Failure;
import prejudge.verify.Message;
import prejudge.verify.Verification;
import prejudge.verify.checks.ByHandCheck;
import prejudge.verify.checks.RandomInputsCheck;
import prejudge.verify.checks.SlowInputCheck;

/** The JSON objects of {@code verify}, {@code stress} and {@code hunt}. As in {@link JsonRecords}, no component may be renamed or removed. */
final class VerifyJson {
    private VerifyJson() {}

    record Result(
            Advice advice,
            Verdict verdict,
            String problem,
            String solution,
            String message,
            @Nullable Failed failure,
            @JsonRecords.OmitNull @Nullable Failed unconfirmed,
            List<JsonRecords.Found> findings,
            List<String> warnings,
            List<String> notes,
            long inputsRun,
            long answersChecked,
            double worstTimeMs,
            long worstMemoryKb,
            List<ByHandCheck.Item> checkByHand,
            long seed) {
        static Result of(Verification all) {
            return new Result(
                    all.advice(),
                    all.verdict(),
                    all.problem().name(),
                    all.solution().name(),
                    errorsOf(all),
                    Failed.certainOf(all),
                    all.unconfirmed().map(Failed::of).orElse(null),
                    JsonRecords.Found.of(all.findings()),
                    warningsOf(all),
                    Stream.concat(all.problem().notes().stream(), all.messages(Message.Kind.NOTE).stream())
                            .toList(),
                    all.coverage().inputs(),
                    all.coverage().answers(),
                    all.headroom().timeMs(),
                    Math.max(0, all.headroom().memoryKb()),
                    all.details(ByHandCheck.Items.class)
                            .map(ByHandCheck.Items::all)
                            .orElse(List.of()),
                    all.budget().seed());
        }
    }

    record Failed(
            String check,
            Verdict verdict,
            String message,
            String input,
            @Nullable String expected,
            String actual,
            @Nullable Path saved,
            @JsonRecords.OmitNull @Nullable String file,
            @JsonRecords.OmitNull @Nullable Integer line,
            @JsonRecords.OmitNull @Nullable Integer test) {
        static Failed of(Failure failure) {
            CaseResult result = failure.result();
            String message = result.verdict().isFailure()
                    ? result.message()
                    : Formats.finding(failure.run().findings().get(0));
            return new Failed(
                    failure.check(),
                    result.verdict(),
                    (message + "\n"
                                    + (failure.cause() == null
                                            ? ""
                                            : failure.cause().explanation()))
                            .strip(),
                    failure.input(),
                    failure.expected(),
                    result.received(),
                    failure.saved().file(),
                    failure.place().map(SourcePlace::file).orElse(null),
                    failure.place().map(SourcePlace::line).orElse(null),
                    result.testNumber());
        }

        static @Nullable Failed certainOf(Verification all) {
            if (all.verdict() == Verdict.CE) {
                return new Failed(
                        all.outcomes().get(all.outcomes().size() - 1).check(),
                        Verdict.CE,
                        errorsOf(all),
                        "",
                        null,
                        "",
                        null,
                        null,
                        null,
                        null);
            }
            return all.failure().map(Failed::of).orElse(null);
        }
    }

    record Stressed(
            long rounds,
            long distinctInputs,
            boolean allValidInputs,
            double seconds,
            long seed,
            boolean checked,
            List<String> warnings,
            List<JsonRecords.Found> findings,
            @Nullable Failed failure,
            @JsonRecords.OmitNull @Nullable Failed unconfirmed,
            @JsonRecords.OmitNull @Nullable Verdict verdict,
            @JsonRecords.OmitNull @Nullable String message) {
        static Stressed of(Verification all) {
            RandomInputsCheck.Figures figures = SearchText.figuresOf(all);
            Optional<Failure> found = SearchText.failureOf(all);
            String errors = errorsOf(all);
            return new Stressed(
                    figures.rounds(),
                    figures.distinct(),
                    figures.areAllValidInputs(),
                    figures.seconds(),
                    all.budget().seed(),
                    figures.checked() != RandomInputsCheck.Checked.NOTHING,
                    warningsOf(all),
                    JsonRecords.Found.of(all.findings()),
                    found.filter(failure -> failure.doubt() == null)
                            .map(Failed::of)
                            .orElse(null),
                    found.filter(failure -> failure.doubt() != null)
                            .map(Failed::of)
                            .orElse(null),
                    errors.isEmpty() ? null : all.verdict(),
                    errors.isEmpty() ? null : errors);
        }
    }

    /** Here AC means inside the limit, and {@code checked} tells whether the output was compared as well. */
    record Hunted(
            Verdict verdict,
            double timeMs,
            String input,
            boolean checked,
            long work,
            double randomTimeMs,
            long randomWork,
            long tried,
            long seed,
            @Nullable Path saved,
            String message,
            List<String> warnings) {
        static Hunted of(SearchInputs.Hunted hunt, Verdict verdict) {
            SlowInputCheck.Figures figures = hunt.figures();
            CaseResult worst = hunt.worst().result();
            return new Hunted(
                    worst.verdict() == Verdict.RAN ? Verdict.AC : verdict,
                    figures.worst().run().result().timeMs(),
                    requireNonNull(hunt.worst().generated()).input(),
                    worst.verdict() == Verdict.AC || worst.verdict() == Verdict.WA,
                    figures.worst().work(),
                    figures.bestRandom().run().result().timeMs(),
                    figures.bestRandom().work(),
                    figures.tried(),
                    hunt.verification().budget().seed(),
                    hunt.saved().file(),
                    worst.message(),
                    SearchText.warningsOf(hunt));
        }
    }

    private static String errorsOf(Verification all) {
        return Stream.of(Message.Kind.COMPILE_ERROR, Message.Kind.ERROR)
                .flatMap(kind -> all.messages(kind).stream())
                .collect(joining("\n"));
    }

    /** All that the user should read, though it is not a failure. */
    static List<String> warningsOf(Verification all) {
        List<String> warnings = new ArrayList<>(all.messages(Message.Kind.WARNING));
        warnings.addAll(all.messages(Message.Kind.RISK));
        all.failures().stream()
                .filter(failure -> failure.doubt() != null)
                .map(AdviceText::notCounted)
                .forEach(warnings::add);
        warnings.addAll(all.messages(Message.Kind.GAP));
        return warnings;
    }
}
