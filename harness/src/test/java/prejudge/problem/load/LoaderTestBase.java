package prejudge.problem.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;

/** A folder to write a problem in. */
abstract class LoaderTestBase {
    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    void write(String name, String text) throws IOException {
        SafeFiles.replace(folder.resolve(name), text.getBytes(UTF_8));
    }

    void touch(String names) throws IOException {
        for (String name : names.split(" ")) {
            write(name, name);
        }
    }

    Problem load() throws IOException {
        return load(Map.of());
    }

    Problem load(Map<Setting<?>, String> flags) throws IOException {
        return ProblemLoader.load(folder, Settings.of(flags), () -> scratch);
    }
}
