package prejudge.junit;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicNode;
import org.opentest4j.AssertionFailedError;
import prejudge.app.Concluded;
import prejudge.grade.CaseResult;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.grade.compare.OutputResult;
import prejudge.io.Clipped;
import prejudge.io.SafeFiles;
import prejudge.run.lang.SourcePlace;
import prejudge.tools.bench.BenchResult;
import prejudge.verify.Advice;
import prejudge.verify.Failure;
import prejudge.verify.Message;
import prejudge.verify.Verification;
import prejudge.verify.checks.TimeLimitCheck;

/** The result of one problem, as one test for each case, one for the later checks, and one for the time-limit check. */
final class ProblemTests {
    private static final int INPUT_WIDTH = 200;

    private ProblemTests() {}

    static Stream<DynamicNode> of(Concluded<Verification> concluded, String advice) {
        Verification all = concluded.result();
        String problem = SafeFiles.name(all.problem().location());
        if (all.verdict() == Verdict.CE) {
            String message = "CE on " + problem + ": "
                    + all.messages(Message.Kind.COMPILE_ERROR).get(0);
            return Stream.of(failing(problem + " compiles", new AssertionFailedError(message)));
        }
        List<DynamicNode> tests = new ArrayList<>();
        List<CaseResult> stored =
                all.details(RunResult.class).map(RunResult::cases).orElse(List.of());
        stored.forEach(result -> tests.add(ofResult(problem + " " + result.name(), problem, result, all)));
        if (stored.stream().anyMatch(result -> !result.verdict().isClean())) {
            return tests.stream();
        }
        Optional<Failure> tooSlow =
                all.failure().filter(failure -> failure.check().equals(TimeLimitCheck.NAME));
        String generated = problem + " generated inputs";
        tests.add(
                tooSlow.isPresent() ? skipped(generated, advice) : laterChecks(generated, problem, concluded, advice));
        if (all.details(BenchResult.class).isPresent()) {
            String name = problem + " time-limit check";
            tests.add(tooSlow.map(failure -> ofResult(name, problem, failure.result(), all))
                    .orElse(passing(name)));
        }
        return tests.stream();
    }

    /** A case whose output was not checked is shown as skipped. */
    private static DynamicNode ofResult(String name, String problem, CaseResult result, Verification all) {
        return switch (result.verdict()) {
            case AC -> passing(name);
            case RAN -> skipped(name, result.message());
            default -> failing(name, errorOf(problem, result, all));
        };
    }

    /** It passes only if the advice is {@code passed}. After a risk, or if little was checked, it is shown as skipped. */
    private static DynamicNode laterChecks(
            String name, String problem, Concluded<Verification> concluded, String advice) {
        Verification all = concluded.result();
        if (all.failure().isPresent()) {
            return ofResult(name, problem, all.failure().orElseThrow().result(), all);
        }
        if (!concluded.conclusion().passed()) {
            String errors = all.has(Message.Kind.ERROR)
                    ? String.join("\n", all.messages(Message.Kind.ERROR))
                    : "no case has an answer, so nothing was checked";
            return failing(name, new AssertionFailedError(all.verdict() + " on " + problem + ": " + errors));
        }
        return all.advice() == Advice.PASSED ? passing(name) : skipped(name, advice);
    }

    static DynamicNode skipped(String name, String reason) {
        return dynamicTest(name, () -> Assumptions.abort(reason));
    }

    private static DynamicNode passing(String name) {
        return dynamicTest(name, () -> {});
    }

    /** The error loses its stack trace, because the judge's own frames tell a contestant nothing. */
    static DynamicNode failing(String name, AssertionFailedError error) {
        error.setStackTrace(new StackTraceElement[0]);
        return dynamicTest(name, () -> {
            throw error;
        });
    }

    private static AssertionFailedError errorOf(String problem, CaseResult result, Verification verified) {
        String message = result.verdict() + " on " + problem + " " + result.name() + ": " + result.message();
        CaseResult.Evidence evidence = result.evidence();
        if (evidence == null) {
            return new AssertionFailedError(message);
        }
        message += "\ninput: "
                + Clipped.of(evidence.input().text().strip(), INPUT_WIDTH).text();
        message += verified.failure()
                .filter(failure -> failure.result().name().equals(result.name()))
                .flatMap(Failure::place)
                .or(() -> SourcePlace.firstIn(evidence.trace(), verified.solution()))
                .map(place -> "\n" + place + ": " + place.textIn(verified.solution()))
                .orElse("");
        if (result.verdict() != Verdict.WA || verified.problem().style().isInteractive()) {
            return new AssertionFailedError(message);
        }
        OutputResult outcome = evidence.outcome();
        boolean isLong = evidence.expected().isCut() || evidence.received().isCut();
        if (isLong && !outcome.expected().isEmpty()) {
            return new AssertionFailedError(message, numbered(outcome.expected()), numbered(outcome.received()));
        }
        return new AssertionFailedError(
                message, evidence.expected().text(), evidence.received().text());
    }

    /** A long text may differ only after the part that was kept, so the lines around the difference are compared. */
    private static String numbered(List<OutputResult.Line> lines) {
        return lines.stream()
                .map(line -> "line " + line.number() + ": " + line.text() + "\n")
                .collect(joining());
    }
}
