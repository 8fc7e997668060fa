package prejudge.verify;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prejudge.grade.CaseResult;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.inputs.NewInput;
import prejudge.problem.Origin;
import prejudge.problem.TestCase;
import prejudge.run.lang.Finding;
import prejudge.run.process.Execution;

/**
 * The solution's result on one input. The files of {@code test} last until the command ends.
 *
 * @param findings those of the sanitizer, if it has run
 * @param generated the input as a value, if the check has it. Such a run has not been repeated yet to explain it
 * @param unchecked the run with its output, if that was kept to be checked later
 */
public record Run(
        TestCase test,
        CaseResult result,
        List<Finding> findings,
        @Nullable NewInput generated,
        @Nullable Execution unchecked) {
    public Run(TestCase test, CaseResult result, List<Finding> findings, @Nullable NewInput generated) {
        this(test, result, findings, generated, null);
    }

    public Run(TestCase test, CaseResult result) {
        this(test, result, List.of(), null);
    }

    public static List<Run> allOf(RunResult judged) {
        return IntStream.range(0, judged.cases().size())
                .mapToObj(i ->
                        new Run(judged.problem().cases().get(i), judged.cases().get(i)))
                .toList();
    }

    public Verdict verdict() {
        return result.verdict();
    }

    public Origin origin() {
        return test.origin();
    }

    /** Whether nothing failed, and the sanitizer found nothing. */
    public boolean isClean() {
        return verdict().isClean() && findings.isEmpty();
    }
}
