package prejudge.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;
import prejudge.Checkout;
import prejudge.io.SafeFiles;
import prejudge.literal.Literals;

@Tag("slow")
class ProjectTestsTest {
    @TempDir
    Path here;

    private final Properties properties = new Properties();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private void write(String name, String text) throws IOException {
        SafeFiles.replace(here.resolve(name), text.getBytes(UTF_8));
    }

    private void problem(String name, String answer, String body) throws IOException {
        write("testdata/" + name + "/problem.yaml", "arena: icpc\nlimits: {time_limit: 9}");
        write("testdata/" + name + "/data/sample/1.in", "1 2\n");
        write("testdata/" + name + "/data/sample/1.ans", answer);
        write(
                "src/main/java/round/" + name + ".java",
                "package round; class " + name + " { public static void main(String[] a) throws Exception {\n" + body
                        + " } }");
    }

    private TestProject project() {
        properties.putIfAbsent("prejudge.root", here.toString());
        return new TestProject(properties, new PrintStream(out, true, UTF_8));
    }

    private Map<String, Throwable> run() {
        return project().run();
    }

    @Test
    void eachProblemIsAContainerAndAWrongAnswerHasBothTexts() throws IOException {
        problem("Right", "3\n", "System.out.println(3);");
        problem("Wrong", "3\n", "System.out.println(4);");
        problem("Crash", "3\n", "System.out.println(a[0]);");
        problem("Broken", "3\n", "int");
        Map<String, Throwable> results = run();

        assertThat(results)
                .containsOnlyKeys(
                        "Broken compiles",
                        "Crash sample/1",
                        "Right sample/1",
                        "Right generated inputs",
                        "Right time-limit check",
                        "Wrong sample/1");
        assertThat(results).containsEntry("Right sample/1", null).containsEntry("Right time-limit check", null);
        assertThat(results.get("Right generated inputs"))
                .isInstanceOf(TestAbortedException.class)
                .hasMessageContaining("unchecked");
        assertThat(results.get("Broken compiles")).hasMessageContaining("Broken.java:2");
        assertThat(results.get("Crash sample/1")).hasMessageContaining("Crash.java:2: System.out");
        AssertionFailedError wrong = (AssertionFailedError) results.get("Wrong sample/1");
        assertThat(List.of(wrong.getExpected().getValue(), wrong.getActual().getValue()))
                .containsExactly("3\n", "4\n");
        assertThat(out.toString(UTF_8)).contains("AC  Right: 1 AC", "WA  Wrong: 1 WA");
    }

    @Test
    void aLongOutputIsComparedAroundItsDifference() throws IOException {
        problem("Long", "1\n".repeat(9000) + "2\n", "System.out.print(\"1\\n\".repeat(9001));");
        AssertionFailedError wrong = (AssertionFailedError) run().get("Long sample/1");
        assertThat(wrong.getExpected().getStringRepresentation()).endsWith("line 9001: 2\n");
        assertThat(wrong.getActual().getStringRepresentation()).endsWith("line 9001: 1\n");
    }

    @Test
    void aProblemIsJudgedOnlyIfItsContainerRuns() throws IOException {
        problem("First", "3\n", "");
        problem("Second", "3\n", "");
        try (Stream<DynamicNode> nodes = project().nodes()) {
            TestProject.run(nodes.toList().get(1), new LinkedHashMap<>());
        }
        assertThat(out.toString(UTF_8)).contains("WA  Second").doesNotContain("First");
    }

    @Test
    void aNewProjectIsSkippedButAFolderThatIsNoProjectFails() throws IOException {
        assertThat(run().values()).singleElement().isInstanceOf(AssertionFailedError.class);
        write("testdata/.gitkeep", "");
        assertThat(run().values()).singleElement().isInstanceOf(TestAbortedException.class);
    }

    @Test
    void problemsOutsideTestdataAreJudged() throws IOException {
        write("testdata/.gitkeep", "");
        write("a-sum/problem.yaml", "class: ASum");
        write("a-sum/data/sample/1.in", "1 2\n");
        write("a-sum/data/sample/1.ans", "3\n");
        write("ASum.java", "class ASum { public static void main(String[] a) { System.out.println(4); } }");
        write("round/b-max/problem.yaml", "");
        Map<String, Throwable> results = run();
        assertThat(results.get("a-sum sample/1")).hasMessageStartingWith("WA");
        assertThat(results.get("b-max loads")).hasMessageContaining("has no cases");
    }

    @Test
    void aSolutionWithNoProblemAsksForTheProperty() throws IOException {
        problem("Right", "3\n", "");
        write("Mine.java", "");
        properties.put("solution", "Mine.java");
        assertThat(run().values()).singleElement().asString().contains("-Dproblem=");
    }

    @Test
    void twoFilesWithOneNameAreAmbiguous() throws IOException {
        problem("Twice", "3\n", "System.out.println(3);");
        write("src/main/java/old/Twice.java", "");
        assertThat(run().get("Twice loads")).hasMessageContaining("is ambiguous");
    }

    @Test
    void aBrokenGeneratorFailsTheBuildAndTheOtherChecksStillRun() throws IOException {
        problem("Right", "3\n", "System.out.println(3);");
        write("testdata/Right/generators/Gen.java", "class {");
        Map<String, Throwable> results = run();
        assertThat(results).containsEntry("Right time-limit check", null);
        assertThat(results.get("Right generated inputs"))
                .isInstanceOf(AssertionFailedError.class)
                .hasMessageContaining("Gen.java");
        assertThat(out.toString(UTF_8)).contains("Gen.java");
    }

    @ParameterizedTest
    @CsvSource({
        "awordgame,AWordGame.java,AWordGame.java: no such file",
        "awordgame,'',-Dsolution is empty",
        "'',,-Dproblem is empty",
        "awordgame,Mine,is not a .java file"
    })
    void ourSolutionIsNeverJudgedInPlaceOfTheUsers(String problem, String solution, String message) {
        properties.putAll(Map.of(
                "prejudge.root",
                Checkout.ROOT.toString(),
                "prejudge.called.from",
                here.toString(),
                "problem",
                problem));
        if (solution != null) {
            properties.put("solution", solution);
        }
        assertThat(run().values()).singleElement().asString().contains(message);
    }

    @Test
    void theTimeLimitCheckFailsASolutionThatIsSlowWhenItIsRunAgain() throws IOException {
        problem(
                "Slow",
                "",
                "if (!new java.io.File(" + Literals.print(here.resolve(".mark").toString())
                        + ").createNewFile()) while (true) {}");
        write("testdata/Slow/problem.yaml", "arena: icpc\nlimits: {time_limit: 0.5}");
        Map<String, Throwable> results = run();
        assertThat(results).containsEntry("Slow sample/1", null);
        assertThat(results.get("Slow time-limit check")).hasMessageStartingWith("TLE");
    }

    @Test
    void theJavaFileIsJudgedEvenIfAnotherLanguageIsNewer() throws IOException {
        problem("ATotal", "3\n", "System.out.println(3);");
        Files.move(here.resolve("testdata/ATotal"), here.resolve("testdata/a-total"));
        write("src/main/java/round/a.cpp", "broken");
        write("src/main/java/round/ATotal.cpp", "broken");
        Files.setLastModifiedTime(here.resolve("src/main/java/round/ATotal.java"), FileTime.fromMillis(0));
        assertThat(run()).containsEntry("a-total sample/1", null).containsEntry("a-total time-limit check", null);
    }
}
