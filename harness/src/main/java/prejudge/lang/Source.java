package prejudge.lang;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;

/** One Java source file, as clean text. */
public record Source(String name, String text) {
    private static final int MAX_BYTES = 16 << 20;

    public static Source read(Path file) throws IOException {
        return new Source(SafeFiles.name(file), TextFiles.read(file, MAX_BYTES));
    }

    /** The file itself, or the Java files below a folder. */
    public static List<Source> readAll(Path path) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Path file : SafeFiles.filesBelow(path)) {
            if (SafeFiles.hasExtension(file, "java")) {
                sources.add(read(file));
            }
        }
        return sources;
    }

    public String stem() {
        return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
