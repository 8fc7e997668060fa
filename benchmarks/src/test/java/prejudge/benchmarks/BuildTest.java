package prejudge.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The README's commands, in a copy of the project whose path has a space. */
@Tag("slow")
@EnabledOnOs({OS.LINUX, OS.MAC})
class BuildTest {
    @TempDir
    static Path temporary;

    private static Path clone;

    @BeforeAll
    static void cloneTheProject() throws IOException {
        clone = temporary.resolve("a clone");
        Checkout.copyTo(clone);
    }

    private static Spawned.Ended verify(String... properties) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "mvn",
                "-B",
                "verify",
                "-Dtest=VerdictsTest",
                "-Dsurefire.failIfNoSpecifiedTests=false",
                "-Dmaven.repo.local=" + System.getProperty("localRepository")));
        command.addAll(List.of(properties));
        return Spawned.run(clone, command.toArray(String[]::new));
    }

    @Test
    void aWrongSolutionFailsTheBuild() throws Exception {
        Spawned.Ended build = verify(
                "-Dproblem=awordgame", "-Dsolution=testdata/awordgame/submissions/wrong_answer/NoFastestWin.java");
        assertThat(build.exit()).isOne();
        assertThat(build.text()).contains("WA on awordgame sample/2: expected \"code\", received \"academic\"");
        assertThat(clone.resolve("benchmarks/target/surefire-reports/TEST-" + VerdictsTest.class.getName() + ".xml"))
                .content()
                .contains("awordgame sample/2");
    }

    @Test
    void theReadmesLoopEndsInAPasteAndAProblemOfTheNextBuild() throws Exception {
        String readme = Files.readString(clone.resolve("README.md"));
        int start = readme.indexOf("```sh\n", readme.indexOf("## From statement to paste")) + "```sh\n".length();
        List<String> lines =
                readme.substring(start, readme.indexOf("```", start)).lines().toList();
        assertThat(lines).hasSizeGreaterThan(3);
        for (String line : lines) {
            if (line.contains("--watch")) {
                try (Spawned watch = new Spawned(clone, Map.of(), "sh", "-c", "exec " + line)) {
                    watch.await(() -> watch.text().contains("\nWA "));
                    Path stub = clone.resolve("solution/Staircase.java");
                    Files.writeString(
                            stub,
                            Files.readString(stub)
                                    .replace(
                                            "return 0;",
                                            "long a = 1, b = 1; while (steps-- > 0) { b += a; a = b - a; } return a;"));
                    watch.await(() -> watch.text().contains("\nAC "));
                }
            } else {
                Spawned.run(clone, "sh", "-c", line).succeeded();
            }
        }
        assertThat(clone.resolve("submit.txt")).content().startsWith("public class Staircase {");
        Files.writeString(clone.resolve("solution/Unfinished.java"), "class {");
        assertThat(verify("-Dproblem=staircase").succeeded()).contains("Staircase JMH gate");
    }
}
