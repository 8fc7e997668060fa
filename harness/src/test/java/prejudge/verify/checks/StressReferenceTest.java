package prejudge.verify.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static prejudge.fake.FakeRun.crashes;
import static prejudge.fake.FakeRun.ends;
import static prejudge.fake.FakeRun.prints;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.app.TestSearch;
import prejudge.fake.FakeRun;
import prejudge.grade.Verdict;
import prejudge.problem.load.Sources;
import prejudge.run.process.Execution;
import prejudge.verify.Listener;

/** A stress test whose reference is too slow or crashes, or whose generator has a fault. */
class StressReferenceTest extends SearchTestBase {
    private static final FakeRun TOO_SLOW = ends(Execution.Ending.WALL_TIME_LIMIT);

    private TestSearch.Stressed stress(Function<FakeRun.Call, FakeRun> solution) throws Exception {
        return search(1, null, solution).stress(200);
    }

    private void constraints() throws IOException {
        write("problem.yaml", "input: n\nconstraints: 1 <= n <= 1000000");
    }

    @Test
    void ifEvenASmallValueIsTooSlowTheSearchGoesOnWithSmallerOnes() throws Exception {
        constraints();
        reference(call -> call.numbers()[0] > 4 ? TOO_SLOW : prints(0));
        TestSearch.Stressed result = stress(call -> prints(0));
        assertThat(result.rounds()).isEqualTo(200);
        assertThat(result.unanswered()).isBetween(1L, 5L);
        assertThat(stress(call -> prints(call.numbers()[0] / 2)).failure().input())
                .isEqualTo("2\n");
    }

    @Test
    void aReferenceThatIsTooSlowForTheSmallestInputIsAnError() throws Exception {
        write("problem.yaml", "input: a[9]\nconstraints: 1 <= a[i] <= 1000000");
        reference(call -> TOO_SLOW);
        assertThat(stress(call -> prints(0)).error()).contains("did not finish", "1 1 1 1 1 1 1 1 1");
    }

    @Test
    void aCrashOnALargeInputIsReportedAndTheInputsStayLarge() throws Exception {
        constraints();
        reference(call -> call.numbers()[0] > 1000 ? crashes("java.lang.Error") : prints(0));
        TestSearch.Stressed result = stress(call -> prints(0));
        assertThat(result.warnings())
                .singleElement()
                .asString()
                .contains("Reference.fake crashed", "its input")
                .doesNotContain("smaller");
        assertThat(result.unanswered()).isGreaterThan(10);
    }

    @Test
    void aCrashOnASmallValidInputStopsTheTest() throws Exception {
        constraints();
        reference(call -> call.numbers()[0] == 2 ? crashes("java.lang.Error") : prints(0));
        assertThat(stress(call -> prints(0)).error())
                .contains("Reference.fake crashed")
                .endsWith("\n2");
    }

    @Test
    void aSavedCaseKeepsItsAnswerIfTheReferenceIsTooSlowForIt() throws Exception {
        generator = generator(random -> "" + random.nextInt(9));
        example("stress-1", 99, 1);
        reference(call -> call.numbers()[0] == 99 ? TOO_SLOW : prints(0));
        assertThat(stress(call -> prints(0)).failure().result().verdict()).isEqualTo(Verdict.WA);
    }

    @ParameterizedTest
    @CsvSource({"0,false", "1,true"})
    void aGeneratorThatIgnoresItsSeedGetsANote(int step, boolean hasNote) throws Exception {
        AtomicInteger state = new AtomicInteger();
        generator = generator(random -> random.nextInt(9) + " " + state.addAndGet(step));
        TestSearch plain = search(1, null, call -> prints(0));
        List<String> notes = new ArrayList<>();
        Listener listener = new Listener() {
            @Override
            public void noted(String note) {
                notes.add(note);
            }
        };
        new TestSearch(plain.problem(), plain.solution(), generator, 600, 1, plain.store(), listener).stress(3);
        assertThat(notes.toString().contains("ignores its seed")).isEqualTo(hasNote);
    }

    @ParameterizedTest
    @CsvSource({"Gen.cxx", "Gen.c++", "gen.py3"})
    void aGeneratorMayHaveAnyExtensionOfItsLanguage(String name) throws IOException {
        Path file = write("generators/" + name, "");
        assertThat(Sources.generator(problem())).contains(file);
    }
}
