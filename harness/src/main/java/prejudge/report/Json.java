package prejudge.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.bench.Bench;
import prejudge.fuzz.CasePlan;
import prejudge.fuzz.Hunt;
import prejudge.fuzz.Stress;
import prejudge.importer.ProblemWriter;
import prejudge.judge.CaseResult;
import prejudge.judge.ProblemVerifier;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;

/** Results as one JSON object on one line. Fields are only ever added. */
public final class Json {
    private final PrintStream out;

    public Json(PrintStream out) {
        this.out = out;
    }

    public void error(String message) {
        print(object("verdict", Verdict.JE, "message", message));
    }

    public void run(RunResult run) {
        print(of(run));
    }

    public void runs(Runs runs) {
        List<Object> problems =
                new ArrayList<>(runs.judged().stream().map(Json::of).toList());
        problems.addAll(refusals(runs.refused(), "cases"));
        print(object("verdict", runs.verdict(), "problems", problems));
    }

    /** Each has an empty list under {@code items}, so that it can be read like a problem that was judged. */
    private static List<?> refusals(Map<String, String> refused, String items) {
        return refused.entrySet().stream()
                .map(each -> object(
                        "verdict", Verdict.JE, "problem", each.getKey(), "message", each.getValue(), items, List.of()))
                .toList();
    }

    private void printOneOrAll(List<Object> problems, List<Verdict> verdicts) {
        Verdict verdict = verdicts.size() < problems.size() ? Verdict.JE : RunResult.worst(verdicts);
        print(problems.size() == 1 ? problems.get(0) : object("verdict", verdict, "problems", problems));
    }

    private static Map<String, @Nullable Object> of(RunResult run) {
        Problem problem = run.problem();
        return object(
                "verdict",
                run.verdict(),
                "problem",
                problem.name(),
                "solution",
                run.solution(),
                "arena",
                problem.rules().arena(),
                "timeLimitMs",
                problem.limits().millis(),
                "memoryLimitMb",
                problem.limits().memoryMb(),
                "message",
                run.message(),
                "notes",
                problem.notes(),
                "warnings",
                run.warnings(),
                "cases",
                run.cases().stream().map(Json::of).toList());
    }

    private static Map<String, @Nullable Object> of(CaseResult result) {
        Map<String, @Nullable Object> fields = object(
                "name",
                result.name(),
                "verdict",
                result.verdict(),
                "timeMs",
                result.timeMs(),
                "memoryKb",
                result.memoryKb(),
                "message",
                result.message(),
                "warm",
                result.warm());
        if (result.memoryKb() < 0) {
            fields.remove("memoryKb");
        }
        if (!result.warning().isEmpty()) {
            fields.put("warning", result.warning());
        }
        if (!result.debug().isEmpty()) {
            fields.put("debug", result.debug());
        }
        CaseResult.Evidence evidence = result.evidence();
        if (evidence != null) {
            fields.putAll(object(
                    "input",
                    evidence.input(),
                    "expected",
                    evidence.expected(),
                    "actual",
                    evidence.received(),
                    "trace",
                    evidence.trace()));
        }
        return fields;
    }

    public void audits(List<ProblemVerifier.Result> audits, Map<String, String> refused) {
        List<Object> problems = new ArrayList<>();
        for (ProblemVerifier.Result audit : audits) {
            problems.add(object(
                    "verdict",
                    audit.verdict(),
                    "problem",
                    audit.problem().name(),
                    "checks",
                    audit.items().stream()
                            .map(item -> object(
                                    "name",
                                    item.name(),
                                    "status",
                                    item.status().name().toLowerCase(Locale.ROOT),
                                    "message",
                                    item.message()))
                            .toList()));
        }
        problems.addAll(refusals(refused, "checks"));
        printOneOrAll(problems, audits.stream().map(ProblemVerifier.Result::verdict).toList());
    }

    public void generated(Map<String, List<CasePlan.Case>> byProblem) {
        print(object(
                "cases",
                byProblem.entrySet().stream()
                        .flatMap(problem -> problem.getValue().stream()
                                .map(each -> object(
                                        "problem", problem.getKey(), "name", each.name(), "changed", each.changed())))
                        .toList()));
    }

    /** A problem with no bench result failed its judging, and appears as its run. */
    public void benches(Runs runs, List<Bench.Result> benches) {
        List<Object> problems = new ArrayList<>();
        List<Verdict> verdicts = new ArrayList<>();
        for (RunResult run : runs.judged()) {
            Optional<Bench.Result> bench = benches.stream()
                    .filter(each -> each.problem() == run.problem())
                    .findFirst();
            problems.add(bench.map(Json::of).orElseGet(() -> of(run)));
            verdicts.add(bench.map(Bench.Result::verdict).orElse(run.verdict()));
        }
        problems.addAll(refusals(runs.refused(), "cases"));
        printOneOrAll(problems, verdicts);
    }

    private static Map<String, @Nullable Object> of(Bench.Result bench) {
        return object(
                "verdict",
                bench.verdict(),
                "problem",
                bench.problem().name(),
                "timeLimitMs",
                bench.problem().limits().millis(),
                "headroom",
                bench.headroom(),
                "forks",
                bench.coldRuns(),
                "failure",
                bench.failure() == null ? null : of(bench.failure()),
                "notes",
                bench.notes(),
                "cases",
                bench.timings().stream()
                        .map(timing -> object(
                                "name",
                                timing.name(),
                                "slowestForkMs",
                                timing.slowestMs(),
                                "coldMs",
                                of(timing.coldMs()),
                                "warmMs",
                                of(timing.warmMs()),
                                "allocatedBytes",
                                of(timing.bytes())))
                        .toList());
    }

    private static @Nullable Object of(Bench.@Nullable Figure figure) {
        return figure == null ? null : object("mean", figure.mean(), "error", figure.error());
    }

    public void stress(Stress.Result stress) {
        Stress.Failure failure = stress.failure();
        CaseResult.Evidence evidence = failure == null ? null : failure.result().evidence();
        Map<String, @Nullable Object> fields = object(
                "rounds",
                stress.rounds(),
                "distinctInputs",
                stress.distinct(),
                "seconds",
                stress.seconds(),
                "seed",
                stress.seed(),
                "checked",
                stress.checked() != Stress.Checked.NOTHING,
                "warnings",
                with(stress.warnings(), failure == null ? "" : failure.saved().problem()),
                "failure",
                failure == null
                        ? null
                        : object(
                                "verdict",
                                failure.result().verdict(),
                                "input",
                                failure.input(),
                                "expected",
                                failure.expected(),
                                "actual",
                                evidence == null ? "" : evidence.received(),
                                "message",
                                failure.result().message(),
                                "saved",
                                failure.saved().file()));
        if (!stress.error().isEmpty()) {
            fields.putAll(object("verdict", Verdict.JE, "message", stress.error()));
        }
        print(fields);
    }

    private static List<String> with(List<String> warnings, String more) {
        return Stream.concat(warnings.stream(), Stream.of(more))
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** Here AC means inside the limit; {@code checked} tells whether the output was compared as well. */
    public void hunt(Hunt.Result hunt) {
        CaseResult worst = hunt.worst().result();
        print(object(
                "verdict",
                worst.verdict() == Verdict.RAN ? Verdict.AC : worst.verdict(),
                "timeMs",
                worst.timeMs(),
                "input",
                hunt.worst().sample().input(),
                "checked",
                worst.verdict() == Verdict.AC || worst.verdict() == Verdict.WA,
                "work",
                hunt.worst().work(),
                "randomTimeMs",
                hunt.bestRandom().result().timeMs(),
                "randomWork",
                hunt.bestRandom().work(),
                "tried",
                hunt.tried(),
                "seed",
                hunt.seed(),
                "saved",
                hunt.saved().file(),
                "message",
                worst.message(),
                "warnings",
                with(List.of(worst.warning()), hunt.saved().problem())));
    }

    public void compileError(String message) {
        print(object("verdict", Verdict.CE, "message", message));
    }

    public void written(ProblemWriter.Written written) {
        print(object("problem", written.folder(), "solution", written.solution(), "examples", written.examples()));
    }

    /** {@code text} is null when it failed its samples; {@code samples} when there were none. */
    public void paste(@Nullable String text, List<String> warnings, @Nullable RunResult samples) {
        print(object("text", text, "warnings", warnings, "samples", samples == null ? null : of(samples)));
    }

    private static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return fields;
    }

    private void print(Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.setHighestNonEscapedChar(126);
            write(json, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.print(text + "\n");
        out.flush();
    }

    /** Jackson's mapper would do this too, but takes longer to start than a small run takes in all. */
    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName(String.valueOf(field.getKey()));
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof Double number) {
            json.writeObject(Double.isFinite(number) ? Math.round(number * 1e4) / 1e4 : null);
        } else {
            json.writeObject(
                    value == null || value instanceof Number || value instanceof Boolean ? value : value.toString());
        }
    }
}
