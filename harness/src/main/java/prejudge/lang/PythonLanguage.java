package prejudge.lang;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.process.Session;

/** Python 3. */
public final class PythonLanguage implements Language {
    @Override
    public String name() {
        return "Python";
    }

    @Override
    public Optional<SourceCode> read(Path path) throws IOException {
        return scriptsIn(path).isEmpty() ? Optional.empty() : Optional.of(new SourceCode(this, path, List.of()));
    }

    @Override
    public Program compile(Session session, SourceCode code, Purpose purpose) throws IOException {
        List<Path> scripts = scriptsIn(code.path());
        Path main = scripts.stream()
                .filter(file ->
                        scripts.size() == 1 || Set.of("__main__", "main").contains(SafeFiles.stem(file)))
                .findFirst()
                .orElseThrow(() -> new UserInputException(
                        code.path(), "has several Python files; rename the main one to __main__.py"));
        String python = Languages.requireTool(File.separatorChar == '/' ? "python3" : "python", code.path());
        // -B keeps Python from writing __pycache__ into the user's folder.
        return new CommandProgram(session, List.of(python, "-B", main.toString()));
    }

    private static List<Path> scriptsIn(Path path) throws IOException {
        return SafeFiles.filesBelow(path.toAbsolutePath()).stream()
                .filter(file -> SafeFiles.hasExtension(file, "py"))
                .toList();
    }
}
