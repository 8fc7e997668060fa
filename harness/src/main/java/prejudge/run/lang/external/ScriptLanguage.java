package prejudge.run.lang.external;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import prejudge.io.SafeFiles;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Language;
import prejudge.run.lang.Program;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.Unavailable;
import prejudge.run.process.Session;

/** A folder with its own {@code build} or {@code run} script, as the ICPC package format allows. */
public final class ScriptLanguage implements Language {
    @Override
    public Kind kind() {
        return Kind.COMPILED;
    }

    @Override
    public Set<String> extensions() {
        return Set.of();
    }

    @Override
    public String name() {
        return "";
    }

    @Override
    public Optional<SourceCode> read(Path path) throws IOException {
        return scriptIn(path).map(script -> new SourceCode(this, path, List.of()));
    }

    @Override
    public Program compile(Session session, SourceCode code, Purpose purpose)
            throws CompileError, Unavailable, IOException {
        Path copy = session.newFolder();
        FileUtils.copyDirectory(
                SafeFiles.parent(scriptIn(code.path()).orElseThrow()).toFile(), copy.toFile());
        for (Path script : List.of(copy.resolve("build"), copy.resolve("run"))) {
            String text = Files.isRegularFile(script) ? Files.readString(script, ISO_8859_1) : "";
            // The system cannot start a script that has Windows line ends.
            if (text.startsWith("#!") && text.contains("\r\n")) {
                SafeFiles.replace(script, text.replace("\r\n", "\n").getBytes(ISO_8859_1));
            }
            if (!text.isEmpty()) {
                Tools.makeExecutable(session, script);
            }
        }
        if (copy.resolve("build").toFile().setExecutable(true)) {
            CommandProgram.build(
                            session,
                            List.of(Tools.require(code.path(), "sh"), "-c", "cd \"$0\" && ./build", copy.toString()),
                            Map.of())
                    .requireSuccess();
        }
        if (!copy.resolve("run").toFile().setExecutable(true)) {
            throw new Unavailable(code.path(), "has no run script after its build; add one");
        }
        return new CommandProgram(session, List.of(copy.resolve("run").toString()));
    }

    private static Optional<Path> scriptIn(Path path) throws IOException {
        return SafeFiles.filesBelow(path).stream()
                .filter(file ->
                        Files.isDirectory(path) && Set.of("build", "run").contains(SafeFiles.name(file)))
                .findFirst();
    }
}
