package prejudge.run.lang.external;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import prejudge.io.SafeFiles;
import prejudge.run.process.Session;

/** Finds {@code testlib.h} where packages keep it, which is often not beside the program that includes it. */
final class TestlibHeader {
    private static final String NAME = "testlib.h";

    private TestlibHeader() {}

    /** The nearest one for the first source that names it. The temporary folder is shared with other users, so the search ends below it. */
    static Optional<Path> of(List<Path> sources) throws IOException {
        for (Path source : sources) {
            if (Files.readString(source, ISO_8859_1).contains(NAME)) {
                return Stream.iterate(SafeFiles.parent(source), Objects::nonNull, Path::getParent)
                        .takeWhile(folder -> !folder.equals(Session.TEMPORARY))
                        .flatMap(folder -> Stream.of(folder, folder.resolve("files"), folder.resolve("common")))
                        .map(folder -> folder.resolve(NAME))
                        .filter(Files::isRegularFile)
                        .findFirst();
            }
        }
        return Optional.empty();
    }
}
