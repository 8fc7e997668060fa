package prejudge.tools.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static prejudge.fake.FakeRun.ends;
import static prejudge.fake.FakeRun.prints;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import prejudge.fake.FakeTestBase;
import prejudge.grade.Verdict;
import prejudge.run.process.Execution;

class ProblemValidationTest extends FakeTestBase {
    @BeforeEach
    void aPackage() throws IOException {
        write("problem.yaml", "name: Echo");
        example("data/secret/1", 1, 1);
        example("data/secret/2", 2, 2);
    }

    private Verdict check() throws IOException {
        return ProblemValidation.of(session, TimeLimits.infer(session, problem()), null, item -> {})
                .verdict();
    }

    @Test
    void onlyTheLegacyFormatLetsASlowSubmissionBeWrongToo() throws IOException {
        program(
                "submissions/time_limit_exceeded/Slow",
                call -> call.numbers()[0] == 1 ? ends(Execution.Ending.CPU_TIME_LIMIT) : prints(0));
        assertThat(check()).isEqualTo(Verdict.AC);
        write("problem.yaml", "problem_format_version: 2025-09");
        assertThat(check()).isEqualTo(Verdict.WA);
        write("submissions/submissions.yaml", "time_limit_exceeded: {permitted: [AC, WA, TLE]}");
        assertThat(check()).isEqualTo(Verdict.AC);
    }

    @Test
    void anInferredTimeLimitIsCachedUntilThePackageChanges() throws IOException {
        AtomicInteger runs = new AtomicInteger();
        program(
                "submissions/accepted/Good",
                call -> prints(call.numbers()[0]).after(runs.incrementAndGet() <= 2 ? 250 : 10));
        assertThat(TimeLimits.infer(session, problem()).limits().seconds())
                .as("250 ms times 5, rounded up")
                .isEqualTo(2);
        assertThat(TimeLimits.infer(session, problem()).limits().seconds()).isEqualTo(2);
        assertThat(runs).hasValue(2);
        example("data/secret/2", 3, 3);
        assertThat(TimeLimits.infer(session, problem()).limits().seconds()).isEqualTo(1);
    }
}
