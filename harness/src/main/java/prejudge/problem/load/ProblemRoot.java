package prejudge.problem.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import prejudge.io.SafeFiles;
import prejudge.problem.manifest.Manifest;
import prejudge.run.lang.Languages;

/** Finds the folder that holds a problem's files, which may be below the one that the user named. */
final class ProblemRoot {
    private ProblemRoot() {}

    /** The user cannot name a folder inside a zip, so its only problem is used, wherever it is. */
    static Path inZip(Path unpacked) throws IOException {
        List<Path> problems = SafeFiles.filesBelow(unpacked).stream()
                .filter(file -> describesProblem(SafeFiles.name(file)))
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
        if (entries.size() != 1 || SafeFiles.name(entries.get(0)).equals("data")) {
            return folder;
        }
        Path inner = entries.get(0);
        return isProblem(inner) || Files.exists(inner.resolve("data")) ? inner : folder;
    }

    static boolean isProblem(Path folder) {
        return Files.exists(folder.resolve("problem.yaml")) || Manifest.existsIn(folder);
    }

    static boolean describesProblem(String fileName) {
        return fileName.equals("problem.yaml") || Manifest.FILE_NAMES.contains(fileName);
    }
}
