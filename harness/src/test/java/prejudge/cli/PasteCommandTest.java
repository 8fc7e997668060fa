package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PasteCommandTest extends CliTestBase {

    @Test
    void runAndPasteUseTheLibrary() throws IOException {
        write("lib/Three.java", "class Three { static int value() { return 3; } }");
        program("Main", "System.out.println(Three.value());");
        example("1", "1 2", "3");
        run("--library", "lib").passes();
        Outcome pasted = judge("paste", "Main.java", "--library", "lib");
        assertThat(pasted.out()).contains("class Three");
        assertThat(pasted.err()).contains("1 AC of 1 case");
    }

    @Test
    void printsNothingThatFailsItsSamples() throws IOException {
        example("1", "1 2", "4");
        program("Main", SUM);
        assertThat(judge("paste", "Main.java"))
                .extracting(Outcome::exit, Outcome::out)
                .containsExactly(1, "");
    }

    @Test
    void noSamplesPrintsAFailingSolutionUnderTheGivenClassName() throws IOException {
        example("1", "1 2", "4");
        program("Main", SUM);
        assertThat(judge("paste", "Main.java", "--no-samples", "--class", "Solution")
                        .out())
                .contains("public class Solution {");
    }

    @Test
    void codeThatNeedsWhatWasCutIsACompileError() throws IOException {
        example("1", "1 2", "4");
        program("Main", "// BEGIN CUT HERE\nint n = 4;\n// END CUT HERE\nSystem.out.println(n);");
        judge("paste", "Main.java", "--json").is(1, "CE", "cannot find symbol");
    }

    @Test
    void runFindsLibraryClassesAsTheCompilerDoes() throws IOException {
        write("lib/geo/Point.java", "package geo; public class Point { broken }");
        write("lib/other/Util.java", "package other; public class Util { broken }");
        write(
                "lib/any name.java",
                "package u; public class Util { public static int one() { return 1; } } //" + "x".repeat(2000));
        write(
                "Main.java",
                "import geo.*; import static u.Util.one; public class Main { static class Util {}"
                        + " public static void main(String[] a) { System.out.println(one()); } }");
        example("1", "1", "1");
        write("tests/problem.yaml", "arena: icpc\nlimits: {code: 1, time_limit: 10}");
        run("--library", "lib").passes();
    }

    @Test
    void judgesMoreThanTheSamplesAndCountsTheCases() throws IOException {
        program("Main", SUM);
        example("sample/1", "100 200", "300");
        example("secret/1", "1 2", "3");
        Outcome passed = judge("paste", "Main.java", "tests", "--json");
        assertThat(passed.err()).contains("2 run, 0 left out");
        assertThat(passed.at("/casesRun") + passed.at("/samples/verdict")).isEqualTo("2AC");
    }

    @Test
    void failsOnASecretCaseAndCountsTheCasesThatWereLeftOut() throws IOException {
        program("Main", SUM);
        example("sample/1", "100 200", "300");
        example("secret/1", "1 2", "4");
        for (int i = 2; i <= 5; i++) {
            example("secret/" + i, "10 20", "30");
        }
        Outcome failed = judge("paste", "Main.java", "tests", "--json");
        assertThat(failed.exit() + failed.at("/samples/verdict") + failed.at("/casesLeftOut"))
                .isEqualTo("1WA2");
    }

    @Test
    void pastesForAnInteractiveProblemThatHasNoInteractor() throws IOException {
        write("tests/problem.yaml", "type: interactive");
        example("data/sample/1", "5", "? 3");
        program("Guess", "");
        Outcome pasted = judge("paste", "Guess.java", "tests");
        assertThat(pasted.out()).contains("public class Main");
        assertThat(pasted.err()).contains("the samples were not run");
        write("tests/problem.yaml", "type: interactive\narena: nowhere");
        judge("paste", "Guess.java", "tests").isRefused("unknown arena");
    }

    @Test
    void isOnlyForJava() throws IOException {
        example("1", "1", "1");
        write("a.py", "print(1)");
        judge("paste", "a.py", "tests").isRefused("paste is Java-only");
    }

    @Test
    void aCompileErrorSaysThatTheCodeNeedsANewerJava() throws IOException {
        program("Main", "System.out.println(List.of(1));");
        judge("paste", "Main.java", "--language-level", "8", "--json").is(1, "CE", "but is judged as Java 8");
    }

    @Test
    void renamesALibraryClassThatIsCalledMain() throws IOException {
        example("1", "", "3");
        write("lib/m/Main.java", "package m; public class Main { public static int three() { return 3; } }");
        program("Sol", "System.out.println(m.Main.three());");
        assertThat(judge("paste", "Sol.java", "tests", "--library", "lib").out())
                .contains("public class Main ", "Main2.three()");
    }

    @Test
    void keepsTheNameOfASolutionThatHasItsOwnClassMain() throws IOException {
        example("1", "", "3");
        program("Sol", "System.out.println(new Main().n); } static class Main { int n = 3;");
        Outcome kept = judge("paste", "Sol.java", "tests");
        assertThat(kept.out()).contains("public class Sol");
        assertThat(kept.err()).contains("keeps the name Sol");
    }
}
