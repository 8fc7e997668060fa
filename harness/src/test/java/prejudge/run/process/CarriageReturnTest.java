package prejudge.run.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A shell script stands for a C++ or Python program on Windows. */
@DisabledOnOs(OS.WINDOWS)
class CarriageReturnTest {
    private static final String PRINTS_CRLF = "printf '42\\r\\n'";
    private static final Job JOB = Job.ofProgram(null, List.of(), KillLimits.ofWallTime(60));

    private record Script(String text, boolean addsCarriageReturns) implements Launcher {
        @Override
        public List<String> prepare(Job job, Path folder) {
            return List.of("/bin/sh", "-c", text);
        }
    }

    @ParameterizedTest
    @CsvSource({"true,'42\n'", "false,'42\r\n'"})
    void aCheckerGetsOnlyTheProgramsOwnCarriageReturns(boolean added, String expected) throws IOException {
        try (Session session = new Session();
                Runner runner = new ProcessRunner(session, new Script(PRINTS_CRLF, added))) {
            assertThat(Files.readString(runner.run(JOB).stdout())).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource({"true,0", "false,1"})
    void anInteractorGetsOnlyTheProgramsOwnCarriageReturns(boolean added, int exitCode) throws IOException {
        try (Session session = new Session();
                Runner solution = new ProcessRunner(session, new Script(PRINTS_CRLF, added));
                Runner jury = new ProcessRunner(session, new Script("read -r line; [ \"$line\" = 42 ]", false))) {
            assertThat(InteractiveRun.run(solution, JOB, jury, JOB, 0)
                            .interactor()
                            .exitCode())
                    .isEqualTo(exitCode);
        }
    }

    @Test
    void execShowsAndKeepsTheOutputWithoutThem() throws IOException {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        try (Session session = new Session();
                Runner runner = new LiveRunner(
                        new ProcessRunner(session, new Script(PRINTS_CRLF, true)),
                        null,
                        shown,
                        OutputStream.nullOutputStream())) {
            assertThat(Files.readString(runner.run(JOB).stdout())).isEqualTo("42\n");
            assertThat(shown.toString(UTF_8)).isEqualTo("42\n");
        }
    }
}
