package prejudge.run.lang;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import prejudge.io.Platform;
import prejudge.io.SafeFiles;

/**
 * A cache on disk, keyed by content. An entry holds its whole key and a checksum, and is written atomically, so a
 * damaged entry is only a cache miss. If the cache cannot be written, the judge is only slower.
 */
public record Cache(Path folder, int maxEntries, long maxBytes) {
    private static final String SUFFIX = ".entry";
    private static final int HEADER = Long.BYTES + Integer.BYTES;

    public static Cache ofUser() {
        Path home = pathIn("HOME").orElse(Path.of(System.getProperty("user.home")));
        Path common =
                pathIn(Platform.WINDOWS ? "LOCALAPPDATA" : "XDG_CACHE_HOME").orElse(home.resolve(".cache"));
        return new Cache(pathIn("PREJUDGE_CACHE").orElse(common.resolve("prejudge")), 500, 200L << 20);
    }

    /** A short key for a text that is too long to be stored with its entry. */
    public static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }

    private static Optional<Path> pathIn(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }

    public byte @Nullable [] get(String key) {
        byte[] keyBytes = key.getBytes(UTF_8);
        File file = fileOf(key).toFile();
        try (InputStream in = new FileInputStream(file)) {
            ByteBuffer entry = ByteBuffer.wrap(in.readAllBytes());
            int valueStart = HEADER + keyBytes.length;
            if (entry.limit() < valueStart
                    || entry.getLong() != checksum(entry.array(), Long.BYTES)
                    || entry.getInt() != keyBytes.length
                    || !Arrays.equals(entry.array(), HEADER, valueStart, keyBytes, 0, keyBytes.length)) {
                return null;
            }
            file.setLastModified(System.currentTimeMillis());
            return Arrays.copyOfRange(entry.array(), valueStart, entry.limit());
        } catch (IOException e) {
            return null;
        }
    }

    /** Returns whether the entry was stored. */
    public boolean put(String key, byte[] value) {
        byte[] keyBytes = key.getBytes(UTF_8);
        ByteBuffer entry = ByteBuffer.allocate(HEADER + keyBytes.length + value.length);
        entry.putLong(0)
                .putInt(keyBytes.length)
                .put(keyBytes)
                .put(value)
                .putLong(0, checksum(entry.array(), Long.BYTES));
        try {
            SafeFiles.replace(fileOf(key), entry.array());
            trim();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Deletes the least recently used entries. */
    private void trim() {
        TreeMap<String, File> byAge = new TreeMap<>();
        long bytes = 0;
        for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            if (file.getName().endsWith(SUFFIX)) {
                // The offset gives all times the same number of digits, so that they sort as text.
                byAge.put((file.lastModified() + (1L << 60)) + file.getName(), file);
                bytes += file.length();
            }
        }
        while (!byAge.isEmpty() && (byAge.size() > maxEntries || bytes > maxBytes)) {
            File oldest = byAge.pollFirstEntry().getValue();
            bytes -= oldest.length();
            oldest.delete();
        }
    }

    private Path fileOf(String key) {
        return folder.resolve(
                Long.toHexString(checksum(key.getBytes(UTF_8), 0) << 32 | Integer.toUnsignedLong(key.hashCode()))
                        + SUFFIX);
    }

    private static long checksum(byte[] bytes, int from) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, bytes.length - from);
        return crc.getValue();
    }
}
