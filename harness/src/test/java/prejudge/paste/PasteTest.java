package prejudge.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import prejudge.fake.FakeTestBase;

class PasteTest extends FakeTestBase {
    private Paste paste(String solution, String library, String className) throws Exception {
        return Paste.of(
                problem(), folder.resolve(solution), library == null ? null : folder.resolve(library), className);
    }

    @Test
    void inlinesWhatIsUsedAndNothingElse() throws Exception {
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
        assertThat(paste("Task.java", "lib", null).source().text()).isEqualTo("""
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
    }

    @Test
    void aCutThatIsNotClosedIsRefusedWithItsLine() throws IOException {
        write("Main.java", "class Main {\n// BEGIN CUT HERE\n}");
        assertThatThrownBy(() -> paste("Main.java", null, null))
                .hasMessageContaining("Main.java:2: BEGIN CUT HERE has no END CUT HERE");
    }

    @Test
    void namesTheClassAsTopCoderDoesAndWarnsOfUnusedCode() throws Exception {
        write("problem.yaml", "class: Adder\nmethod: int add(int a, int b)");
        String unused = "String ballast() { return \"" + "x".repeat(400) + "\"; }";
        write("Mine.java", "class Mine { int add(int a, int b) { return a + b; } " + unused + " }");
        Paste paste = paste("Mine.java", null, null);
        assertThat(paste.source().text()).startsWith("public class Adder { public int add(");
        assertThat(paste.warnings())
                .singleElement()
                .asString()
                .startsWith("TopCoder's unused-code rule is broken: 426 of ")
                .contains("(ballast)");
        write(
                "Mine.java",
                "class Mine { int add(int a, int b) { return a + b + 0 * (\"\" + new Mine()).length(); } public "
                        + unused.replace("ballast", "toString") + " }");
        assertThat(paste("Mine.java", null, "Other").warnings()).isEmpty();
    }
}
