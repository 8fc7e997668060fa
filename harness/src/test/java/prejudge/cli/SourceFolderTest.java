package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prejudge.io.SafeFiles;
import prejudge.literal.Notation;
import prejudge.literal.Signature;
import prejudge.problem.Arena;
import prejudge.problem.Style;
import prejudge.scaffold.ProblemWriter;
import prejudge.statement.NewProblem;
import prejudge.statement.rules.Translation;

/** New problems in a project whose build compiles all solutions together. */
@Tag("slow")
class SourceFolderTest extends CliTestBase {
    private static final String MAIN = "public static void main(String[] args) { System.out.println(3); }";

    private void assertCompilesTogether() throws IOException {
        List<String> arguments =
                new ArrayList<>(List.of("-d", folder.resolve("classes").toString()));
        SafeFiles.filesBelow(folder.resolve("src")).forEach(file -> arguments.add(file.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    private void assertIsJudged(String problem, String... arguments) throws IOException {
        write("testdata/" + problem + "/data/sample/1.in", "\n");
        write("testdata/" + problem + "/data/sample/1.ans", "3\n");
        judge(arguments).passes();
    }

    @Test
    void aSourceFolderGetsOnlyTheSolutions() throws IOException {
        write("prejudge.yaml", "template: T.java");
        write("T.java", "package mine;\npublic class T { " + MAIN + " }");
        judge("new", "A. Sum", "--into", "src/main/java/cf/1927");
        judge("new", "B. Other", "--into", "src/main/java/cf/1927");
        assertThat(folder.resolve("src/main/java/cf/1927/ASum.java"))
                .content()
                .startsWith("package cf._1927;\n\npublic class ASum");
        assertCompilesTogether();
        assertIsJudged("a-sum", "run", "a", "--json");
        assertIsJudged("b-other", "run", "BOther.java", "--json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"src/main/java", "solution"})
    void aNewerSolutionThatIsNamedAfterTheLetterIsJudged(String solutions) throws IOException {
        write("testdata/b-max/problem.yaml", "class: BMax");
        Path right = write(solutions + "/BMax.java", "public class BMax { " + MAIN + " }");
        Files.setLastModifiedTime(right, FileTime.fromMillis(0));
        assertIsJudged("b-max", "run", "b", "--json");
        write(solutions + "/B.java", "public class B { " + MAIN.replace('3', '4') + " }");
        judge("run", "b", "--json").is(1, "WA", "received 4");
        judge("run", solutions + "/B.java", "--json").is(1, "WA", "received 4");
    }

    @Test
    void aTemplateWithSeveralClassesGetsAPackageForEachProblem() throws IOException {
        write("testdata/.gitkeep", "");
        write("src/main/java/.gitkeep", "");
        write("prejudge.yaml", "template: T.java");
        write("T.java", "public class T { " + MAIN + " }\nclass FastReader {}");
        judge("new", "First");
        assertThat(judge("new", "Switch", "--json").at("/solution")).endsWith("Switch.java");
        assertCompilesTogether();
        assertIsJudged("switch", "run", "switch", "--json");
    }

    @Test
    void leetCodeStubsCompileTogether() throws IOException {
        Signature method =
                Signature.parse("List<Integer> values(ListNode head)").with(Notation.BRACKETS);
        ProblemWriter writer = ProblemWriter.at(Path.of("src/main/java"), folder);
        for (String name : List.of("First", "Second")) {
            writer.write(new NewProblem(
                    name,
                    name,
                    Arena.LEETCODE,
                    new Style.Method(method),
                    Map.of(),
                    Map.of(),
                    List.of(new NewProblem.Example("1", "[1]\n", "[1]\n")),
                    Translation.NONE));
        }
        assertCompilesTogether();
        judge("run", "second", "--json").is(1, "WA", "returned null");
    }

    @Test
    void aWorkspaceWithASolutionFolderKeepsUsingIt() throws IOException {
        for (String name : List.of("testdata", "solution", "src/main/java")) {
            write(name + "/.gitkeep", "");
        }
        judge("new", "First");
        assertThat(folder.resolve("solution/First.java")).exists();
    }
}
