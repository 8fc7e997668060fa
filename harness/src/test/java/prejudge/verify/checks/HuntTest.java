package prejudge.verify.checks;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static prejudge.fake.FakeRun.prints;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.app.SearchInputs;
import prejudge.fake.FakeRun;
import prejudge.grade.CaseResult;
import prejudge.grade.Verdict;

class HuntTest extends SearchTestBase {
    private SearchInputs.Hunted hunt(Function<FakeRun.Call, FakeRun> solution) throws Exception {
        return search(1, null, solution).hunt(300);
    }

    @ParameterizedTest
    @CsvSource({"100,true,AC,0", "1100,true,AC,1", "1100,false,RAN,0", "2100,false,TLE,1"})
    void onlyAFailureOrANearMissWithAnAnswerGoesAmongTheCases(int ms, boolean hasReference, Verdict verdict, int cases)
            throws Exception {
        lists(9, 9);
        if (hasReference) {
            reference(call -> prints(0));
        }
        SearchInputs.Hunted result = hunt(call -> prints(0).after(ms));
        assertThat(result.worst().result().verdict()).isEqualTo(verdict);
        assertThat(result.saved().file()).hasContent(result.worst().generated().input());
        assertThat(problem().cases()).hasSize(cases);
    }

    @Test
    void aTreeWithEveryParentAtItsMaximumIsFoundAtOnce() throws Exception {
        generator = generator(random ->
                IntStream.range(1, 300).mapToObj(i -> "" + random.nextInt(i)).collect(joining(" ")));
        SearchInputs.Hunted result =
                hunt(call -> prints(0).after(LongStream.of(call.numbers()).sum() == 298 * 299 / 2 ? 9000 : 1));
        assertThat(List.of(result.worst().result().verdict(), result.figures().tried()))
                .containsExactly(Verdict.TLE, 3L);
    }

    @Test
    void theTimeOfTheCountingRunIsNeverReported() throws Exception {
        lists(9, 9);
        assertThat(hunt(call -> prints(0).after(call.warm() ? 3000 : 70))
                        .worst()
                        .result())
                .extracting(CaseResult::verdict, CaseResult::timeMs)
                .containsExactly(Verdict.RAN, 70.0);
    }

    @Test
    void aConstantGeneratorIsAnError() throws IOException {
        generator = generator(random -> "7");
        assertThatThrownBy(() -> hunt(call -> prints(0))).hasMessageContaining("gives the same input every time");
    }
}
