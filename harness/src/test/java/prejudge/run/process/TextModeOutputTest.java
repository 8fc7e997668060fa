package prejudge.run.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextModeOutputTest {
    private static InputStream asWindowsPrints(String text) {
        return new ByteArrayInputStream(text.replace("\n", "\r\n").getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "1 2\n\n3", "own\r\nline end\r\n", "a\rb\r", "\r\r\r\n\n", "\u00ff\n"})
    void givesWhatTheProgramPrintedWhereverAReadEnds(String printed) throws IOException {
        for (int size = 1; size <= 2 * printed.length() + 1; size++) {
            InputStream in = new TextModeOutput(asWindowsPrints(printed));
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] buffer = new byte[size + 1];
            for (int count = in.read(buffer, 1, size); count >= 0; count = in.read(buffer, 1, size)) {
                out.write(buffer, 1, count);
            }
            assertThat(out.toString(ISO_8859_1)).as("reads of %d bytes", size).isEqualTo(printed);
        }
    }

    @Test
    void passesOnALineWithoutWaitingForMore() throws IOException {
        InputStream in = new TextModeOutput(new SequenceInputStream(asWindowsPrints("? 5\n"), new BrokenInputStream()));
        byte[] buffer = new byte[100];
        assertThat(new String(buffer, 0, in.read(buffer), ISO_8859_1)).isEqualTo("? 5\n");
    }

    @Test
    void convertsAFileThatIsLargerThanItsBuffer(@TempDir Path folder) throws IOException {
        String printed = "7\n".repeat(100_000);
        Path file = folder.resolve("stdout");
        Files.copy(asWindowsPrints(printed), file);
        TextModeOutput.convert(file);
        assertThat(Files.readString(file)).isEqualTo(printed);
    }
}
