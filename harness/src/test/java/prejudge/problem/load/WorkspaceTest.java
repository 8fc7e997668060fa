package prejudge.problem.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prejudge.io.SafeFiles;

class WorkspaceTest {
    @TempDir
    Path root;

    private Path write(String name, String text) throws IOException {
        SafeFiles.create(root.resolve(name), text.getBytes(UTF_8));
        return root.resolve(name);
    }

    @Test
    void findsEachByTheOthersNameFromAnyFolderBelow() throws IOException {
        write("testdata/broken/problem.yaml", "class: [");
        write("testdata/two-sum/problem.yaml", "class: Pairs");
        Path solution = write("solution/Pairs.java", "");
        Workspace workspace = new Workspace(root.resolve("solution"));
        Path problem = workspace.identify(List.of("two-sum")).problem();
        assertThat(workspace.problemOf(solution)).contains(problem);
        assertThat(workspace.solutionOf(ProblemLoader.load(problem, Settings.NONE, () -> root)))
                .isEqualTo(solution);
        assertThatThrownBy(() -> workspace.identify(List.of("twosum")))
                .hasMessage("there is no problem 'twosum'; did you mean 'two-sum'?");
    }

    @Test
    void findsEachBesideTheOther() throws IOException {
        write("tests/1.in", "");
        Path solution = write("Main.java", "");
        Workspace workspace = new Workspace(root);
        assertThat(workspace.problemOf(solution)).contains(root.resolve("tests"));
        assertThat(workspace.solutionOf(ProblemLoader.load(root.resolve("tests"), Settings.NONE, () -> root)))
                .isEqualTo(solution);
    }

    @Test
    void aNamedProblemIsUsedEvenIfTheSolutionsLetterIsAmbiguous(@TempDir Path contest) throws IOException {
        for (String name : List.of("a-one", "a-two")) {
            Files.writeString(Files.createDirectory(contest.resolve(name)).resolve("problem.yaml"), "");
        }
        Path solution = Files.writeString(contest.resolve("A.java"), "");
        assertThat(new Workspace(contest)
                        .identifySeveral(List.of("A.java", "a-two"))
                        .argumentsForProblem())
                .containsExactly("a-two", solution.toString());
    }
}
