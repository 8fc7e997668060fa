package prejudge.run.lang;

import java.io.IOException;
import java.nio.file.Path;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;

/**
 * One source file, as clean text.
 *
 * @param isUnicode false if the file has another encoding, so that its letters outside ASCII may be wrong in the text
 */
public record Source(String name, String text, boolean isUnicode) {
    private static final int MAX_BYTES = 16 << 20;

    public Source(String name, String text) {
        this(name, text, true);
    }

    public static Source read(Path file) throws IOException {
        return new Source(SafeFiles.name(file), TextFiles.read(file, MAX_BYTES), TextFiles.isUnicode(file));
    }

    public String stem() {
        return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
