package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import prejudge.verify.Outcome;

@Tag("slow")
class BenchTest extends CliTestBase {
    private static final String READ =
            "int n = Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine());";

    @BeforeEach
    void squares() throws IOException {
        example("sample/1", "3", "9");
        write("tests/problem.yaml", "arena: icpc\nlimits: {time_limit: 5}\ninput: n\nconstraints: 1 <= n <= 100000\n");
        program("Right", READ + "System.out.println((long) n * n);");
    }

    @Test
    void comparesSolutionsOnTheSameCasesAndWarnsAboutOverflowAndDifferentOutputs() throws IOException {
        program("Slow", READ + "Thread.sleep(30);\nSystem.out.println(n * n);");
        Outcome bench = judge("bench", "Slow.java", "tests", "Right.java", "--case", "max-high", "--json");
        bench.is(0, "AC", "");
        assertThat(bench.at("/solutions/0/ratio")).isEqualTo("1.0");
        assertThat(bench.json().at("/solutions/1/ratio").asDouble()).isStrictlyBetween(0.0, 1.0);
        assertThat(bench.json().at("/solutions/0/cases").findValuesAsText("name"))
                .containsExactly("max-high");
        assertThat(bench.json().at("/solutions/1/cases").findValuesAsText("name"))
                .containsExactly("max-high");
        assertThat(bench.at("/solutions/0/findings/0/line")).isEqualTo("5");
        assertThat(bench.json().at("/solutions/0/warnings").toString())
                .contains("100000 * 100000", "the outputs differ on max-high");
        assertThat(bench.json().at("/solutions/1/findings")).isEmpty();
    }

    @Test
    void nothingIsMeasuredIfOneSolutionIsWrong() throws IOException {
        program("Wrong", "System.out.println(8);");
        Outcome bench = judge("bench", "Right.java", "Wrong.java", "tests");
        assertThat(bench.exit()).isEqualTo(1);
        assertThat(bench.out().lines().toList().get(1)).startsWith("WA").contains("Wrong.java: not measured");
        assertThat(bench.out()).contains("were not compared").doesNotContain("worst cold run");
    }

    @Test
    void leadsWithTheWorstTimeAndMemory() {
        Outcome bench = judge("bench", "Right.java", "tests");
        assertThat(bench.out().lines().findFirst().orElseThrow())
                .matches("AC +slowest \\d+ ms of 5 s, most memory \\d+ MB, headroom [\\d.]+x");
        assertThat(bench.out()).containsOnlyOnce("slowest");
        assertThat(bench.err()).contains("cold runs of").doesNotContain("warm runs");
        judge("bench", "Right.java", "tests", "--case", "none").isRefused("matches no case");
    }
}
