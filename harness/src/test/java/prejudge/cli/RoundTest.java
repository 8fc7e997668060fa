package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a contestant does during a round, with no path or flag typed twice. */
@Tag("slow")
class RoundTest extends CliTestBase {
    @Test
    void newProblemsStartFromTheTemplateAndAreFoundByShortNames() throws IOException {
        write(
                "prejudge.yaml",
                "template: my/Template.java\nlibrary: my/lib\narena: codeforces\njvm_options: [-Dn=7]\n");
        write("my/lib/Twice.java", "class Twice { static int of(int n) { return 2 * n; } }");
        String template = "public class %1$s { %1$s() {} // Template\n public static void main(String[] a) {"
                + " new %1$s(); System.out.println(Twice.of(Integer.getInteger(\"n\")) + \" Template\"); } }";
        write("my/Template.java", template.formatted("Template"));
        folder = Files.createDirectory(folder.resolve("round"));
        for (String title : List.of("A. Sum", "B1. Easy", "B2. Hard")) {
            Path problem = Path.of(judge("new", title, "--json").at("/problem"));
            write(problem + "/data/sample/1.in", "");
            write(problem + "/data/sample/1.ans", "14 Template");
        }
        assertThat(folder.resolve("ASum.java")).hasContent(template.formatted("ASum"));
        assertThat(judge("run", "a", "--json").passes().at("/arena")).isEqualTo("codeforces");
        judge("run", "a", "--json", "--jvm-option", "-Dn=8").is(1, "WA", "received 16");
        assertThat(judge("run", "b").err()).contains("is ambiguous", "b1-easy", "b2-hard");
        assertThat(judge("run", "--json").passes().json().at("/problems")).hasSize(3);
        assertThat(judge("paste", "hard").out()).contains("public class Main", "class Twice");
    }

    @Test
    void stressFindsItsFilesButRefusesABruteForceOfAnotherProblem() throws IOException {
        write("A_1.in", "1 2");
        write("A_1.ans", "3");
        write("B_1.in", "1 2");
        write("B_1.ans", "2");
        program("A", "System.out.println(3);");
        program("Brute", "System.out.println(2);");
        write(
                "gen.java",
                "class Gen { public static void generate(java.util.Random r, java.io.PrintStream o) { o.println(r.nextInt(9) + \" 2\"); } }");
        assertThat(judge("run", "a", "--json").passes().at("/notes/1")).contains("left out B_1");
        judge("stress", "a").isRefused("gets WA on case A_1");
        program("A_Brute", SUM);
        assertThat(judge("stress", "a").out())
                .containsPattern("inputs come from .*gen.java")
                .containsPattern("answers come from .*A_Brute.java");
        assertThat(folder.resolve("A_stress-1.ans")).hasContent("2");
        judge("run", "A.java", ".", "--case", "B_1", "--json").is(1, "WA", "");
    }

    @Test
    void theSolutionThatWasSavedLastIsUsedAndALetterNamesIt() throws IOException {
        judge("new", "B. Max");
        write("b-max/data/sample/1.in", "1 2");
        write("b-max/data/sample/1.ans", "3");
        Files.setLastModifiedTime(program("BMax", SUM), FileTime.fromMillis(2_000_000));
        write("b.py", "print(4)");

        assertThat(judge("run", "b", "--json").is(1, "WA", "received 4").at("/notes/0"))
                .contains("using b.py", "BMax.java");
        assertThat(judge("exec", "b.py", "1").out()).isEqualTo("4\n");
        Files.setLastModifiedTime(folder.resolve("b.py"), FileTime.fromMillis(1_000_000));
        judge("run", "b", "--json").passes();
    }

    @Test
    void acceptAnswersAnAddedCaseAndWarnsIfTheReferenceDisagrees() throws IOException {
        example("1", "1 2", "3");
        program("Main", "System.out.println(3);");
        judgeWithInput("5 5\n", "exec", "Main.java", "--add-case");
        program("Brute", SUM);

        assertThat(judge("exec", "Main.java", "added-1", "--add-case", "--accept")
                        .err())
                .contains("wrong by the reference", "expected 10");
        assertThat(folder.resolve("tests/added-1.ans")).hasContent("3");
        assertThat(judge("exec", "Main.java", "1", "--add-case", "--accept").err())
                .contains("a case already");
        judgeWithInput("", "exec", "Main.java", "--add-case").isRefused("it is empty");
        assertThat(folder.resolve("tests/added-2.in")).doesNotExist();
    }

    /** The solution is right on every generated input, and wrong only on the saved case. */
    private void writeProblemWithASavedFailure() throws IOException {
        example("stress-1", "50 2", "52");
        write(
                "Gen.java",
                "class Gen { public static void generate(java.util.Random r, java.io.PrintStream o) { o.println(r.nextInt(9) + \" 2\"); } }");
        program("Brute", SUM);
        program("Main", "System.out.println(new Scanner(System.in).nextInt() % 10 + 2);");
    }

    @Test
    void stressTriesItsSavedCases() throws IOException {
        writeProblemWithASavedFailure();
        assertThat(judge("stress", "Main.java", "--rounds", "20", "--json").at("/failure/input"))
                .isEqualTo("50 2\n");
    }

    @Test
    void stressShowsTheInputOfAFailingReference() throws IOException {
        writeProblemWithASavedFailure();
        program("Crash", "int a = new Scanner(System.in).nextInt(); System.out.println(a + 2 + 0 / (a - 3));");
        judge("stress", "Main.java", "--reference", "Crash.java", "--seed", "7")
                .isRefused("its input, with --seed 7:\n3 2");
    }

    private String runFiveCasesWithDebugText(String... command) throws IOException {
        for (int i = 1; i <= 5; i++) {
            example("" + i, "1 2", "3");
        }
        program("Main", "for (int i = 0; i < 200; i++) System.err.println(\"dp \" + i);" + SUM);
        return judge(command).out();
    }

    @Test
    void debugTextThatIsCutSaysHowToSeeAllOfIt() throws IOException {
        assertThat(runFiveCasesWithDebugText("run", "Main.java"))
                .contains("--case NAME", "--debug")
                .doesNotContain("dp 199");
    }

    @Test
    void theDebugTextOfOneCaseIsShownWhole() throws IOException {
        assertThat(runFiveCasesWithDebugText("run", "Main.java", "--case", "5"))
                .contains("dp 199")
                .doesNotContain("cut");
    }

    @Test
    void debugShowsTheWholeDebugTextOfEveryCase() throws IOException {
        assertThat(runFiveCasesWithDebugText("run", "Main.java", "--debug").split("dp 199"))
                .hasSize(6);
    }

    private void writeSolutionThatReadsAFileUnlessOnline() throws IOException {
        example("1", "", "YES");
        program(
                "Main",
                "if (System.getProperty(\"ONLINE_JUDGE\") == null) new FileReader(\"input.txt\"); System.out.println(\"Yes\");");
    }

    @Test
    void aFailureSaysThatTheArenaDoesNotSetOnlineJudge() throws IOException {
        writeSolutionThatReadsAFileUnlessOnline();
        run().is(1, "RTE", "reads ONLINE_JUDGE, which the arena icpc does not set");
    }

    @Test
    void aDifferenceInLetterCaseNamesTheFlagThatAcceptsIt() throws IOException {
        writeSolutionThatReadsAFileUnlessOnline();
        assertThat(run("--arena", "codeforces").is(1, "WA", "--ignore-case").out())
                .doesNotContain("ONLINE_JUDGE");
        run("--arena", "codeforces", "--ignore-case").passes();
    }

    @Test
    void anOptionThatChangesALimitAlsoHoldsWithFast() throws IOException {
        example("1", "", "1");
        example("2", "", "1");
        program("Main", "System.out.println(new long[5_000_000].length / 5_000_000);");
        Outcome outcome = run("--fast", "--jvm-option", "-Xmx32m", "--jvm-option", "-XX:+UseG1GC");
        assertThat(outcome.json().findValuesAsText("verdict")).containsOnly("MLE");
    }

    @Test
    void aJvmOptionWithoutItsDashIsRefused() throws IOException {
        example("1", "1 2", "3");
        program("Main", SUM);
        run("--jvm-option", "Xmx32m").isRefused("cannot be used as a JVM option");
    }
}
