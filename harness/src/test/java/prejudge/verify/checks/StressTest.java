package prejudge.verify.checks;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static prejudge.fake.FakeRun.ends;
import static prejudge.fake.FakeRun.exits;
import static prejudge.fake.FakeRun.prints;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prejudge.app.TestSearch;
import prejudge.fake.FakeRun;
import prejudge.inputs.store.SavedCase;
import prejudge.run.process.Execution;

class StressTest extends SearchTestBase {
    private TestSearch.Stressed stress(int rounds, Function<FakeRun.Call, FakeRun> solution) throws Exception {
        return search(1, null, solution).stress(rounds);
    }

    private static long[] numbers(TestSearch.Stressed result) {
        return new FakeRun.Call(result.failure().input(), false, null).numbers();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anOverflowingSumShrinksToThreeValuesAndIsSavedOnce(long seed) throws Exception {
        lists(1000, 1_000_000_000);
        reference(call -> prints(sum(call)));
        TestSearch.Stressed result =
                search(seed, null, call -> prints((int) sum(call))).stress(500);
        long[] numbers = numbers(result);
        assertThat(numbers).hasSize(4).startsWith(3);
        assertThat(result.failure().expected().strip()).isEqualTo("" + (numbers[1] + numbers[2] + numbers[3]));
        TestSearch.Stressed again =
                search(seed, null, call -> prints((int) sum(call))).stress(500);
        assertThat(List.of(again.rounds(), again.failure().saved()))
                .containsExactly(result.rounds(), result.failure().saved());
        assertThat(problem().cases())
                .singleElement()
                .satisfies(test ->
                        assertThat(test.input()).hasContent(result.failure().input()));
    }

    @Test
    void valuesThatMustStayEqualAreLoweredTogether() throws Exception {
        lists(60, 1000);
        assertThat(numbers(stress(500, call -> {
                    long[] large = LongStream.of(call.numbers())
                            .skip(1)
                            .filter(value -> value >= 100)
                            .toArray();
                    return exits(LongStream.of(large).distinct().count() < large.length ? 1 : 0);
                })))
                .containsExactly(2, 100, 100);
    }

    @Test
    void twoListsOfOneLengthShrinkTogether() throws Exception {
        generator = generator(random -> {
            int n = 1 + random.nextInt(40);
            return n + " "
                    + random.ints(2L * n, 0, 50).mapToObj(Integer::toString).collect(joining(" "));
        });
        assertThat(numbers(stress(5000, call -> {
                    long[] all = call.numbers();
                    return exits(
                            IntStream.rangeClosed(1, (int) all[0])
                                            .anyMatch(i -> all[i] == 17 && all[i + (int) all[0]] == 23)
                                    ? 1
                                    : 0);
                })))
                .containsExactly(1, 17, 23);
    }

    @Test
    void aSlowInputShrinksToOneThatIsClearlyTooSlow() throws Exception {
        generator = generator(random -> "" + random.nextInt(10_000));
        assertThat(numbers(stress(9, call -> prints(0).after(call.numbers()[0]))))
                .as("milliseconds, with a limit of 2 s")
                .containsExactly(2401);
    }

    @Test
    void aFailureThatDoesNotRepeatIsReported() throws Exception {
        lists(9, 9);
        reference(call -> prints(sum(call)));
        AtomicInteger runs = new AtomicInteger();
        TestSearch.Stressed result = stress(99, call -> prints(runs.incrementAndGet() == 50 ? -1 : sum(call)));
        assertThat(result.rounds() + " " + result.failure().result().message())
                .startsWith("50 ")
                .contains("did not repeat in 3 reruns");
    }

    @Test
    void aFailureThatRepeatsOnlySometimesIsNamedSo() throws Exception {
        generator = generator(random -> "" + random.nextInt(9));
        AtomicInteger runs = new AtomicInteger();
        assertThat(stress(9, call -> exits(runs.incrementAndGet() <= 2 ? 1 : 0))
                        .failure()
                        .result()
                        .message())
                .contains("did not repeat in 2 of 3 reruns");
    }

    @Test
    void aReferenceThatAnswersNothingIsAnErrorEvenIfTheTimeIsOver() throws Exception {
        lists(9, 9);
        reference(call -> ends(Execution.Ending.WALL_TIME_LIMIT));
        TestSearch search = search(1, 0, null, call -> prints(0));
        assertThat(search.stress(99).error()).contains("Reference.fake did not finish");
    }

    @ParameterizedTest
    @CsvSource({"0,1", "999,2"})
    void theExtremeDrawsComeFirst(int value, long round) throws Exception {
        generator = generator(
                random -> random.ints(30, 0, 1000).mapToObj(Integer::toString).collect(joining(" ")));
        assertThat(stress(500, call -> exits(LongStream.of(call.numbers()).allMatch(each -> each == value) ? 1 : 0))
                        .rounds())
                .isEqualTo(round);
    }

    @Test
    void aGeneratorThatRetriesAndASlowReferenceSurviveTheExtremeDraws() throws Exception {
        generator = generator(random -> random.ints(0, 99)
                .distinct()
                .limit(2)
                .mapToObj(Integer::toString)
                .collect(joining(" ")));
        assertThat(stress(5, call -> prints(0)).rounds()).isEqualTo(5);
        generator = generator(random -> "" + random.nextInt(1_000_000));
        reference(call -> call.numbers()[0] == 999_999 ? ends(Execution.Ending.WALL_TIME_LIMIT) : prints(0));
        assertThat(stress(5, call -> prints(0)))
                .extracting(TestSearch.Stressed::rounds, TestSearch.Stressed::failure)
                .containsExactly(5L, null);
        TestSearch.Stressed result = stress(5, call -> prints(0));
        assertThat(result.unanswered() + " " + result.warnings())
                .startsWith("1 [the answer to an extreme input is not known");
    }

    @Test
    void distinctInputsAreCountedAndOneIsAnError() throws Exception {
        generator = generator(random -> "" + random.nextInt(2));
        assertThat(stress(120, call -> prints(0)))
                .extracting(TestSearch.Stressed::distinct, TestSearch.Stressed::error)
                .containsExactly(2L, "");
        generator = generator(random -> "7");
        assertThat(stress(120, call -> prints(0)).error()).contains("gives the same input every time");
        generator = generator(random -> "");
        assertThat(stress(120, call -> exits(1)).error()).contains("gives an empty input");
    }

    @Test
    void aStoredAnswerThatDiffersFromTheReferencesIsNamed() throws Exception {
        lists(9, 9);
        reference(call -> prints(sum(call)));
        write("old.in", "1\n0\n");
        write("old.out", "-1\n");
        assertThat(stress(9, call -> prints(-1)).failure().saved().warning())
                .contains("old.out and the reference disagree");
        write("old.out", "0 \r\n");
        assertThat(stress(9, call -> prints(-1)).failure().saved())
                .isEqualTo(new SavedCase(folder.resolve("old.in"), true, false, ""));
    }

    @Test
    void anExceptionInAnotherThreadIsNotShrunkIntoAPassingInput() throws Exception {
        generator = generator(random -> "" + random.nextInt(100));
        reference(call -> prints(0));
        assertThat(numbers(stress(9, call -> prints(call.numbers()[0] / 60).withThreadTrace("java.lang.Error"))))
                .containsExactly(60);
    }
}
