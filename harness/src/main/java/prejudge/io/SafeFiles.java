package prejudge.io;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/** Writes files atomically, and lists folders in a fixed order. */
public final class SafeFiles {
    private SafeFiles() {}

    /** Writes a new file; fails if the name is taken. */
    public static void create(Path file, byte[] content) throws IOException {
        write(file, new ByteArrayInputStream(content));
    }

    public static void replace(Path file, byte[] content) throws IOException {
        write(file, new ByteArrayInputStream(content), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Copies {@code from} to a temporary name, and then moves it to {@code file} with these options. */
    public static void copy(Path from, Path file, CopyOption... move) throws IOException {
        try (InputStream content = Files.newInputStream(from)) {
            write(file, content, move);
        }
    }

    private static void write(Path file, InputStream content, CopyOption... move) throws IOException {
        Path folder =
                Files.createDirectories(parent(file).toFile().getCanonicalFile().toPath());
        Path temporary = folder.resolve(".prejudge-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
        try {
            Files.copy(content, temporary);
            Files.move(temporary, file, move);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** The folder that contains a path. For the root, that is the root. */
    public static Path parent(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        return requireNonNullElse(whole.getParent(), whole);
    }

    public static String name(Path path) {
        String last = path.toFile().getName();
        boolean isOwnName = !last.isEmpty() && !last.equals(".") && !last.equals("..");
        return isOwnName
                ? last
                : String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }

    /** The name without its last extension. */
    public static String stem(Path path) {
        return FilenameUtils.removeExtension(name(path));
    }

    public static boolean hasExtension(Path path, String extension) {
        return name(path).toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    /** The entries of a folder that are not hidden, sorted by name. Empty if it is not a folder. */
    public static List<Path> list(Path folder) throws IOException {
        List<Path> entries = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> all = Files.newDirectoryStream(folder, entry -> !isHidden(entry))) {
                all.forEach(entries::add);
            }
        }
        Collections.sort(entries);
        return entries;
    }

    /** The file itself, or the visible files below a folder. */
    public static List<Path> filesBelow(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return Files.exists(path) ? List.of(path) : List.of();
        }
        List<Path> files = new ArrayList<>();
        for (Path entry : list(path)) {
            files.addAll(filesBelow(entry));
        }
        return files;
    }

    static boolean isHidden(Path path) {
        String name = name(path);
        return name.startsWith(".") || name.equals("__MACOSX") || name.equals("__pycache__");
    }
}
