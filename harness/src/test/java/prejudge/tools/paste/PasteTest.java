package prejudge.tools.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Source;

class PasteTest extends PasteTestBase {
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
                    Main() {}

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
    }

    @Test
    void aMethodThatTheJdkCallsIsNotUnusedCode() throws Exception {
        write("problem.yaml", "class: Adder\nmethod: int add(int a, int b)");
        write(
                "Mine.java",
                "class Mine { int add(int a, int b) { return a + b + 0 * (\"\" + new Mine()).length(); }"
                        + " public String toString() { return \"" + "x".repeat(400) + "\"; } }");
        assertThat(paste("Mine.java", null, "Other").warnings()).isEmpty();
    }

    @Test
    void cutsEveryMarkedPartOfALineButNoMarkerInAString() {
        String kept = "String s = \"\"\"\n // END CUT HERE\n \"\"\"; char c = '\"';\n";
        String text = "int/* BEGIN CUT HERE */ a; /* END CUT HERE */b; /* BEGIN CUT HERE */ c; /* END CUT HERE */\n"
                + "  // BEGIN CUT HERE\n// BEGIN CUT HERE\n// END CUT HERE\nd;\n  // END CUT HERE\n" + kept;
        assertThat(CutMarkers.remove(new Source("A.java", text)).text()).isEqualTo("int b;\n" + kept);
    }

    @Test
    void aWrongMarkerInALibraryCountsOnlyInAFileThatIsNeeded() throws Exception {
        library("class Bad { static int v;\n// END CUT HERE\n}");
        pasted(solution("", "", "1"), "1");
        assertThatThrownBy(() -> paste(solution("", "", "Bad.v"))).hasMessageContaining("Bad.java:2: END CUT HERE");
    }

    @Test
    void aCommentEndsAtAnEscapedLineBreak() throws Exception {
        library("class U { static int v; static { // \\u000a v = 1; // \\\\u000a v = 2;\n } }");
        pasted(solution("", "", "U.v"), "1");
    }

    @Test
    void anEnumKeepsItsPrivateConstructor() throws Exception {
        write("problem.yaml", "method: int f(int a)");
        write("B.java", "enum B { X; B() {} static int f(int a) { return a; } }");
        assertThat(paste("B.java", null, null).source().text())
                .isEqualTo("public enum B { X; B() {} public static int f(int a) { return a; } }\n");
    }

    @Test
    void commentsCountAsUnusedCodeOnTopCoder() throws Exception {
        write("problem.yaml", "method: int f(int a)");
        String code = "public class D { public int f(int a) { return a; } }\n//";
        write("D.java", code + "x".repeat(298));
        assertThat(paste("D.java", null, null).warnings()).isEmpty();
        write("D.java", code + "x".repeat(299));
        assertThat(paste("D.java", null, null).warnings())
                .singleElement()
                .asString()
                .contains("301 of 341", "(comments)");
    }

    @Test
    void noBraceComesBeforeThePublicClassOnCodeforces() throws Exception {
        write("problem.yaml", "arena: codeforces");
        library("class U { static int v = 1; }");
        String solution = solution(
                        "/* {a} */ import java.util.*; class Pair { int a = 2; }\n// {b}", "", "U.v + new Pair().a")
                .replace("public class", "public @SuppressWarnings({\"x\"}) abstract class /* c */");
        assertThat(pasted(solution, "3"))
                .matches("(?s)[^{}]*public class Main \\{.*")
                .contains("class Pair { int a = 2; }");
    }

    @Test
    void anEnumAsTheMainClassGetsAWarningOnCodeforces() throws Exception {
        write("problem.yaml", "arena: codeforces");
        library("class U {}");
        assertThat(paste("enum Sol { X; public static void main(String[] a) {} }")
                        .warnings())
                .singleElement()
                .asString()
                .contains("public class");
    }

    @Test
    void theSizeLimitCountsBytesAndNamesTheLargestParts() throws Exception {
        write("problem.yaml", "limits: {code: 1}");
        library("class U { static String big() { return \"" + "\u00e9".repeat(300) + "\"; } String unused = \""
                + "x".repeat(2000) + "\"; }");
        int room = 1024 - bytes(paste(solution("", "/**/", "U.big()")));
        assertThat(bytes(paste(solution("", "/*" + "x".repeat(room) + "*/", "U.big()"))))
                .isEqualTo(1024);
        assertThatThrownBy(() -> paste(solution("", "/*" + "x".repeat(room + 1) + "*/", "U.big()")))
                .isInstanceOf(CompileError.class)
                .hasMessageContainingAll("1025 bytes", "limit of 1 KB", "classes: U (", "members: U.big (634 bytes)");
    }

    @Test
    @EnabledForJreRange(minVersion = 25)
    void keepsAModuleImport() throws Exception {
        write("problem.yaml", "language_level: 25");
        library("package u; import module java.base; public class U { public static List<String> v = List.of(); }");
        assertThat(paste(solution("import module java.sql;", "Connection c;", "u.U.v"))
                        .source()
                        .text())
                .contains("import module java.sql;", "import java.util.List;");
    }

    @Test
    @EnabledForJreRange(minVersion = 25)
    void givesACompactFileAClass() throws Exception {
        write("problem.yaml", "language_level: 25");
        library("package u; import module java.base; public class U { public static List<String> v = List.of(); }");
        assertThat(paste("import u.U;\npublic static void main(String[] a) { new ArrayList<>(U.v); }")
                        .source()
                        .text())
                .contains("import module java.base;", "public class Main {\npublic static void main", "class U {");
    }
}
