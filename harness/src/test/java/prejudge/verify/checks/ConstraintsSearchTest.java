package prejudge.verify.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static prejudge.fake.FakeRun.prints;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import prejudge.app.SearchInputs;
import prejudge.app.TestSearch;
import prejudge.fake.FakeRun;
import prejudge.grade.Verdict;
import prejudge.verify.Failure;

/** Stress tests and hunts whose inputs come from constraints. */
class ConstraintsSearchTest extends SearchTestBase {
    private static final Function<FakeRun.Call, FakeRun> RIGHT = call -> prints(sum(call));

    private void list(int longest, String highest, String... more) throws IOException {
        write(
                "problem.yaml",
                "input: |\n  n\n  a[n]\nconstraints: |\n  1 <= n <= " + longest + "\n  1 <= a[i] <= " + highest + "\n  "
                        + String.join("\n  ", more));
        reference(RIGHT);
    }

    private TestSearch.Stressed stress(long rounds, Function<FakeRun.Call, FakeRun> solution) throws Exception {
        return search(1, null, solution).stress(rounds);
    }

    private static FakeRun wrongFor(long value, FakeRun.Call call) {
        return LongStream.of(call.numbers()).anyMatch(number -> number == value) ? prints(-1) : RIGHT.apply(call);
    }

    @Test
    void fewValidInputsAreEachTriedOnce() throws Exception {
        list(3, "4");
        List<String> inputs = new ArrayList<>();
        TestSearch.Stressed result = stress(1000, call -> {
            inputs.add(call.input());
            return RIGHT.apply(call);
        });
        assertThat(result.figures().areAllValidInputs()).isTrue();
        assertThat(inputs).doesNotHaveDuplicates().hasSize(4 + 16 + 64);
        assertThat(stress(83, RIGHT).figures().areAllValidInputs()).isFalse();
    }

    @Test
    void aFewValidInputsAmongVeryManyValuesDoNotStopTheRounds() throws Exception {
        list(1, "10^9", "a[i] % 100000000 == 7");
        TestSearch.Stressed result = stress(500, RIGHT);
        assertThat(List.of(result.rounds(), result.distinct())).containsExactly(500L, 10L);
        assertThat(result.figures().areAllValidInputs()).isFalse();
    }

    @Test
    void thePatternOfEachExtremeInputIsTriedEarly() throws Exception {
        list(100_000, "10^9");
        assertThat(stress(140, call -> wrongFor(735_134_400, call)).failure().input())
                .isEqualTo("1\n735134400\n");
    }

    @Test
    void aRuleThatFewValuesMeetStillGivesAllItsInputs() throws Exception {
        write("problem.yaml", "input: a b c\nconstraints: |\n  1 <= a, b, c <= 13\n  a*a + b*b == c*c");
        TestSearch.Stressed result = stress(500, RIGHT);
        assertThat(result.distinct()).isEqualTo(6);
        assertThat(result.figures().areAllValidInputs()).isTrue();
    }

    @Test
    void anOverflowIsFoundEarlyAndShrunk() throws Exception {
        list(100_000, "10^9");
        TestSearch.Stressed result = stress(200, call -> prints((int) sum(call)));
        assertThat(result.failure().input()).startsWith("3\n");
    }

    @Test
    void aStoredCaseThatFailsIsShrunkIfNoRoundFails() throws Exception {
        list(9, "10^9");
        example("hard", "4\n5 6 123456789 7", 123_456_807);
        assertThat(stress(50, call -> wrongFor(123_456_789, call)).failure().input())
                .isEqualTo("1\n123456789\n");
    }

    @Test
    void aGivenCaseIsShrunk() throws Exception {
        list(9, "10^9");
        example("hard", "3\n5 77 7", 89);
        assertThat(shrinkStored().failure().input()).isEqualTo("1\n77\n");
    }

    @Test
    void aGivenCaseIsKeptIfASmallerInputMayBeIllegal() throws Exception {
        list(9, "10^9", "? The sum is a Fibonacci number");
        example("hard", "3\n5 77 7", 89);
        Failure failure = shrinkStored().failure();
        assertThat(failure.input()).isEqualTo("3\n5 77 7\n");
        assertThat(failure.isCertain()).isTrue();
    }

    @Test
    void aGivenCaseThatBreaksTheConstraintsIsRefused() throws Exception {
        list(9, "10^9");
        example("hard", "2\n0 77", 77);
        assertThat(shrinkStored().error()).contains("a[0] = 0");
    }

    private TestSearch.Stressed shrinkStored() throws Exception {
        return search(1, null, call -> wrongFor(77, call)).stressOnStoredCases();
    }

    /** Only the sorted extreme input is slow at all, and the limit is passed when a mutant keeps most of its order. */
    @Test
    void aHuntMutatesTheSlowestExtremeInput() throws Exception {
        list(200, "10^9");
        SearchInputs.Hunted result = search(1, null, call -> {
                    long[] a = call.numbers();
                    long rises = IntStream.range(2, a.length)
                            .filter(at -> a[at - 1] < a[at])
                            .count();
                    return RIGHT.apply(call).after(rises > 180 && rises < 199 ? 9000 : rises * rises / 100.0);
                })
                .hunt(1000);
        assertThat(result.worst().result().verdict()).isEqualTo(Verdict.TLE);
    }
}
