package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FalseFailureTest extends BothModes {
    private static final String STRICT_SUM =
            "BufferedReader in = new BufferedReader(new InputStreamReader(System.in)); int a = Integer.parseInt(in.readLine());"
                    + "int b = 0; for (int c = in.read(); c != '\\n'; c = in.read()) { if (c < '0') throw new Error(); b = 10 * b + c - '0'; } System.out.println(a + b);";

    /** It ends the body of main, and declares a list. */
    private static final String KEPT_LIST = "} static List<long[]> kept = new LinkedList<>(); static {";

    @Test
    void damagedFilesGiveTheResultOfCleanOnes() throws IOException {
        write("tests/problem.yaml", "\ufeffvalidator_flags: space_change_sensitive\r\n");
        write("tests/1.in", "\ufeff1\r\n2\r\n");
        write("tests/1.ans", "\ufeff3\r\n");
        write("tests/2.in", "1\n2");
        write("tests/2.ans", "3 ");
        Files.writeString(folder.resolve("tests/3.in"), "\ufeff1\r\n2", StandardCharsets.UTF_16LE);
        Files.writeString(folder.resolve("tests/3.ans"), "3\r\n", StandardCharsets.UTF_16);
        Path source = program("Main", STRICT_SUM + "// caf\u00e9");
        Files.writeString(source, "\ufeff" + Files.readString(source).replace("\n", "\r\n"));
        run().passes();
        runMain("System.out.println(\"3 \");").is(1, "WA", "only whitespace differs");
    }

    @Test
    void blanksThatArePartOfTheDataReachTheSolution() throws IOException {
        example("1", "a  ", "3");
        runMain("System.out.println(new Scanner(System.in).nextLine().length());")
                .passes();
    }

    @Test
    void stderrIsShownAndNeverJudged() throws IOException {
        Outcome outcome = runMain("System.err.println(\"thinking\");" + SUM).passes();
        assertThat(outcome.at("/cases/0/debug")).isEqualTo("thinking\n");
    }

    @Test
    void theStdoutOfAMethodIsShownAndNeverJudged() throws IOException {
        Outcome outcome = runMethod("int f(int a, int b)", "System.out.println(7); return a + b;")
                .passes();
        assertThat(outcome.at("/cases/0/debug")).isEqualTo("7\n");
    }

    private void writeAdderInAPackage() throws IOException {
        write(
                "Main.java",
                "package my.code;\n" + IMPORTS + "// public class Decoy {\nclass Aid { static void main(int x) {} }\n"
                        + "class Adder { public static void main(String[] args) {" + SUM + "} }");
    }

    @Test
    void theClassIsFoundByTheCompiler() throws IOException {
        writeAdderInAPackage();
        assertThat(run().passes().json().path("warnings")).isEmpty();
    }

    @Test
    void whatTheArenaWouldRefuseIsOnlyAWarning() throws IOException {
        writeAdderInAPackage();
        assertThat(run("--arena", "dmoj").passes().at("/warnings/0"))
                .isEqualTo("dmoj would refuse this file as it is: class Adder is not public; it has a package line");
    }

    @Test
    void thePublicClassIsUsedIfTwoHaveAMainMethod() throws IOException {
        write(
                "Main.java",
                IMPORTS
                        + "class Aid { public static void main(String[] a) {} }\npublic class Adder { public static void main(String[] args) {"
                        + SUM + "} }");
        run("--arena", "codeforces").passes();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Thread(null, () -> { try { Thread.sleep(30); } catch (Exception e) {}" + SUM
                        + "}, \"\", 1 << 26).start();",
                SUM + "System.exit(0);",
                SUM + "System.exit(File.separatorChar == '/' ? 256 : 0);",
                SUM + "try { System.exit(0); } catch (Throwable t) { System.out.println(9); }",
                SUM + "System.out.close(); System.in.close(); System.setErr(null);",
                "Thread idle = new Thread(() -> { while (true) { Thread.yield(); } }); idle.setDaemon(true); idle.start();"
                        + SUM,
                "byte[] b = new byte[3]; new FileInputStream(FileDescriptor.in).read(b);"
                        + "try (OutputStream out = new FileOutputStream(FileDescriptor.out)) { out.write(b[0] + b[2] - '0'); }",
                "System.out.println(3);"
            })
    void usualWaysToReadPrintAndEndAreNormal(String body) throws IOException {
        threeCases();
        assertWarmIfFast(runMain(body));
    }

    @Test
    void aShutdownHookMayPrintTheAnswer() throws IOException {
        Outcome outcome = runMain("Runtime.getRuntime().addShutdownHook(new Thread(() -> {" + SUM + "}));")
                .passes();
        assertThat(outcome.at("/warnings/0"))
                .isEqualTo(
                        fast ? "each case runs in a fresh JVM, because the program uses Runtime.addShutdownHook" : "");
    }

    @Test
    void theInputCanBeReadFromAFile() throws IOException {
        threeCases();
        program("Main", SUM.replace("System.in", "new FileInputStream(\"sum.in\")"));
        assertWarmIfFast(run("--input-file", "sum.in"));
    }

    @Test
    void recursionGetsTheArenasStack() throws IOException {
        runMain("depth(500_000);" + SUM + "} static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1;")
                .passes();
        run("--arena", "topcoder").is(1, "RTE", "java.lang.StackOverflowError (the arena's stack is 1 MB)");
        run("--arena", "topcoder", "--stack-limit", "256").passes();
    }

    @Test
    void loadingTheClassIsOnTopCodersClock() throws IOException {
        threeCases();
        write(
                "Main.java",
                "public class Main { public int f(int a, int b) { return a + b; } static { try { Thread.sleep(60); } catch (Exception e) {} } }");
        Outcome outcome = run("--method", "int f(int a, int b)").passes();
        assertThat(outcome.json().findValues("timeMs")).allMatch(time -> time.asDouble() >= 60);
    }

    @Test
    void anExceptionInAnotherThreadIsOnlyAWarningIfTheOutputIsRight() throws IOException {
        threeCases();
        Outcome outcome = runMain("new Thread(null, () -> {" + SUM
                + "\nthrow new IllegalStateException(\"late\"); }, \"\", 1 << 26).start();");
        assertWarmIfFast(outcome);
        assertThat(outcome.at("/warnings/0"))
                .startsWith("case 1 and 2 more: uncaught exception in a thread")
                .endsWith("java.lang.IllegalStateException: late\n  at Main.lambda$main$0(Main.java:5)");
    }

    @Test
    void runningOutOfMemoryIsMle() throws IOException {
        runMain("while (true) { kept.add(new long[500]); }" + KEPT_LIST, "--memory-limit", "32")
                .is(1, "MLE", "OutOfMemoryError in a heap of 32 MB");
    }

    @Test
    void garbageDoesNotCountTowardsTheMemoryLimit() throws IOException {
        String makesGarbage = "for (int i = 0; i < 300; i++) { kept.clear(); kept.add(new long[1 << 17]); }";
        runMain(makesGarbage + SUM + KEPT_LIST, "--memory-limit", "32").passes();
    }

    @Test
    void aJvmThatCannotStartIsTheJudgesFault() throws IOException {
        runMain(SUM, "--memory-limit", "1048576").is(2, "JE", "the JVM did not run the solution");
    }

    @Test
    void anUnflushedWriterGetsAHint() throws IOException {
        runMain("new PrintWriter(System.out).println(3);")
                .is(1, "WA", "no output, but expected 3; in Java, did you flush your PrintWriter or BufferedWriter?");
    }
}
