package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class RunawayTest extends BothModes {
    private static final String ENDLESS = "byte[] noise = new byte[1 << 16]; while (true) { System.%s.write(noise); }";

    @Test
    void endlessOutputIsCutOff() throws IOException {
        assertThat(runMain(ENDLESS.formatted("out"))
                        .is(1, "OLE", "more than 8 MB")
                        .out())
                .hasSizeLessThan(50_000);
    }

    @Test
    void endlessDebugTextIsClippedOnDisk() throws IOException {
        runMain(
                        "byte[] noise = new byte[1 << 16]; for (int i = 0; i < 3000; i++) { System.err.write(noise); if (i % 100 == 0) Thread.sleep(15); }"
                                + "System.out.println(new File(\"../stderr\").length() < 100 << 20 ? 3 : 0);",
                        "--time-limit", "5")
                .passes();
        runMain(ENDLESS.formatted("err"), "--time-limit", "0.5").is(1, "TLE", "");
    }

    @Test
    void controlCharactersStayText() throws IOException {
        example("\u001b[2J<b>", "1 2", "3");
        program("Main", "System.out.println(\"\\033[31m\\7\"); System.err.println(\"\\033]0;x\");");
        String shown = fast
                ? judge("run", "Main.java", "tests", "--fast").out()
                : judge("run", "Main.java", "tests").out();
        assertThat(shown)
                .contains("\\u001b[2J<b>", "\\u001b[31m\\u0007", "\\u001b]0;x")
                .doesNotContain("\u001b", "\u0007");
    }

    @Test
    void aCheckerThatHangsOrCrashesIsNamed() throws IOException {
        write("tests/problem.yaml", "limits: {validation_time: 0.5}");
        program("Hangs", "Thread.sleep(60_000);");
        runMain(SUM, "--checker", "Hangs.java").is(2, "JE", "Hangs.java did not finish");
        program("Crashes", "throw new Error(\"oops\");");
        run("--checker", "Crashes.java").is(2, "JE", "Crashes.java crashed: java.lang.Error: oops");
    }
}
