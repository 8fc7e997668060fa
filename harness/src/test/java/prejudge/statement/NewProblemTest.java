package prejudge.statement;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prejudge.problem.Arena;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Settings;
import prejudge.scaffold.ProblemWriter;

class NewProblemTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"usaco, 4", "icpc, 2"})
    void aNamedProblemGetsTheDefaultTimeOfTheArenaInTheSettings(String arena, int seconds) throws IOException {
        Files.writeString(folder.resolve("prejudge.yaml"), "arena: " + arena);
        ProblemWriter writer = ProblemWriter.at(folder, folder);
        writer.write(NewProblem.named("foo", writer.arena()));

        assertThat(folder.resolve("foo/problem.yaml"))
                .content()
                .contains("limits: {time_limit: " + seconds + ", memory: 256}\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "~",
                "true",
                "2048",
                "1e3",
                "a: b",
                "a #b",
                "- a",
                "*a",
                "!!int",
                "{a}",
                "|",
                "---",
                "'a' \"b\" \\n",
                " a  b ",
                "${HOME}",
                "\u0416\u0443\u043a \ud83d\ude00"
            })
    void aTitleStaysText(String title) throws IOException {
        assertThat(loadedName(title)).isEqualTo(title);
    }

    @Test
    void aLongTitleStaysOnOneLine() {
        String title = "word ".repeat(100) + "end";
        assertThat(NewProblem.named(title, Arena.ICPC).yaml()).startsWith("name: " + title + "\n");
    }

    @Test
    void aLineBreakInATitleBecomesABlank() throws IOException {
        assertThat(loadedName("a\narena: usaco\u2028b")).isEqualTo("a arena: usaco b");
    }

    private String loadedName(String title) throws IOException {
        Files.writeString(
                folder.resolve("problem.yaml"),
                NewProblem.named(title, Arena.ICPC).yaml());
        return ProblemLoader.loadWithoutCases(folder, Settings.NONE).name();
    }
}
