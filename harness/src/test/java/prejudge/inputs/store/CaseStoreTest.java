package prejudge.inputs.store;

import static org.assertj.core.api.Assertions.assertThat;
import static prejudge.fake.FakeRun.prints;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.fake.FakeTestBase;
import prejudge.problem.Origin;
import prejudge.problem.TestCase;

class CaseStoreTest extends FakeTestBase {
    private CaseStore store(Path chosen) throws IOException {
        return new CaseStore(session, problem(), folder.resolve("Main.fake"), chosen, false);
    }

    private CaseStore.Request request(String input, String answer, boolean worthJudging) throws IOException {
        Path files = session.newFolder();
        TestCase test = problem()
                .newCase("new", Files.writeString(files.resolve("in"), input + "\n"), Origin.RANDOM)
                .withAnswer(Files.writeString(files.resolve("ans"), answer + "\n"));
        return new CaseStore.Request(test, Origin.STRESS, null, worthJudging, "try again");
    }

    @ParameterizedTest
    @CsvSource({
        "old,true,stress-1.in",
        "stress-1,true,stress-2.in",
        "data/sample/1,true,data/secret/stress-1.in",
        "old,false,generators/hunted/stress-1.in"
    })
    void aNewCaseGetsAFreeNameInTheRightFolder(String stored, boolean worthJudging, String file) throws IOException {
        example(stored, 1, 1);
        assertThat(store(null).save(request("2", "2", worthJudging)))
                .isEqualTo(new SavedCase(folder.resolve(file), true, !worthJudging, ""));
    }

    @Test
    void aSavedCaseIsLoadedWithItsOrigin() throws IOException {
        example("sample-1", 1, 1);
        store(null).save(request("2", "2", true));
        assertThat(problem().cases()).extracting(TestCase::origin).containsExactly(Origin.SAMPLE, Origin.STRESS);
    }

    @Test
    void anInputThatIsStoredOnlyGetsItsMissingAnswer() throws IOException {
        write("old.in", "2\n");
        assertThat(store(null).save(request("2", "5", true)).file()).isEqualTo(folder.resolve("old.in"));
        assertThat(folder.resolve("old.ans")).hasContent("5");
    }

    @Test
    void aStoredAnswerIsNeverReplaced() throws IOException {
        example("old", 2, 4);
        assertThat(store(null).save(request("2", "5", true)).warning()).contains("disagree");
        assertThat(folder.resolve("old.ans")).hasContent("4");
    }

    @Test
    void aFolderThatCannotBeWrittenIsReportedWithAdvice() throws IOException {
        SavedCase saved = store(write("file.md", "").resolve("below")).save(request("2", "5", true));
        assertThat(saved.file()).isNull();
        assertThat(saved.warning()).contains("could not be saved").endsWith("try again");
    }

    @Test
    void anInvalidInputIsKeptAsideEvenIfTheBruteForceDoesNotCompile() throws IOException {
        write("problem.yaml", "input: n\nconstraints: 1 <= n <= 7");
        write("Brute.java", "class Brute {");
        AddedCase added =
                AddedCase.add(store(null), program("Main", call -> prints(0)), new AddedCase.Typed("8\n", "0\n", true));
        assertThat(added.saved().setAside()).isTrue();
        assertThat(String.join("\n", added.warnings())).contains("the input is not valid", "does not compile");
    }
}
