package prejudge.grade.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.problem.Arena;
import prejudge.problem.Comparison;

class SpacingComparatorTest {
    @TempDir
    Path folder;

    private OutputResult compare(String answer, String output, Comparison rules) throws IOException {
        return TokenComparator.compare(
                Files.writeString(folder.resolve("answer"), answer),
                Files.writeString(folder.resolve("output"), output),
                rules);
    }

    @ParameterizedTest
    @CsvSource({
        "dmoj,  1 2/3/, 1/2/3/,    'line 1: it ends, but'",
        "dmoj,  1 2/3/, 1 2 3/,    line 1: a line break is missing",
        "dmoj,  1 2/3/, /1  2 //3,",
        "luogu, 1 2/3/, 1 2 /3 //,",
        "luogu, 1 2/3/, 1  2/3/,   line 1: its blanks differ",
        "luogu, 1 2/3/, 1 2//3/,   line 1: an extra empty line",
        "luogu, 1/ 2/,  1/2/,      line 1: the blanks at the start of the next line",
        "usaco, 1 2/3/, 1 2/3,",
        "usaco, 1 /3//, 1/3/,",
        "usaco, 1 2/3/, 1 2/3 /,   line 2: it ends with a blank",
        "usaco, 1 2/3/, 1 2/3//,   line 2: an extra empty line",
        "icpc,  1 2/3/, 1/2 3 //,"
    })
    void followsTheArena(String arena, String answer, String output, String message) throws IOException {
        OutputResult result = compare(
                answer.replace('/', '\n'),
                output.replace('/', '\n'),
                Arena.named(arena).comparison());

        assertThat(result.accepted()).isEqualTo(message == null);
        assertThat(result.message()).contains(message == null ? "" : message);
    }

    @Test
    void aToleranceKeepsOnlyTheLinesOfDmoj() throws IOException {
        assertThat(compare("1 2\n", "1.0\n2 \n", Arena.USACO.comparison().withTolerance(1e-6))
                        .accepted())
                .isTrue();
        assertThat(compare("1 2\n", "1.0\n2 \n", Arena.DMOJ.comparison().withTolerance(1e-6))
                        .accepted())
                .isFalse();
    }

    @Test
    void agreesWithRulesThatEditTheWholeText() throws IOException {
        Random random = new Random(15);
        int accepted = 0;
        for (int round = 0; round < 400; round++) {
            int tokens = 1 + random.nextInt(3);
            String answer = text(random, tokens);
            String output = text(random, tokens);
            Map<Arena, Boolean> expected = Map.of(
                    Arena.DMOJ, inLines(answer).equals(inLines(output)),
                    Arena.LUOGU, trimmed(answer).equals(trimmed(output)),
                    Arena.USACO, output.equals(trimmed(answer)) || output.equals(trimmed(answer) + "\n"));
            for (Map.Entry<Arena, Boolean> rule : expected.entrySet()) {
                assertThat(compare(answer, output, rule.getKey().comparison()).accepted())
                        .as("%s: '%s' and '%s'", rule.getKey(), answer, output)
                        .isEqualTo(rule.getValue());
                accepted += rule.getValue() ? 1 : 0;
            }
        }
        assertThat(accepted).isBetween(200, 1000);
    }

    private static String text(Random random, int tokens) {
        List<String> gaps = List.of(" ", " ", "\n", "\n", "\n", " \n", "\n ", "\n\n", "  ", "\t");
        StringBuilder text = new StringBuilder(random.nextInt(6) == 0 ? gaps.get(random.nextInt(gaps.size())) : "");
        for (int i = 1; i <= tokens; i++) {
            text.append(i).append(i == tokens && random.nextBoolean() ? "" : gaps.get(random.nextInt(gaps.size())));
        }
        return text.toString();
    }

    private static String inLines(String text) {
        return text.strip().replaceAll("\\s*\n\\s*", "\n").replaceAll("[ \t]+", " ");
    }

    private static String trimmed(String text) {
        return text.stripTrailing().replaceAll("[ \t]+\n", "\n");
    }
}
