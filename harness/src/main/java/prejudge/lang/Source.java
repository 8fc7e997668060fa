package prejudge.lang;

import java.io.IOException;
import java.nio.file.Path;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;

/** One source file, as clean text. */
public record Source(String name, String text) {
    private static final int MAX_BYTES = 16 << 20;

    public static Source read(Path file) throws IOException {
        return new Source(SafeFiles.name(file), TextFiles.read(file, MAX_BYTES));
    }

    public String stem() {
        return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
