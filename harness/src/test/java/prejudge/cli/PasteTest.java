package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PasteTest extends CliTestBase {
    @Test
    void foldsInWhatIsUsedAndNothingElse() throws IOException {
        write(
                "lib/my/Maths.java",
                "package my;\n\nimport java.util.List;\n\npublic final class Maths {\n    public enum Op { ADD }\n"
                        + "    public static long sum(List<Long> all) { return my.deep.Zero.VALUE + all.get(0) + all.get(1); }\n}\nclass Sibling {}\n");
        write("lib/my/deep/Zero.java", "package my.deep;\npublic interface Zero { long VALUE = 0; }\n");
        write("lib/my/Unused.java", "package my; public class Unused { broken }");
        write("lib/my/Op.java", "package other; public class Op {}");
        write("Task.java", """
                package contest;

                import static my.Maths.sum;

                import java.util.*;
                import my.Maths.Op;

                /** Task is named here. */
                class /* Task */ Task {
                    Task() {}

                    public static void main(String[] args) {
                        // BEGIN CUT HERE
                        System.out.println(new my.Unused());
                        // END CUT HERE
                        System.err.println("Task // BEGIN CUT HERE" + new Task());
                        Scanner in = new Scanner(System.in);
                        switch (Op.ADD) { case ADD: System.out.println(sum(Arrays.asList(in.nextLong(), in.nextLong()))); }
                    }
                }
                """);
        example("1", "1 2", "3");
        Outcome outcome = judge("paste", "Task.java", "--library", "lib");
        assertThat(outcome.out()).as(outcome.err()).isEqualTo("""
                import java.util.List;
                import java.util.*;

                /** Task is named here. */
                public class /* Task */ Main {
                    public Main() {}

                    public static void main(String[] args) {
                        System.err.println("Task // BEGIN CUT HERE" + new Main());
                        Scanner in = new Scanner(System.in);
                        switch (Maths.Op.ADD) { case ADD: System.out.println(Maths.sum(Arrays.asList(in.nextLong(), in.nextLong()))); }
                    }
                }

                final class Maths {
                    public enum Op { ADD }
                    public static long sum(List<Long> all) { return Zero.VALUE + all.get(0) + all.get(1); }
                }

                interface Zero { long VALUE = 0; }
                """);
        assertThat(outcome.err()).contains("1 AC of 1 case");
    }

    @Test
    void runUsesTheLibraryToo() throws IOException {
        write("lib/Three.java", "class Three { static int value() { return 3; } }");
        program("Main", "System.out.println(Three.value());");
        example("1", "1 2", "3");
        run("--library", "lib").passes();
    }

    @Test
    void printsNothingThatFailsItsSamplesOrNeedsWhatWasCut() throws IOException {
        example("1", "1 2", "4");
        program("Main", SUM);
        assertThat(judge("paste", "Main.java"))
                .extracting(Outcome::exit, Outcome::out)
                .containsExactly(1, "");
        assertThat(judge("paste", "Main.java", "--no-samples", "--class", "Solution")
                        .out())
                .contains("public class Solution {");
        program("Main", "// BEGIN CUT HERE\nint n = 4;\n// END CUT HERE\nSystem.out.println(n);");
        judge("paste", "Main.java", "--json").is(1, "CE", "cannot find symbol");
        program("Main", "// BEGIN CUT HERE");
        judge("paste", "Main.java").isRefused("Main.java:4: BEGIN CUT HERE has no END CUT HERE");
    }

    @Test
    void namesTheClassAsTopCoderDoesAndWarnsOfUnusedCode() throws IOException {
        write("tests/problem.yaml", "class: Adder\nmethod: int add(int a, int b)");
        example("1", "1 2", "3");
        String ballast = "String ballast() { return \"" + "x".repeat(400) + "\"; }";
        write("Mine.java", "class Mine { int add(int a, int b) { return a + b; } " + ballast + " }");
        Outcome outcome = judge("paste", "Mine.java", "--json");
        assertThat(outcome.at("/text")).startsWith("public class Adder { public int add(");
        assertThat(outcome.at("/warnings/0"))
                .startsWith("TopCoder's unused-code rule is broken: 426 of ")
                .contains("(ballast)");
        write(
                "Mine.java",
                "class Mine { int add(int a, int b) { return a + b + 0 * (\"\" + new Mine()).length(); } public "
                        + ballast.replace("ballast", "toString") + " }");
        assertThat(judge("paste", "Mine.java", "--json").json().path("warnings"))
                .isEmpty();
    }
}
