package prejudge.problem.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.fake.FakeTestBase;
import prejudge.problem.Arena;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;

/** Cases as editors and older contests store them. */
class EditorCasesTest extends FakeTestBase {
    @ParameterizedTest
    @CsvSource({
        "A_1.in, A_1.ans,",
        "A_input0.txt, A_output0.txt,",
        "A.in1, A.ans1, A.out1",
        "A.in1, A.out1,",
        "I.1, O.1,"
    })
    void pairsTheFiles(String input, String answer, String lastOutput) throws IOException {
        write(input, "1 2");
        write(answer, "3");
        if (lastOutput != null) {
            write(lastOutput, "4");
        }
        assertThat(problem().cases()).singleElement().satisfies(test -> {
            assertThat(test.input()).hasFileName(input);
            assertThat(test.answer()).hasFileName(answer);
        });
    }

    @Test
    void readsTheTestsAndLimitsOfCphAndTheCasesNamedAfterTheSolution() throws IOException {
        Path solution = write("A.java", "");
        write("B.java", "");
        example("A_stress-1", "5 5", 10);
        example("B_1", "5 5", 25);
        write(".cph/.A.java_0123abcd.prob", """
                {"name": "A. Sum", "url": "https://codeforces.com/contest/1/problem/A", "timeLimit": 1500, "memoryLimit": 64,
                 "tests": [{"input": "1 2\\n", "output": "3\\n"}, {"input": "7 7", "output": ""}]}""");
        Problem problem = ProblemLoader.load(
                new Workspace(folder).problemOf(solution).orElseThrow(), Settings.NONE, session::newFolder);
        assertThat(problem.cases()).extracting(TestCase::name).containsExactly("A_stress-1", "sample-1", "sample-2");
        assertThat(problem.cases().get(1).answer()).hasContent("3");
        assertThat(problem.cases().get(2).answer()).isNull();
        assertThat(List.of(
                        problem.setup().arena(),
                        problem.limits().seconds(),
                        problem.limits().memoryMb()))
                .containsExactly(Arena.CODEFORCES, 1.5, 64);
    }

    @Test
    void aFlagBeatsTheProblemWhichBeatsTheUsersFile() throws IOException {
        write("prejudge.yaml", "arena: dmoj\nlanguage_level: 11\nlibrary: lib\n");
        write("lib/X.java", "");
        write("deep/p/problem.yaml", "language_level: 9\nlibraries: gmp");
        Path p = folder.resolve("deep/p");
        Problem problem = ProblemLoader.load(p, Settings.read(p, Flags.NONE), session::newFolder);
        assertThat(List.of(
                        problem.setup().arena(),
                        problem.setup().languageLevel(),
                        problem.setup().library()))
                .containsExactly(Arena.DMOJ, 9, folder.resolve("lib"));
        assertThat(problem.notes()).anyMatch(note -> note.contains("write 'library'"));
        assertThat(ProblemLoader.load(
                                p, Settings.read(p, Flags.of(Map.of(Setting.LANGUAGE_LEVEL, "8"))), session::newFolder)
                        .setup()
                        .languageLevel())
                .isEqualTo(8);
        write("prejudge.yaml", "templat: T.java");
        assertThatThrownBy(() -> Settings.read(p, Flags.NONE))
                .hasMessageContaining("prejudge.yaml:1:1: unknown key 'templat'; did you mean 'template'?");
    }
}
