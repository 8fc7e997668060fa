package prejudge.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedPagesTest {
    @Test
    void aNewPageIsGivenOnceWhenItStopsGrowing(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("old.html"), "old");
        SavedPages pages = new SavedPages(folder);
        Path page = Files.writeString(folder.resolve("new.HTML"), "half");
        Files.writeString(folder.resolve("Main.java"), "code");
        assertThat(pages.poll()).isEmpty();
        Files.writeString(page, "the whole page");
        assertThat(pages.poll()).isEmpty();
        assertThat(pages.poll()).containsExactly(page);
        assertThat(pages.poll()).isEmpty();
    }
}
