package prejudge.run.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prejudge.io.Platform;

class ProcessCleanerTest {
    /** Root may delete any file. A command that follows these words must obey file permissions like other users. */
    private static final List<String> WITHOUT_RIGHTS_OF_ROOT =
            List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override");

    @Test
    void usesNoUnixToolOnWindows(@TempDir Path folder) {
        List<String> command = ProcessCleaner.javaCommand(folder);
        assertThat(command).startsWith(OwnJvm.executable()).doesNotContain("/usr/bin/setsid", "/bin/sh");
    }

    @Test
    @Tag("slow")
    void theCommandForWindowsRemovesTheFolderWhenItsPipeCloses(@TempDir Path temporary) throws Exception {
        Path folder = temporary.resolve("a session");
        Files.writeString(Files.createDirectories(folder.resolve("1")).resolve("stdout"), "3\n");
        assertThat(exitCode(List.of(), ProcessCleaner.javaCommand(folder))).isZero();
        assertThat(folder).doesNotExist();
    }

    @Test
    @Tag("slow")
    void deletesAReadOnlyFileInAReadOnlyFolder(@TempDir Path temporary) throws Exception {
        Path folder = Files.createDirectory(temporary.resolve("work"));
        Path file = Files.createFile(folder.resolve("left"));
        assertThat(file.toFile().setReadOnly()).isTrue();
        assertThat(folder.toFile().setReadOnly()).isTrue();
        boolean isRoot = !Platform.WINDOWS && Files.isWritable(folder);
        List<String> prefix = isRoot ? WITHOUT_RIGHTS_OF_ROOT : List.of();
        if (isRoot) {
            assumeTrue(PathLookup.find("setpriv").isPresent());
            exitCode(prefix, List.of("rm", "-f", file.toString()));
            assertThat(file).as("a plain delete must fail").exists();
        }

        assertThat(exitCode(prefix, ProcessCleaner.javaCommand(folder))).isZero();
        assertThat(folder).doesNotExist();
    }

    /** Runs the command with its input closed, which tells the cleaner that the judge has ended. */
    private static int exitCode(List<String> prefix, List<String> command) throws Exception {
        List<String> whole = Stream.concat(prefix.stream(), command.stream()).toList();
        Process process = new ProcessBuilder(whole).start();
        process.getOutputStream().close();
        return process.waitFor();
    }
}
