package prejudge.run.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PathLookupTest {
    private static Path program(Path folder, String name) throws IOException {
        Path file = Files.createFile(Files.createDirectories(folder).resolve(name));
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    @Test
    void onWindowsAProgramIsAnExeAndItsFolderMayBeInQuotes(@TempDir Path folder) throws IOException {
        Path script = program(folder.resolve("msys"), "g++");
        Path compiler = program(folder.resolve("Program Files"), "g++.exe");
        String path = script.getParent() + ";\"" + compiler.getParent() + "\"";
        assertThat(PathLookup.findOnWindows("g++", path)).contains(compiler.toString());
        assertThat(PathLookup.findOnWindows("gcc", path)).isEmpty();
    }
}
