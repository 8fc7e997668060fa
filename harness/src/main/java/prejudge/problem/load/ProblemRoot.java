package prejudge.problem.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import prejudge.io.SafeFiles;
import prejudge.problem.manifest.Manifest;
import prejudge.run.lang.Languages;

/** Finds the folder that holds a problem's files, which may be below the one that the user named. */
final class ProblemRoot {
    private ProblemRoot() {}

    /** The user cannot name a folder inside a zip, so its only problem is used, wherever it is. */
    static Path inZip(Path unpacked) throws IOException {
        List<Path> problems = SafeFiles.filesBelow(unpacked).stream()
                .filter(file -> SafeFiles.name(file).equals("problem.yaml")
                        || Manifest.FILE_NAMES.contains(SafeFiles.name(file)))
                .map(SafeFiles::parent)
                .distinct()
                .toList();
        return problems.size() == 1 ? problems.get(0) : inFolder(unpacked);
    }

    /** If the whole problem is inside one subfolder, as in most zips, returns that subfolder. */
    static Path inFolder(Path folder) throws IOException {
        List<Path> entries = SafeFiles.list(folder).stream()
                .filter(entry -> !Languages.isSource(SafeFiles.name(entry)))
                .toList();
        boolean wraps = entries.size() == 1
                && !SafeFiles.name(entries.get(0)).equals("data")
                && Stream.concat(Stream.of("problem.yaml", "data"), Manifest.FILE_NAMES.stream())
                        .anyMatch(name -> Files.exists(entries.get(0).resolve(name)));
        return wraps ? entries.get(0) : folder;
    }
}
