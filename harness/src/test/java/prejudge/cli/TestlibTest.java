package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small programs that behave as testlib's do. */
@Tag("slow")
class TestlibTest extends CliTestBase {
    private static final String LEAVES_IT_TO_THE_CHECKER =
            "import sys\nprint(open(sys.argv[1]).read(), flush=True)\nopen(sys.argv[2], 'w').write(input())";

    @ParameterizedTest
    @CsvSource({
        "0,ok fine,0,AC,''",
        "2,wrong output format x,1,WA,wrong output format",
        "4,wrong output format x,1,WA,wrong output format",
        "8,unexpected eof x,1,WA,unexpected eof",
        "0,partially correct (0) x,1,WA,partially correct",
        "3,partially correct (3) x,1,WA,partially correct",
        "7,points 0 x,1,WA,points 0",
        "7,points 0.5 x,2,JE,gives a score",
        "3,FAIL x,2,JE,reports an error in the test"
    })
    void readsEachResultOfAChecker(int code, String said, int exit, String verdict, String message) throws IOException {
        example("1", "1 2", "3");
        write("a.py", "print(3)");
        write("c.py", "import sys\nprint('" + said + "', file=sys.stderr)\nsys.exit(" + code + ")");
        judge("run", "a.py", "tests", "--json", "--checker", "c.py", "--convention", "testlib", "--time-limit", "20")
                .is(exit, verdict, message);
    }

    /** The solution prints {@code reply}. The answer file has 3. */
    private Outcome interact(String reply, String... flags) throws IOException {
        program("Main", "System.in.read(); System.out.println(" + reply + ");");
        write("tests/problem.yaml", "interactor: ../i.py\nconvention: testlib\nlimits: {time_limit: 20}");
        return run(flags);
    }

    private void writeInteractiveProblem(String interactor) throws IOException {
        example("1", "1 2", "3");
        write("i.py", interactor);
        write("odd.py", "import sys\nsys.exit(0 if open(sys.argv[2]).read() in ('3', '5') else 'even')");
    }

    @Test
    void anInteractorsOutputFileIsComparedWithTheAnswer() throws IOException {
        writeInteractiveProblem(LEAVES_IT_TO_THE_CHECKER);
        interact("3").passes();
        interact("5").is(1, "WA", "the interactor's output file differs from the answer");
    }

    @Test
    void anInteractorsOutputFileGoesToTheChecker() throws IOException {
        writeInteractiveProblem(LEAVES_IT_TO_THE_CHECKER);
        interact("5", "--checker", "odd.py").passes();
        interact("4", "--checker", "odd.py").is(1, "WA", "even");
    }

    @Test
    void anInteractorsOutputFileIsUncheckedWithoutAnAnswer() throws IOException {
        writeInteractiveProblem(LEAVES_IT_TO_THE_CHECKER);
        Files.delete(folder.resolve("tests/1.ans"));
        assertThat(interact("4").at("/cases/0/verdict")).isEqualTo("RAN");
    }

    @Test
    void theCheckerRunsEvenIfTheInteractorWritesNoFile() throws IOException {
        writeInteractiveProblem("print(1, flush=True)\ninput()");
        Files.delete(folder.resolve("tests/1.ans"));
        interact("3", "--checker", "odd.py").is(1, "WA", "even");
    }

    @ParameterizedTest
    @CsvSource({"p/testlib.h", "p/files/testlib.h", "common/testlib.h"})
    void aValidatorExitsWithZeroAndFindsItsHeader(String header) throws IOException {
        write("p/data/secret/1.in", "1\n");
        write("p/data/secret/1.ans", "1\n");
        write(header, "#include <cstdio>\n#define MOST 5\n");
        write(
                "p/input_validators/v.cpp",
                "#include \"testlib.h\"\nint main() { int n; return scanf(\"%d\", &n) == 1 && n <= MOST ? 0 : 3; }");
        judge("check", "p", "--json").passes();
        write(header, "#include <cstdio>\n#define MOST 0\n");
        assertThat(judge("check", "p", "--json").is(2, "JE", "").out()).contains("exit code 3, not 0");
    }

    @Test
    void checkHoldsThePolygonSolutionsToTheirTags() throws IOException {
        write("p/problem.xml", """
                <problem><judging><testset name="tests"><time-limit>20000</time-limit>
                <memory-limit>268435456</memory-limit><test-count>1</test-count>
                <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
                <tests><test group="small"/></tests></testset></judging>
                <assets><checker><source path="files/c.py"/></checker>
                <validators><validator><source path="files/v.py"/></validator></validators><solutions>
                <solution tag="main"><source path="solutions/Good.java"/></solution>
                <solution tag="wrong-answer"><source path="solutions/Bad.java"/></solution>
                <solution tag="time-limit-exceeded"><source path="solutions/Good.java"/></solution>
                <solution tag="do-not-run"><source path="solutions/Bad.java"/></solution>
                </solutions></assets></problem>""");
        write("p/tests/01", "1 2\r\n");
        write("p/tests/01.a", "5\r\n");
        write("p/files/c.py", "import sys\nsys.exit(0 if int(open(sys.argv[2]).read()) % 2 else 1)");
        write("p/files/v.py", "import sys\nassert sys.argv[1:] == ['--testset', 'tests', '--group', 'small']");
        program("p/solutions/Good", SUM);
        program("p/solutions/Bad", "System.out.println(4);");
        assertThat(judge("check", "p", "--json").is(1, "WA", "").json().path("checks"))
                .extracting(check ->
                        check.path("name").asText() + " " + check.path("status").asText())
                .containsExactly(
                        "inputs passed",
                        "main/Good.java passed",
                        "wrong-answer/Bad.java passed",
                        "time-limit-exceeded/Good.java failed",
                        "do-not-run/Bad.java skipped");
    }
}
