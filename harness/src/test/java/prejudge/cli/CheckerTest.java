package prejudge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class CheckerTest extends CliTestBase {
    /** Each accepts any even number. */
    static Stream<Arguments> checkers() {
        String java = IMPORTS + "public class C { public static void main(String[] a) throws Exception { %s } }";
        return Stream.of(
                arguments(
                        "C.java",
                        java.formatted(
                                "if (new Scanner(System.in).nextInt() % 2 == 0) System.exit(42);"
                                        + "try (Writer w = new FileWriter(a[2] + \"judgemessage.txt\")) { w.write(\"odd\"); } System.exit(43);")),
                arguments(
                        "C.java",
                        java.formatted(
                                "if (new Scanner(new File(a[1])).nextInt() % 2 != 0) { System.err.print(\"odd\"); System.exit(1); }")),
                arguments(
                        "c.py",
                        "import sys\nif int(input()) % 2 == 0: sys.exit(42)\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('odd')\nsys.exit(43)"),
                arguments("c.py", "import sys\nif int(open(sys.argv[2]).read()) % 2: sys.exit('odd')"),
                arguments(
                        "c.cpp",
                        "#include <cstdio>\nint main() { int n = 1; scanf(\"%d\", &n); if (n % 2) fputs(\"odd\", stderr); return n % 2 ? 43 : 42; }"),
                arguments(
                        "c.cpp",
                        "#include <cstdio>\nint main(int, char** a) { int n = 1; fscanf(fopen(a[2], \"r\"), \"%d\", &n); if (n % 2) fputs(\"odd\", stderr); return n % 2; }"));
    }

    @ParameterizedTest
    @MethodSource("checkers")
    void eachLanguageWorksUnderEachConvention(String file, String source) throws IOException {
        write(file, source);
        example("1", "1 2", "0");
        example("2", "2 2", "0");
        program("Main", SUM);
        assertThat(run("--checker", file).is(1, "WA", "odd").at("/cases/1/verdict"))
                .isEqualTo("AC");
    }

    private Outcome runRightSolution(String... flags) throws IOException {
        example("1", "1 2", "3");
        program("Main", SUM);
        return run(flags);
    }

    @Test
    void aCheckerThatAlwaysExitsWithZeroIsNotTrusted() throws IOException {
        write("lazy.py", "pass");
        runRightSolution("--checker", "lazy.py").is(2, "JE", "exits with 0 for an output that is clearly wrong");
    }

    @Test
    void exitCodeZeroIsAnErrorUnderTheIcpcConvention() throws IOException {
        write("lazy.py", "pass");
        runRightSolution("--checker", "lazy.py", "--convention", "icpc").is(2, "JE", "ended with exit code 0");
    }

    @Test
    void exitCodeZeroIsAnErrorIfTheCheckerRejectsWith43() throws IOException {
        write("half.py", "import sys\nsys.exit(0 if input() == '3' else 43)");
        runRightSolution("--checker", "half.py").is(2, "JE", "ended with exit code 0");
    }

    @Test
    void aCheckerThatCrashesGetsItsErrorAndAHintAboutTheConvention() throws IOException {
        write("crash.py", "1 / 0");
        runRightSolution("--checker", "crash.py")
                .is(2, "JE", "ZeroDivisionError")
                .is(2, "JE", "add --convention icpc");
    }

    @Test
    void aPythonCheckerThatIsNotUtf8IsAnError() throws IOException {
        Files.write(write("latin.py", ""), "# caf\u00e9\n".getBytes(ISO_8859_1));
        runRightSolution("--checker", "latin.py").is(2, "JE", "SyntaxError");
    }

    @Test
    void aScriptMayHaveWindowsLineEnds() throws IOException {
        example("1", "1 2", "3");
        program("Main", SUM);
        write("checker/build", "#!/bin/sh\r\ntrue\r\n");
        write("checker/run", "#!/bin/sh\r\nread x\r\n[ $x = 3 ] && exit 42\r\nexit 43\r\n");
        run("--checker", "checker").passes();
    }

    @Test
    void aMethodMayHaveSeveralRightAnswers() throws IOException {
        example("1", "4", "{1, 3}");
        write("c.py", "import sys\nsys.exit(42 if input() in ('{1, 3}', '{2, 2}') else 43)");
        write("Main.java", "public class Main { public int[] split(int n) { return new int[] {n / 2, n / 2}; } }");
        run("--method", "int[] split(int n)", "--checker", "c.py").passes();
    }

    private Outcome runWithAnInteractorThatCrashesWithoutAReply(String body) throws IOException {
        write("tests/1.in", "21\n");
        write("i.py", "import sys\nprint(21, flush=True)\nsys.exit(42 if input() == '42' else 43)");
        program("Main", body);
        return run("--interactor", "i.py", "--time-limit", "0.5", "--convention", "icpc");
    }

    @Test
    void anInteractorThatCrashesAfterATimeOutIsNotBlamed() throws IOException {
        String neverFlushes = "System.in.read(); new PrintWriter(System.out).println(42); System.in.readAllBytes();";
        runWithAnInteractorThatCrashesWithoutAReply(neverFlushes).is(1, "TLE", "did you flush?");
    }

    @Test
    void anInteractorThatCrashesAfterTheSolutionCrashedIsNotBlamed() throws IOException {
        runWithAnInteractorThatCrashesWithoutAReply("throw new Error();").is(1, "RTE", "java.lang.Error");
    }

    @Test
    void anInteractorThatCrashesAfterTheSolutionEndedNormallyIsBlamed() throws IOException {
        runWithAnInteractorThatCrashesWithoutAReply("").is(2, "JE", "after the solution ended, the interactor");
    }

    static Stream<Arguments> dialogues() {
        String asks = "System.out.println(\"?\"); int n = new Scanner(System.in).nextInt();";
        return Stream.of("icpc", "testlib")
                .flatMap(convention -> Stream.of(
                        arguments(convention, asks + "System.out.println(2 * n);", "AC"),
                        arguments(convention, asks + "System.out.println(n);", "WA"),
                        arguments(convention, asks + "System.out.println(n); while (true) {}", "WA"),
                        arguments(convention, asks + "System.out.println(n); new Scanner(System.in).next();", "WA"),
                        arguments(convention, asks + "System.out.println(2 * n); while (true) {}", "TLE"),
                        arguments(convention, "System.in.read();", "TLE"),
                        arguments(convention, asks + "throw new Error();", "RTE")));
    }

    @ParameterizedTest
    @MethodSource("dialogues")
    void anInteractorsWrongAnswerOutranksWhatFollowsFromIt(String convention, String body, String verdict)
            throws IOException {
        write("tests/1.in", "21\n");
        write(
                "i.py",
                "import sys\nsys.stdin.readline()\nprint(open(sys.argv[1]).read(), flush=True)\nsys.exit(%s if sys.stdin.readline().strip() == '42' else %s)"
                        .formatted(convention.equals("icpc") ? new Object[] {42, 43} : new Object[] {0, 1}));
        program("Main", body);
        String timeLimit = verdict.equals("TLE") ? "0.3" : "20";
        int exit = verdict.equals("AC") ? 0 : 1;
        run("--interactor", "i.py", "--time-limit", timeLimit).is(exit, verdict, "");
    }
}
