package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code exec} gives programs in C and Python the same verdicts as {@code run} does. */
@Tag("slow")
class OtherLanguagesExecTest extends CliTestBase {
    @BeforeEach
    void writePrograms() throws IOException {
        write("a.c", OtherLanguagesTest.C);
        write("a.py", OtherLanguagesTest.PYTHON);
        write("b.py", "import os, time\nprint(os.environ.get('LOCAL'), flush=True)\ntime.sleep(int(input()))");
    }

    @Test
    void aMemoryErrorIsFoundAfterMuchDebugText() {
        judgeWithInput("noisy", "exec", "a.py", "--json").is(1, "MLE", "MemoryError");
    }

    @Test
    void anExitCodeIsNotTakenForASignal() {
        judgeWithInput("exit", "exec", "a.py", "--json").is(1, "RTE", "exit code 139");
    }

    @Test
    void anEndlessLoopIsStopped() {
        judgeWithInput("loop", "exec", "a.c", "--json", "--time-limit", "0.3").is(1, "TLE", "stopped past");
    }

    @Test
    void aSleepingProgramIsStoppedByTheWallClock() {
        judgeWithInput("600", "exec", "b.py", "--json", "--time-limit", "0.5").is(1, "TLE", "wall clock");
    }

    @Test
    void memoryThatWasFreedStillCounts() {
        judgeWithInput("peak", "exec", "a.c", "--json", "--memory-limit", "64").is(1, "MLE", "more than 64 MB");
    }

    @Test
    void aCleanRunHasItsOutputAndItsMemory() {
        Outcome fits = judgeWithInput("fits", "exec", "a.c", "--json").is(0, "RAN", "");
        assertThat(fits.at("/output")).isEqualTo("ok\n");
        assertThat(fits.json().path("memoryKb").asLong()).isBetween(40L << 10, 46L << 10);
    }

    @ParameterizedTest
    @CsvSource({"a.c,segv,SIGSEGV", "a.py,raise,Traceback"})
    void aCrashIsShownOnce(String file, String input, String crash) {
        assertThat(judgeWithInput(input, "exec", file).err()).containsOnlyOnce(crash);
    }

    @Test
    void theSanitizerNamesTheLine() {
        assertThat(judgeWithInput("divide", "exec", "a.c", "--sanitize").err()).contains("a.c:15: division by zero");
    }

    @Test
    void debugSetsTheVariableLocal() {
        assertThat(judgeWithInput("0", "exec", "b.py", "--debug").out()).isEqualTo("true\n");
    }
}
