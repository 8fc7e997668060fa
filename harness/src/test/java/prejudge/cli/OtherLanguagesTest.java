package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Solutions in C, C++ and Python. In most of these programs, the input selects the behaviour. */
@Tag("slow")
class OtherLanguagesTest extends CliTestBase {
    static final String C = """
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            #include <unistd.h>
            #define IS(name) (strcmp(word, name) == 0)
            char *volatile kept;
            volatile int zero, seven = 7;
            int deep(int n) { volatile char frame[1000]; frame[0] = n; return n ? deep(n - 1) + frame[0] : 0; }
            void use(size_t mb) { kept = malloc(mb << 20); memset(kept, 1, mb << 20); }
            int main() {
                char word[20];
                scanf("%s", word);
                if (IS("segv")) *kept = 1;
                if (IS("abort")) abort();
                if (IS("divide")) zero = seven / zero;
                if (IS("exit")) return 139;
                if (IS("fits")) use(40);
                if (IS("peak")) { use(70); free(kept); }
                if (IS("null")) use(1 << 20);
                if (IS("deep")) zero = deep(30000);
                if (IS("deeper")) zero = deep(300000);
                if (IS("endless")) zero = deep(-1);
                if (IS("sleep")) usleep(1200000);
                while (IS("runaway")) use(1);
                while (IS("loop")) zero++;
                puts("ok");
            }
            """;

    static final String PYTHON = """
            import os, sys, threading
            word = input()
            def divide():
                print(1 // 0)
            if word == "raise": divide()
            if word == "thread":
                threading.Thread(target=divide).start()
                sys.exit()
            if word == "exit": sys.exit(139)
            if word == "signal": os.abort()
            if word == "noisy": sys.stderr.write("debug text\\n" * 50000)
            if word in ("error", "noisy"): kept = [0] * 10**12
            if word == "peak": len(b"x" * (70 << 20))
            if word == "beside": import beside
            print("ok")
            """;

    private Outcome runFile(String file, String... flags) {
        return judge(Stream.concat(Stream.of("run", file, "tests", "--json"), Stream.of(flags))
                .toArray(String[]::new));
    }

    /** Each expectation is a case's name, which is also its input, and the start of its verdict and message. */
    private Map<String, JsonNode> expect(String file, String... expectations) throws IOException {
        for (String expectation : expectations) {
            String name = expectation.substring(0, expectation.indexOf(' '));
            example(name, name, "ok");
        }
        Outcome outcome = runFile(file, "--memory-limit", "64", "--time-limit", "1");
        assertThat(outcome.out()).doesNotContain("JVM", "heap");
        Map<String, JsonNode> cases = new LinkedHashMap<>();
        outcome.json().path("cases").forEach(each -> cases.put(each.path("name").asText(), each));
        for (String expectation : expectations) {
            String name = expectation.substring(0, expectation.indexOf(' '));
            assertThat(cases).as(outcome.toString()).containsKey(name);
            assertThat(name + " " + cases.get(name).path("verdict").asText() + " "
                            + cases.get(name).path("message").asText())
                    .startsWith(expectation);
        }
        return cases;
    }

    @Test
    void aCProgramGetsEveryVerdict() throws IOException {
        write("a.c", C);
        Map<String, JsonNode> cases = expect(
                "a.c",
                "segv RTE SIGSEGV",
                "abort RTE SIGABRT",
                "divide RTE SIGFPE",
                "exit RTE exit code 139",
                "fits AC",
                "deep AC",
                "sleep AC",
                "peak MLE the process used more than 64 MB",
                "null MLE malloc returned NULL",
                "endless MLE",
                "runaway MLE",
                "loop TLE stopped");
        assertThat(cases.get("fits").path("memoryKb").asLong()).isBetween(40L << 10, 46L << 10);
    }

    @Test
    void aCProgramGetsTheGivenStackLimit() throws IOException {
        write("a.c", C);
        example("deep", "deep", "ok");
        runFile("a.c", "--stack-limit", "8").is(1, "RTE", "the stack of 8 MB");
    }

    @Test
    void aPythonProgramGetsEveryVerdict() throws IOException {
        write("a.py", "\ufeff" + PYTHON.replace("\n", "\r\n"));
        write("beside.py", "");
        Map<String, JsonNode> cases = expect(
                "a.py",
                "fine AC",
                "raise RTE ZeroDivisionError",
                "thread RTE ZeroDivisionError",
                "exit RTE exit code 139",
                "signal RTE SIGABRT",
                "error MLE MemoryError",
                "peak MLE the process used more than 64 MB",
                "beside RTE ModuleNotFoundError");
        assertThat(cases.get("raise").path("message").asText()).endsWith("(a.py:4)");
        assertThat(cases.get("raise").toString()).contains("a.py\\\", line 5");
    }

    @Test
    void pythonCannotBeSanitized() throws IOException {
        example("1", "fine", "ok");
        write("a.py", PYTHON);
        runFile("a.py", "--sanitize").isRefused("--sanitize is not supported for Python");
    }

    @Test
    void pythonCannotBeProfiled() throws IOException {
        example("1", "fine", "ok");
        write("a.py", PYTHON);
        judge("profile", "a.py", "tests").isRefused("profile is Java-only");
    }

    @Test
    void aSyntaxErrorInPythonIsACompileError() throws IOException {
        example("1", "1", "ok");
        write("a.py", "\nprint 1");
        runFile("a.py").is(1, "CE", "File \"a.py\", line 2");
    }

    @ParameterizedTest
    @CsvSource({"icpc,std::bad_alloc", "codeforces,the global arrays need 300 MB"})
    void cppHasTheArenasMacroAndItsMemoryErrors(String arena, String message) throws IOException {
        example("1", "1", "ok");
        write("a.cpp", """
                #ifdef ONLINE_JUDGE
                char large[300 << 20];
                int main(int count, char **) { return large[count]; }
                #else
                char *volatile kept;
                int main() { kept = new char[1LL << 40]; }
                #endif
                """);
        runFile("a.cpp", "--arena", arena).is(1, "MLE", message);
    }

    @Test
    void aCompileErrorInCppHasItsLineAndColumn() throws IOException {
        example("1", "1", "ok");
        write("a.cpp", "\nint main() { return missing; }");
        runFile("a.cpp").is(1, "CE", "a.cpp:2:21: error");
    }

    @Test
    void theLimitOnTheSizeOfCodeHoldsForCpp() throws IOException {
        example("1", "1", "ok");
        write("tests/problem.yaml", "limits: {code: 1}");
        write("a.cpp", "int main() {}" + " ".repeat(1024));
        runFile("a.cpp").is(1, "CE", "limit of 1 KB of code");
    }

    @Test
    void aMethodStyleProblemRefusesCpp() throws IOException {
        example("1", "1", "2");
        write("tests/problem.yaml", "method: int twice(int n)");
        write("a.cpp", "int main() {}");
        runFile("a.cpp").isRefused("a method-style problem is Java-only");
    }

    @Test
    void theSanitizersNameTheLine() throws IOException {
        example("1", "100000", "ok");
        write("a.c", """
                #include <stdio.h>
                #include <stdlib.h>
                int main() {
                    int n; scanf("%d", &n);
                    volatile int square = n * n;
                    volatile int bit = 1 << (n / 2500);
                    volatile int *list = malloc(n * sizeof(int));
                    square = list[n];
                    puts("ok");
                }
                """);
        assertThat(runFile("a.c", "--sanitize").json().path("findings"))
                .extracting(each -> each.path("kind").asText() + " "
                        + each.path("file").asText() + ":" + each.path("line").asInt())
                .containsExactly("overflow a.c:5", "shift a.c:6", "memory a.c:8");
    }

    static Stream<Arguments> interactivePrograms() {
        return Stream.of(
                arguments("print(2 * int(input()))", 0, "AC", ""),
                arguments("print(0, flush=True)\nwhile True: pass", 1, "WA", ""),
                arguments("input()\n[][0]", 1, "RTE", "IndexError"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("interactivePrograms")
    void anInteractorTalksToAPythonProgram(String source, int exit, String verdict, String message) throws IOException {
        example("1", "5", "");
        write("jury.py", "import sys\nprint(5, flush=True)\nsys.exit(42 if sys.stdin.readline() == '10\\n' else 43)");
        write("tests/problem.yaml", "interactor: ../jury.py\nconvention: icpc");
        write("a.py", source);
        runFile("a.py").is(exit, verdict, message);
    }

    @ParameterizedTest
    @CsvSource({"icpc,0,AC,''", "domjudge,0,AC,''", "dmoj,0,AC,''", "codeforces,1,RTE,the stack of 256 MB"})
    void eachArenaHasItsOwnStack(String arena, int exit, String verdict, String message) throws IOException {
        write("a.c", C);
        example("1", "deeper", "ok");
        runFile("a.c", "--arena", arena, "--memory-limit", "512", "--time-limit", "10")
                .is(exit, verdict, message);
    }

    private void writeProgramWithAnUnusedArrayUnlessOnline() throws IOException {
        example("1", "1", "ok");
        write("a.c", """
                #include <stdio.h>
                #ifdef ONLINE_JUDGE
                int main() { puts("online"); }
                #else
                char large[300 << 20];
                int main(int count, char **words) { puts("ok"); return large[count]; }
                #endif
                """);
    }

    @Test
    void domjudgeIgnoresUnusedArrays() throws IOException {
        writeProgramWithAnUnusedArrayUnlessOnline();
        runFile("a.c", "--arena", "domjudge", "--memory-limit", "256").passes();
    }

    @Test
    void dmojDefinesTheMacro() throws IOException {
        writeProgramWithAnUnusedArrayUnlessOnline();
        assertThat(runFile("a.c", "--arena", "dmoj").is(1, "WA", "online").out())
                .doesNotContain("does not set");
    }

    @Test
    void checkSkipsWhatItCannotJudgeFairly() throws IOException {
        write("p/problem.yaml", "name: Echo");
        write("p/.timelimit", "0.3");
        write("p/data/secret/1.in", "1\n");
        write("p/data/secret/1.ans", "1\n");
        write("p/submissions/accepted/good.py", "print(1)");
        write("p/submissions/accepted/marked.py", "#!/usr/bin/env python2\nprint(raw_input())");
        write("p/submissions/accepted/old.py", "print 1");
        write("p/submissions/accepted/slow.py", "import time\nwhile time.process_time() < 0.4: pass\nprint(1)");
        write("p/submissions/accepted/wrong.py", "print(2)");
        assertThat(judge("check", "p", "--json").json().path("checks"))
                .extracting(each -> each.path("status").asText())
                .endsWith("passed", "skipped", "skipped", "skipped", "failed");
    }
}
