package prejudge.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.grade.CaseResult;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.io.Clipped;

class ConclusionTest {
    private static Conclusion ofCases(String verdicts) {
        List<CaseResult> cases = Stream.of(verdicts.split(" "))
                .map(name ->
                        new CaseResult("1", Verdict.valueOf(name), 1, 1, false, "", null, Clipped.EMPTY, null, false))
                .toList();
        return Conclusion.of(new RunResult(null, "Main.java", cases, RunResult.Remarks.NONE, null, ""));
    }

    @ParameterizedTest
    @CsvSource({"AC AC,AC,0", "AC RAN,RAN,0", "RAN RAN,RAN,2", "AC TLE WA,TLE,1", "RAN WA,WA,1", "WA JE,JE,2"})
    void aRunPassesOnlyIfSomethingWasCheckedAndNothingFailed(String cases, Verdict verdict, int exitCode) {
        assertThat(ofCases(cases))
                .extracting(Conclusion::verdict, Conclusion::exitCode)
                .containsExactly(verdict, exitCode);
    }

    @Test
    void severalProblemsGiveTheHighestExitCode() {
        assertThat(Conclusion.worst(List.of(ofCases("WA"), ofCases("RAN"), ofCases("AC"))))
                .isEqualTo(new Conclusion(Verdict.WA, Conclusion.Exit.ERROR));
        assertThat(Conclusion.worst(List.of()).exitCode()).isEqualTo(2);
    }

    @Test
    void unfinishedWorkTurnsAPassIntoAnErrorButKeepsAFailure() {
        assertThat(ofCases("AC").requiring(false).exitCode()).isEqualTo(2);
        assertThat(ofCases("WA").requiring(false).exitCode()).isEqualTo(1);
    }
}
