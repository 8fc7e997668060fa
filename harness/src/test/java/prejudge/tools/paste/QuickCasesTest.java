package prejudge.tools.paste;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import prejudge.fake.FakeRun;
import prejudge.fake.FakeTestBase;
import prejudge.grade.CaseResult;
import prejudge.run.lang.SourceCode;

class QuickCasesTest extends FakeTestBase {
    private List<String> judged(SourceCode solution, Duration time) throws IOException {
        return QuickCases.judge(session, problem(), solution, time).cases().stream()
                .map(CaseResult::name)
                .toList();
    }

    @Test
    void takesTheSamplesAndThenTheSmallestInputsWhileThereIsTime() throws IOException {
        example("sample", "9".repeat(20), 1);
        for (int i = 1; i <= 5; i++) {
            example("t" + i, "9".repeat(10 - i), 1);
        }
        SourceCode solution = program("one", call -> FakeRun.prints(1));
        assertThat(judged(solution, Duration.ZERO)).containsExactly("sample", "t5", "t4", "t3");
        assertThat(judged(solution, Duration.ofHours(1))).containsExactly("sample", "t5", "t4", "t3", "t2", "t1");
    }
}
