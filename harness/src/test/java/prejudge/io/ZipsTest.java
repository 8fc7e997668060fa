package prejudge.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ZipsTest {
    private static final int CONTENT_BYTES = 1 << 20;

    @TempDir
    Path folder;

    /** One entry, with an extra field that is as long as a ZIP64 size. */
    private static ByteBuffer zipOf(String name) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            ZipEntry entry = new ZipEntry(name);
            entry.setExtra(new byte[] {0x77, 0x77, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0});
            zip.putNextEntry(entry);
            zip.write(new byte[CONTENT_BYTES]);
        }
        return ByteBuffer.wrap(bytes.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void assertRefused(ByteBuffer zip, String message, long mostBytesWritten) throws IOException {
        Path file = Files.write(folder.resolve("t.zip"), zip.array());
        assertThatThrownBy(() -> Zips.unpack(file, folder.resolve("into")))
                .isInstanceOf(UserInputException.class)
                .hasMessageContaining(message);
        assertThat(SafeFiles.filesBelow(folder).stream()
                        .filter(path -> !path.equals(file))
                        .mapToLong(path -> path.toFile().length())
                        .sum())
                .isLessThanOrEqualTo(mostBytesWritten);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "a/../../x", "..\\x", "../into2/x"})
    void writesNothingOutsideItsFolder(String name) throws IOException {
        assertRefused(zipOf(name), "leaves the folder", 0);
    }

    @Test
    void refusesAnAbsolutePath() throws IOException {
        assertRefused(zipOf(folder.resolve("x").toString()), "leaves the folder", 0);
    }

    @ParameterizedTest
    @CsvSource({
        "10, is damaged",
        (4L << 30) + 1 + ", over the limit of 4 GB",
        Long.MAX_VALUE + ", over the limit of 4 GB",
        "-2, t.zip"
    })
    void neverWritesMoreThanTheStatedSize(long size, String message) throws IOException {
        ByteBuffer zip = zipOf("x");
        int header = IntStream.range(0, zip.capacity() - 4)
                .filter(at -> zip.getInt(at) == ZipFile.CENSIG)
                .max()
                .orElseThrow();
        int extra = header + ZipFile.CENHDR + "x".length();
        zip.putInt(header + ZipFile.CENLEN, -1).putShort(extra, (short) 1).putLong(extra + 4, size);
        assertRefused(zip, message, 11);
    }
}
