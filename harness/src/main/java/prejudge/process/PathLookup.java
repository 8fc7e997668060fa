package prejudge.process;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.util.Optional;

/** Finds other programs on the PATH. */
public final class PathLookup {
    private PathLookup() {}

    public static Optional<String> find(String name) {
        for (String folder : requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator)) {
            File file = new File(folder, File.separatorChar == '/' ? name : name + ".exe");
            if (file.isFile() && file.canExecute()) {
                return Optional.of(file.getAbsolutePath());
            }
        }
        return Optional.empty();
    }
}
