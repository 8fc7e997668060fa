package prejudge.tools.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import prejudge.io.UserInputException;

class NamesTest extends PasteTestBase {
    @Test
    void aLibrarysImportsDoNotReachTheSolution() throws Exception {
        library("package a; import static java.lang.Integer.MAX_VALUE; import java.sql.*; import java.util.Map.Entry;"
                + " public class G { public static String f() { Entry<?, ?> e = null;"
                + " return MAX_VALUE + new Date(0).toLocalDate().toString().substring(0, 2); } }");
        assertThat(pasted(
                        solution(
                                "import static java.lang.Long.*; import java.util.*; import a.G;",
                                "",
                                "MAX_VALUE + \" \" + G.f() + \" \" + new Date(5).getTime()"),
                        "9223372036854775807 214748364719 5"))
                .contains("Integer.MAX_VALUE", "new java.sql.Date(0)", "Map.Entry<", "new Date(5)");
    }

    @Test
    void theSolutionsImportsAndClassesDoNotReachALibrary() throws Exception {
        library(
                "package a; public class E { public static int v = 7; }",
                "package a; public class U { public static int f() { return Math.abs(-E.v); } }");
        pasted(
                solution("import static java.lang.StrictMath.*;", "", "a.U.f() + Math.abs(1) + (int) E")
                        + "class Math { static int abs(int x) { return 100; } }",
                "109");
    }

    @Test
    void classesOfTheSameNameAreRenamed() throws Exception {
        library(
                "package a; public class Edge { public Edge() {} public int v = 1; public static class Edge2 {} }",
                "package b; public record Edge(int w, String s) { public Edge { w++; } }",
                "package c; public enum String { X }",
                "package c; public class Main { public static int v = 4; }");
        assertThat(pasted(
                        solution(
                                        "",
                                        "",
                                        "\"\" + new a.Edge().v + new b.Edge(1, \"x\") + c.String.X + c.Main.v + Edge.v")
                                + "class Edge { static int v = 5; }",
                        "1Edge[w=2, s=x]X45"))
                .contains("class Edge { static int v = 5; }");
    }

    @Test
    void aNestedClassAVariableOrAnInheritedNameDoesNotHideAQualifiedName() throws Exception {
        library(
                "package u; public class Util { public static int one() { return 1; } }",
                "package u; public class K { public static int two = 2; }",
                "package u; public class Entry { public static int three = 3; }",
                "package u; import static java.lang.Math.max; public class M { public static int f(int Math) { return max(Math, 4); } }");
        pasted(
                solution(
                        "import static u.Util.one; import static u.K.*;",
                        "static class Util { static int one() { return 9; } } static String K = \"\";"
                                + " static class H extends java.util.HashMap<String, String> { int v = u.Entry.three; }",
                        "K + one() + two + new H().v + u.M.f(0)"),
                "1234");
    }

    @Test
    void whatWouldHideThePublicClassIsRenamed() throws Exception {
        library("package u; public class Unused {}");
        pasted(
                solution(
                        "package contest;",
                        "static int v = 1; static class Main { Main() {} static int v = 2; }"
                                + " static int f(int Main) { return Sol.v + Main; }",
                        "\"\" + contest.Sol.v + Main.v + f(2)"),
                "123");
    }

    @Test
    void thePublicClassMayHaveTheNameOfAJdkClass() throws Exception {
        write("Sol.java", solution("import java.util.Stack;", "", "new Stack<Sol>()"));
        assertThat(Paste.of(problem(), folder.resolve("Sol.java"), null, "Stack")
                        .source()
                        .text())
                .contains("new java.util.Stack<Stack>()")
                .doesNotContain("import");
    }

    @Test
    void importedMembersAreQualifiedExceptWhereJavaForbidsIt() throws Exception {
        library(
                "package u; public enum Dir { N, S }",
                "package u; import static u.Box.*; public class Box { public static final int K; static { K = 3; }"
                        + " public class In<T> { public int v = 4; } }");
        pasted(
                solution(
                        "import static u.Dir.*; import u.Box; import u.Box.In;",
                        "static In<String> in = new Box().new In<String>();",
                        "\"\" + switch (N) { case N -> S; case S -> N; } + Box.K + in.v"),
                "S34");
    }

    @Test
    void aJdkMemberThatWasImportedThroughALibraryClassIsQualified() throws Exception {
        library("package u; public class Worker extends Thread {}");
        assertThat(pasted(solution("import static u.Worker.*;", "", "MAX_PRIORITY + \"\" + State.NEW"), "10NEW"))
                .contains("Thread.MAX_PRIORITY", "Thread.State.NEW");
    }

    @Test
    void theMainMethodOfALibraryIsNotTheSolutions() throws Exception {
        library("public class Demo { static int v = 1; public static void main(String[] args) {} }");
        assertThat(paste("class Task { int v = Demo.v; public static void main(String[] args) {} }")
                        .source()
                        .text())
                .startsWith("public class Main { int v");
    }

    @Test
    void whatAPackageHidStaysHidden() throws Exception {
        library("""
                package u;
                public class Base {
                    int size = 1, other = 0;
                    static class Node { static int v = 1; }
                    public String made;
                    Base(int x) { made = "int"; }
                    public Base(long x) { made = "long"; }
                    String name() { return "base"; }
                    static String f(int x) { return "int"; }
                    public static String f(long x) { return "long"; }
                    protected String g(int x) { return "int"; }
                    public String g(long x) { return "long"; }
                    public String all() { return name() + f(1) + g(1) + size + Node.v + new Base(1).made; }
                }
                """);
        pasted(
                solution(
                                "import u.Base;",
                                "static int size = 2; static class Sub extends Base { Sub() { super(1); }"
                                        + " String name() { return \"sub\" + size + Node.v; } }",
                                "String.join(\" \", new Sub().all(), new Sub().name(), Base.f(1), new Base(1).g(1),"
                                        + " new Base(1).made, new Sub().made)")
                        + "class Node { static int v = 2; }",
                "baseintint11int sub22 long long long long");
    }

    @Test
    void aChangeOfMeaningThatCannotBeAvoidedIsRefused() throws Exception {
        library("package u; public class B { B(int x) {} public B(long... x) { this(0); } }");
        assertThatThrownBy(() -> paste(solution("", "", "new u.B(1)")))
                .isInstanceOf(UserInputException.class)
                .hasMessageContaining("Sol.java:3: in one file, this code would call another constructor of u.B");
    }
}
