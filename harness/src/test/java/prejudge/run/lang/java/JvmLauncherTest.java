package prejudge.run.lang.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.problem.Arena;
import prejudge.run.child.Entry;
import prejudge.run.child.Report;
import prejudge.run.child.RunFiles;
import prejudge.run.process.Environment;
import prejudge.run.process.Execution;
import prejudge.run.process.Launcher;

class JvmLauncherTest {
    /** The call took 900 ms of wall time. The whole process took 5 s, and 300 ms of CPU time. */
    @ParameterizedTest
    @CsvSource({
        "CALL,0,0,900,0",
        "CALL,50,50,900,0",
        "CALL,400,400,500,0",
        "CALL,800,800,300,0",
        "CALL,400,0,900,400",
        "CPU,400,400,300,0"
    })
    void theStartOfTheJvmAndTheMainThreadsWaitForACoreAreNotOnTheCallClock(
            Arena.Clock clock,
            double starvedMs,
            long mainWaitMs,
            double timeMs,
            double possibleWaitMs,
            @TempDir Path folder)
            throws IOException {
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(folder.resolve(RunFiles.REPORT)))) {
            new Report(
                            Report.End.RETURNED,
                            900_000_000,
                            300_000_000,
                            mainWaitMs * 1_000_000,
                            -1,
                            0,
                            "",
                            1,
                            new long[0],
                            false)
                    .write(out);
        }
        Execution measured =
                new Execution(Execution.Ending.EXITED, 0, 5000, 0, -1, "", "", null, new long[0], folder, folder);
        Launcher launcher =
                new JvmLauncher(List.of(), Environment.USERS, "", new Entry(Entry.Kind.METHOD, "A", "f"), clock);
        assertThat(launcher.complete(measured, 0, starvedMs, folder))
                .extracting(Execution::timeMs, Execution::possibleWaitMs)
                .containsExactly(timeMs, possibleWaitMs);
    }
}
