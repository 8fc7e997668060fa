package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class RunawayTest extends BothModes {
    private static final String ENDLESS = "byte[] noise = new byte[1 << 16]; while (true) { System.%s.write(noise); }";

    /** The time limit of each test that is not about time. No run comes near it. */
    private static final String LONG_LIMIT = "--time-limit=120";

    @Test
    void endlessOutputIsCutOff() throws IOException {
        Outcome outcome = runMain(ENDLESS.formatted("out"), LONG_LIMIT).is(1, "OLE", "more than 8 MB");
        assertThat(outcome.out()).hasSizeLessThan(50_000);
    }

    /** After each 8 MB, the solution waits until the judge has shortened the file. It gives up after 30 s. */
    @Test
    void debugTextIsClippedOnDiskWhileTheSolutionRuns() throws IOException {
        String body = """
                File file = new File("../stderr");
                byte[] noise = new byte[1 << 16];
                for (int round = 0; round < 3; round++) {
                    for (int i = 0; i < 128; i++) System.err.write(noise);
                    for (int i = 0; i < 3000 && file.length() >= 8 << 20; i++) Thread.sleep(10);
                    if (file.length() == 0 || file.length() >= 8 << 20) break;
                    count++;
                }
                System.out.println(count);""";
        runMain(body, LONG_LIMIT).passes();
    }

    @Test
    void endlessDebugTextIsStoppedOnlyByTheTimeLimit() throws IOException {
        runMain(ENDLESS.formatted("err"), "--time-limit", "1").is(1, "TLE", "");
    }

    @Test
    void controlCharactersStayText() throws IOException {
        example("\u001b[2J<b>", "1 2", "3");
        program("Main", "System.out.println(\"\\033[31m\\7\"); System.err.println(\"\\033]0;x\");");
        Outcome shown = fast
                ? judge("run", "Main.java", "tests", LONG_LIMIT, "--fast")
                : judge("run", "Main.java", "tests", LONG_LIMIT);
        assertThat(shown.out())
                .contains("\\u001b[2J<b>", "\\u001b[31m\\u0007", "\\u001b]0;x")
                .doesNotContain("\u001b", "\u0007");
    }

    @Test
    void aCheckerThatHangsIsNamed() throws IOException {
        write("tests/problem.yaml", "limits: {validation_time: 0.5}");
        program("Hangs", "Thread.sleep(Long.MAX_VALUE);");
        runMain(SUM, "--checker", "Hangs.java", LONG_LIMIT).is(2, "JE", "Hangs.java did not finish");
    }

    @Test
    void aCheckerThatCrashesIsNamed() throws IOException {
        program("Crashes", "throw new Error(\"oops\");");
        runMain(SUM, "--checker", "Crashes.java", LONG_LIMIT)
                .is(2, "JE", "Crashes.java crashed: java.lang.Error: oops");
    }
}
