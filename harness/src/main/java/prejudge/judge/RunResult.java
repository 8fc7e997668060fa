package prejudge.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import prejudge.problem.Problem;

/**
 * The verdicts of one solution on one problem.
 *
 * @param unjudged CE or JE when no case could be run; {@code message} then says why
 */
public record RunResult(
        Problem problem,
        String solution,
        List<CaseResult> cases,
        List<String> warnings,
        @Nullable Verdict unjudged,
        String message) {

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
}
