package prejudge.tools.paste;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.io.UserInputException;
import prejudge.problem.Setup;
import prejudge.run.lang.Source;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.run.lang.java.LibraryPath;

/** A contestant's own folder of classes. */
public final class Library {
    private Library() {}

    /** The solution, and then the library's files that it needs, directly or through another. */
    public static SourceCode codeOf(Path solution, Setup setup) throws IOException {
        Source own = Source.read(solution);
        return JavaLanguage.code(
                solution, LibraryPath.sourcesFor(own, filesOf(setup.library(), own), setup.languageLevel()));
    }

    /** The same files without their cut parts, and without the files that only those parts need. */
    static List<Source> cutSources(Path solution, @Nullable Path library, int level) throws IOException {
        Source own = Source.read(solution);
        // A wrong marker in the library is reported only if its file is needed.
        List<Source> files = filesOf(library, own).stream()
                .map(file -> CutMarkers.tryToRemove(file).source())
                .toList();
        return LibraryPath.sourcesFor(CutMarkers.remove(own), files, level).stream()
                .map(CutMarkers::remove)
                .toList();
    }

    private static List<Source> filesOf(@Nullable Path library, Source solution) throws IOException {
        if (library == null) {
            return List.of();
        }
        if (!Files.isDirectory(library)) {
            throw new UserInputException(library, "no such library folder; check the path");
        }
        List<Source> files = new ArrayList<>(JavaLanguage.sourcesIn(library));
        files.remove(solution);
        return files;
    }
}
