package prejudge.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import prejudge.check.ExtremeInputs;
import prejudge.constraints.Constraints;
import prejudge.io.UserInputException;
import prejudge.judge.CaseResult;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Session;

/** The extreme inputs of a benchmark. They have no answers, so only a time-out, too much memory or a crash is a failure. */
final class ExtremeRuns {
    private final Map<TestCase, String> descriptions = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private List<String> unchecked = List.of();
    private boolean hasLargeInput;

    /** A {@code ?} line may hold a bound that is missing, so then it is only noted if nothing can be generated. */
    ExtremeRuns(Session session, Problem problem, List<String> notes) throws IOException {
        Constraints constraints = problem.constraints();
        if (constraints == null) {
            return;
        }
        try {
            ExtremeInputs extremes = ExtremeInputs.generate(session, problem, constraints);
            notes.addAll(extremes.notes());
            unchecked = extremes.unchecked();
            hasLargeInput = extremes.reachedLargest();
            for (ExtremeInputs.Input input : extremes.inputs()) {

                if (!ExtremeInputs.isAmong(input.test().input(), problem.cases())) {
                    descriptions.put(input.test(), input.description());
                }
            }
        } catch (UserInputException e) {
            if (constraints.unchecked().isEmpty()) {
                throw e;
            }
            notes.add("no extreme input was run: " + e.getMessage());
        }
    }

    /** The inputs that are not stored cases already. */
    Set<TestCase> inputs() {
        return descriptions.keySet();
    }

    /** Adds the description of an extreme input to the message. */
    CaseResult describe(TestCase test, CaseResult result) {
        return inputs().contains(test) ? result.withNote("generated input: " + descriptions.get(test)) : result;
    }

    /** If this failure might not be one in the arena, keeps a warning about it and returns true. */
    boolean turnIntoWarning(TestCase test, CaseResult result) {
        if (!inputs().contains(test) || result.verdict() == Verdict.JE) {
            return false;
        }
        boolean printed =
                result.evidence() != null && !result.evidence().received().isBlank();
        String doubt = !unchecked.isEmpty()
                ? ExtremeInputs.mayBeIllegal(unchecked)
                : result.verdict() == Verdict.OLE || (result.needsAnswer() && printed)
                        ? "the output may be right; judge gen adds the answer"
                        : "";
        if (!doubt.isEmpty()) {
            warnings.add(result.verdict() + " on " + test.name() + ": "
                    + describe(test, result).message().lines().findFirst().orElse("") + ". It is not a failure: "
                    + doubt);
        }
        return !doubt.isEmpty();
    }

    List<String> warnings() {
        return warnings;
    }

    /** Whether inputs of the largest size were run, with no warning. */
    boolean confirmTimeLimit() {
        return hasLargeInput && warnings.isEmpty();
    }
}
