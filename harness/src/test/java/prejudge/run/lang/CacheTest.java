package prejudge.run.lang;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prejudge.io.SafeFiles;

class CacheTest {
    @TempDir
    Path folder;

    @Test
    void aDamagedEntryIsOnlyAMiss() throws IOException {
        Cache cache = new Cache(folder, 9, 999);
        cache.put("key", new byte[] {1, 2, 3});
        assertThat(cache.get("key")).containsExactly(1, 2, 3);
        Path entry = SafeFiles.list(folder).get(0);
        byte[] whole = Files.readAllBytes(entry);
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 1;
            Files.write(entry, damaged);
            assertThat(cache.get("key")).isNull();
            Files.write(entry, Arrays.copyOf(whole, at));
            assertThat(cache.get("key")).isNull();
        }
    }

    @Test
    void staysWithinItsBoundsAndLeavesOtherFilesAlone() throws IOException {
        Path other = Files.writeString(folder.resolve("notes.txt"), "mine");
        IntStream.range(0, 20).forEach(i -> new Cache(folder, 5, 9999).put("key" + i, new byte[100]));
        assertThat(SafeFiles.list(folder)).hasSize(6);
        new Cache(folder, 5, 250).put("last", new byte[100]);
        assertThat(SafeFiles.list(folder)).hasSize(3).contains(other);
    }

    @Test
    void aCacheThatCannotBeWrittenStoresNothing() throws IOException {
        Cache cache = new Cache(Files.createFile(folder.resolve("file")).resolve("cache"), 9, 999);
        assertThat(cache.put("key", new byte[1])).isFalse();
        assertThat(cache.get("key")).isNull();
    }

    @Test
    void writersThatRaceNeverShowAMixture() {
        IntStream.range(0, 400).parallel().forEach(i -> {
            byte[] value = new byte[5000];
            Arrays.fill(value, (byte) i);
            assertThat(new Cache(folder, 9, 99_999).put("key", value)).isTrue();
            byte[] read = new Cache(folder, 9, 99_999).get("key");
            assertThat(read).hasSize(5000).containsOnly(read[0]);
        });
    }
}
