package prejudge.run.lang.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prejudge.run.child.MemoryClassLoader;

class BytecodeTest {
    /** The bytes of each class are its name. */
    private static Map<String, byte[]> classes(String names) {
        return Stream.of(names.split(" ")).collect(toMap(name -> name, name -> name.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Node node", "Main$Node Main$node", "Main Aux", "con.Main", "COM1", "Caf\u00e9"})
    void namesThatSomeDisksCannotKeepGoIntoAJar(String names, @TempDir Path temporary) throws IOException {
        Path folder = Files.createDirectory(temporary.resolve("1"));
        try (ZipFile jar =
                new ZipFile(new Bytecode(classes(names)).writeClassPath(folder).toFile())) {
            for (String name : names.split(" ")) {
                assertThat(jar.getInputStream(jar.getEntry(name.replace('.', '/') + ".class")))
                        .hasBinaryContent(name.getBytes(UTF_8));
            }
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void otherNamesGoIntoTheFolder(@TempDir Path folder) throws IOException {
        assertThat(new Bytecode(classes("Main Main$Aux contest.Node")).writeClassPath(folder))
                .isEqualTo(folder);
        assertThat(folder.resolve("contest/Node.class")).hasContent("contest.Node");
    }

    @Test
    void theWarmJvmGetsAllClassesFromOneFile(@TempDir Path folder) throws IOException {
        Map<String, byte[]> classes = classes("Node node Aux");
        new Bytecode(classes).writeFlat(folder);
        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(MemoryClassLoader.read(folder)).containsExactlyInAnyOrderEntriesOf(classes);
    }
}
