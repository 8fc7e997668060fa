package prejudge.tools.paste;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In these libraries, exactly the names that contain "unused" must be dropped. */
class ReachabilityTest extends PasteTestBase {
    private void check(String members, String result, String expected) throws Exception {
        assertThat(pasted(solution("import java.util.*;", members, result), expected))
                .doesNotContainIgnoringCase("unused");
    }

    @Test
    void dropsMembersWithTheirCommentsAndImports() throws Exception {
        library("""
                import java.util.*;
                import java.math.BigInteger;

                public class U {
                    static final int SIZE = 1 << 4;
                    static int[] unusedTable = new int[SIZE], unusedToo = {1, -2};
                    static List<BigInteger> unusedList = new ArrayList<>();

                    /** A comment. */
                    static void unused() { new Unused(); } // another

                    static String f() {
                        // a third
                        return/**/"// data";
                    }

                    U() {}
                    static class Unused {}
                }
                """);
        assertThat(pasted(solution("", "void own() { /* stays */ }", "U.f()"), "// data"))
                .contains("void own() { /* stays */ }")
                .doesNotContain("import")
                .endsWith("class U {\n\n    static String f() {\n        return \"// data\";\n    }\n}\n");
    }

    @Test
    void keepsWhatTheJdkAndTheLanguageCall() throws Exception {
        library("""
                import java.util.*;
                public class Bag implements Iterable<Bag>, Comparable<Bag>, AutoCloseable {
                    static String log = "";
                    public Iterator<Bag> iterator() { return new Iterator<>() {
                        int left = 2;
                        public boolean hasNext() { return left > 0; }
                        public Bag next() { left--; return new Bag(); }
                        private void unused() {}
                    }; }
                    public int compareTo(Bag other) { return 0; }
                    public int compareTo(String unused) { return 1; }
                    @Override public String toString() { return "bag"; }
                    public void close() { log += "closed"; }
                }
                """);
        check(
                "static Object f() { Set<Bag> all = new TreeSet<>(); try (Bag bag = new Bag()) { for (Bag b : bag) all.add(b); } return all; }",
                "f() + Bag.log",
                "[bag]closed");
    }

    @Test
    void keepsOverridesOfWhatIsCalled() throws Exception {
        library(
                "interface Shape { int area(); int unusedSides(); default int twice() { return 2 * area(); } }",
                "class Plain { public int area() { return 3; } public int unusedSides() { return 0; } int id() { return 0; } void hook() {} }",
                "class Square extends Plain implements Shape { @Override int id() { return 1; } }");
        check(
                "static class Own extends Plain { @Override void hook() {} }",
                "((Shape) new Square()).twice() + \" \" + new Square().id()",
                "6 1");
    }

    @Test
    void keepsTheMethodsOfLambdasAndMethodReferences() throws Exception {
        library(
                "interface Op { int apply(int x); default void unused() {} }",
                "@FunctionalInterface interface Marked { void run(); int K = 1; }",
                "class U { U(int x) {} static int neg(int x) { return -x; } static int take(Op op) { return 1; } }");
        check(
                "static java.util.function.IntFunction<U> make = U::new;",
                "U.take(x -> x) + U.take(U::neg) + Marked.K",
                "3");
    }

    @Test
    void keepsLambdasAndAnonymousClassesInInitialisers() throws Exception {
        library(
                "abstract class Box<T> { int inner() { return 0; } abstract int get(); }",
                "class U { U(String unused) {} U() {} static int k; static { int one = 1; k = one; }"
                        + " java.util.function.IntUnaryOperator op = x -> x + k;"
                        + " Box<String> box = new Box<>() { int inner() { return 5; } int get() { return inner(); } }; }");
        check("", "new U().op.applyAsInt(new U().box.get())", "6");
    }

    @Test
    void keepsInitialisersWithEffects() throws Exception {
        library(
                "class Log { static String text = \"\"; static int add(String s) { text += s; return 0; } }",
                "interface Early { int X = Log.add(\"i\"); default void any() {} default void unused() {} }",
                "class A implements Early { static int a = Log.add(\"a\"); static { Log.add(\"b\"); } int c = Log.add(\"c\");"
                        + " { Log.add(\"d\"); } int unused = 4; }");
        check("", "new A() == null ? null : Log.text", "iabcd");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int x = 1 / 0;",
                "int[] x = new int[-1];",
                "static final int N = -1; int[] x = new int[N];",
                "Object s = \"\"; Integer x = (Integer) s;",
                "Integer n = null; int x = n;",
                "int[] a = {}; int x = a[0];",
                "String s; Runnable x = s::length;",
                "java.util.List<String> x = new java.util.ArrayList<>(-1);"
            })
    void keepsAnInitialiserThatThrows(String field) throws Exception {
        library("class A { " + field + " }");
        String solution = solution("", "", "new A()");
        assertThat(resultOf(paste(solution))).endsWith("Exception").isEqualTo(originalResult(solution));
    }

    @Test
    void keepsTheConstructorsThatAClassNeeds() throws Exception {
        library(
                "class Top { static int count; Top() { count++; } Top(String unused) {} }",
                "class Middle extends Top {}",
                "class Needy { final int v; Needy(int v) { this.v = v; } }",
                "class Never extends Needy { final int w; { w = 1; } Never() { super(1); }"
                        + " static int f(Never n) { return n == null ? 5 : n.w; } }");
        check("", "new Middle() == null ? 0 : Top.count + Never.f(null)", "6");
    }

    @Test
    void keepsTheImplicitPartsOfEnumsRecordsSealedTypesAndAnnotations() throws Exception {
        library(
                "enum Op { A(1) { int f() { return 2; } }, B(2); Op(int x) {} int f() { return 0; } void unused() {} }",
                "record P(int x, Op... ops) { P { x++; } public int x() { return 10 * x; } void unused() {} }",
                "sealed interface S { record One() implements S {} final class Two implements S {} int K = 1; }",
                "sealed class T permits V { static int k = 1; }",
                "final class V extends T {}",
                "@interface Note { int value(); String text() default \"\"; }",
                "@Note(1) class N { static int k = 1; }");
        check("", "Arrays.toString(Op.values()) + Op.A.f() + new P(1).x() + S.K + T.k + N.k", "[A, B]220111");
    }

    @Test
    void keepsAnInheritedMainMethod() throws Exception {
        library("public class Template { public static void main(String[] args) {} void unused() {} }");
        assertThat(paste("public class Sol extends Template {}").source().text())
                .contains("void main(")
                .doesNotContain("unused");
    }

    @Test
    void keepsEveryMemberIfReflectionIsUsed() throws Exception {
        library("class U { static int hidden() { return 8; } }");
        Paste paste = paste(
                solution("", "", "U.class.getDeclaredFields().length + U.class.getDeclaredMethods()[0].getName()"));
        assertThat(resultOf(paste)).isEqualTo("0hidden");
        assertThat(paste.warnings()).singleElement().asString().startsWith("Sol.java:3 uses reflection");
    }

    @Test
    void keepsEveryClassIfOneIsFoundByName() throws Exception {
        library("class U {} class Other { static int v = 1; }");
        assertThat(resultOf(paste(solution("", "U u;", "Class.forName(\"Other\").getDeclaredFields().length"))))
                .isEqualTo("1");
    }

    @Test
    void keepsWholeClassesIfDroppingMakesACallAmbiguous() throws Exception {
        library(
                "interface Two { void a(); void b(); }",
                "class U { static int f(Runnable r) { return 1; } static int f(Two t) { if (t != null) t.a(); return 2; } }");
        Paste paste = paste(solution("", "", "U.f(() -> {}) + U.f((Two) null)"));
        assertThat(resultOf(paste)).isEqualTo("3");
        assertThat(paste.warnings()).singleElement().asString().contains("pasted whole");
    }
}
