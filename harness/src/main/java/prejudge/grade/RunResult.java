package prejudge.grade;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.problem.Problem;

/**
 * The verdicts of one solution on one problem.
 *
 * @param cases the results, in the order of the cases of {@code problem}
 * @param unjudged CE or JE when no case could be run; {@code message} then says why
 */
public record RunResult(
        Problem problem,
        String solution,
        List<CaseResult> cases,
        Remarks remarks,
        @Nullable Verdict unjudged,
        String message) {
    /**
     * What is known about the program before it runs.
     *
     * @param source the warnings about the file and the class, which {@code paste} fixes
     * @param risks what may make the solution fail in the arena, whatever its verdicts are here
     * @param mode why the cases did not run in the way that was asked for
     */
    public record Remarks(List<String> source, List<String> risks, List<String> mode) {
        public static final Remarks NONE = new Remarks(List.of(), List.of(), List.of());

        List<String> all() {
            return Stream.of(source, risks, mode).flatMap(List::stream).toList();
        }
    }

    public static RunResult ofCompileError(Problem problem, String solution, String message) {
        return new RunResult(problem, solution, List.of(), Remarks.NONE, Verdict.CE, message);
    }

    public List<String> warnings() {
        return Stream.concat(remarks.all().stream(), caseWarnings().values().stream())
                .toList();
    }

    public Verdict verdict() {
        return unjudged != null
                ? unjudged
                : worst(cases.stream().map(CaseResult::verdict).toList());
    }

    /** JE if there is one, or else the first failure, or else RAN if there is one, or else AC. */
    public static Verdict worst(List<Verdict> verdicts) {
        if (verdicts.isEmpty() || verdicts.contains(Verdict.JE)) {
            return Verdict.JE;
        }
        return verdicts.stream()
                .filter(Verdict::isFailure)
                .findFirst()
                .orElse(verdicts.contains(Verdict.RAN) ? Verdict.RAN : Verdict.AC);
    }

    public long count(Verdict verdict) {
        return cases.stream().filter(result -> result.verdict() == verdict).count();
    }

    public Optional<CaseResult> firstWith(Verdict verdict) {
        return cases.stream().filter(result -> result.verdict() == verdict).findFirst();
    }

    public List<CaseResult> slowestFirst() {
        return cases.stream()
                .sorted(Comparator.comparingDouble(CaseResult::timeMs).reversed())
                .toList();
    }

    /** The names of the cases that failed. */
    public Set<String> failures() {
        return cases.stream()
                .filter(result -> !result.verdict().isClean())
                .map(CaseResult::name)
                .collect(Collectors.toSet());
    }

    /** Whether more than the samples passed with an answer. */
    public boolean hasAnswersBeyondSamples() {
        return !problem.withCases(IntStream.range(0, cases.size())
                        .filter(i -> cases.get(i).verdict() == Verdict.AC)
                        .mapToObj(problem.cases()::get)
                        .toList())
                .hasOnlySamples();
    }

    /** One warning of each kind, with the first case that has it. */
    public Map<Warning.Kind, String> caseWarnings() {
        Map<Warning.Kind, String> warnings = new EnumMap<>(Warning.Kind.class);
        for (Warning.Kind kind : Warning.Kind.values()) {
            List<CaseResult> same = cases.stream()
                    .filter(result ->
                            result.warning() != null && result.warning().kind() == kind)
                    .toList();
            if (!same.isEmpty()) {
                String others = same.size() > 1 ? " and " + (same.size() - 1) + " more" : "";
                warnings.put(
                        kind,
                        "case " + same.get(0).name() + others + ": "
                                + same.get(0).warningText());
            }
        }
        return warnings;
    }

    /** Whether some case had an answer, so that its output was compared. */
    public boolean hasComparedOutput() {
        return cases.stream().anyMatch(result -> result.verdict() == Verdict.AC || result.doubt() != null);
    }
}
