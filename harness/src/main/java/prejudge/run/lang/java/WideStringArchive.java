package prejudge.run.lang.java;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import prejudge.io.SafeFiles;
import prejudge.run.lang.Cache;
import prejudge.run.process.OwnJvm;

/**
 * The JDK's class-data archive does not work with {@code -XX:-CompactStrings}, and without one a JVM takes twice as long
 * to start. This makes an archive for that flag, once for each JDK. A JVM ignores an archive that it cannot use.
 */
final class WideStringArchive {
    private static final String FLAG = "-XX:-CompactStrings";
    private static final int MAX_SECONDS = 60;

    private static @Nullable List<String> known;

    private WideStringArchive() {}

    /** The flag that selects the archive, if a JVM with these flags needs it. */
    static List<String> flagsFor(List<String> jvmFlags) {
        return jvmFlags.contains(FLAG) ? flags() : List.of();
    }

    private static synchronized List<String> flags() {
        if (known == null) {
            String name = "wide-strings-" + Integer.toHexString(OwnJvm.IDENTITY.hashCode()) + ".jsa";
            Path archive = Cache.ofUser().folder().toAbsolutePath().resolve(name);
            // The JVM reads a path separator as the start of a second archive.
            boolean usable =
                    !archive.toString().contains(File.pathSeparator) && (Files.exists(archive) || make(archive));
            known = usable ? List.of("-XX:SharedArchiveFile=" + archive) : List.of();
        }
        return known;
    }

    /** If it fails, the judge is only slower. */
    private static boolean make(Path archive) {
        Path temporary = Path.of(archive + "." + ProcessHandle.current().pid());
        try {
            Files.createDirectories(SafeFiles.parent(archive));
            Files.write(temporary, new byte[0]);
            ProcessBuilder dump = new ProcessBuilder(
                            OwnJvm.executable(), "-Xshare:dump", FLAG, "-XX:SharedArchiveFile=" + temporary)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            OwnJvm.removeUserSettings(dump.environment());
            Process process = dump.start();
            if (!process.waitFor(MAX_SECONDS, TimeUnit.SECONDS) || process.exitValue() != 0) {
                process.destroyForcibly();
                return false;
            }
            Files.move(temporary, archive, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            FileUtils.deleteQuietly(temporary.toFile());
        }
    }
}
