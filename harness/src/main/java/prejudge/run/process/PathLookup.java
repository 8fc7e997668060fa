package prejudge.run.process;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;
import prejudge.io.Platform;

/** Finds other programs on the PATH. */
public final class PathLookup {
    private PathLookup() {}

    public static Optional<String> find(String name) {
        String path = requireNonNullElse(System.getenv("PATH"), "");
        return Platform.WINDOWS ? findOnWindows(name, path) : findIn(path.split(":"), name);
    }

    /** A folder in the PATH may be in quotes. */
    static Optional<String> findOnWindows(String name, String path) {
        return findIn(path.replace("\"", "").split(";"), name + ".exe");
    }

    private static Optional<String> findIn(String[] folders, String name) {
        return Stream.of(folders)
                .map(folder -> new File(folder, name))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::getAbsolutePath)
                .findFirst();
    }
}
