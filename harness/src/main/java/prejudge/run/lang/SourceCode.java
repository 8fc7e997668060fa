package prejudge.run.lang;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import prejudge.io.Countdown;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.run.process.Session;

/**
 * A program that has not been compiled yet.
 *
 * @param path the file or folder that the user named
 * @param files the source texts, the main file first; empty for a folder with its own scripts
 */
public record SourceCode(Language language, Path path, List<Source> files) {
    public String name() {
        return SafeFiles.name(path);
    }

    /** For a caller that can go on without this program. */
    public Compilation tryToCompile(Session session, Purpose purpose) throws IOException {
        try {
            return new Compilation.Compiled(compile(session, purpose));
        } catch (CompileError e) {
            return new Compilation.Rejected(e.getMessage());
        } catch (Unavailable e) {
            return new Compilation.Skipped(e);
        }
    }

    public Program compileSolution(Session session, Problem problem) throws CompileError, IOException {
        try {
            return compile(session, new Purpose.Solution(problem));
        } catch (Unavailable e) {
            throw new UserInputException(e.getMessage());
        }
    }

    private Program compile(Session session, Purpose purpose) throws CompileError, Unavailable, IOException {
        Countdown time = new Countdown(0);
        Program program = language.compile(session, this, purpose);
        noteTime(session, time);
        return program;
    }

    public SanitizedProgram compileSanitized(Session session, Problem problem)
            throws CompileError, Unavailable, IOException {
        Countdown time = new Countdown(0);
        SanitizedProgram program = language.compileSanitized(session, this, problem);
        noteTime(session, time);
        return program;
    }

    private void noteTime(Session session, Countdown time) {
        if (language.kind() != Language.Kind.BUILT_IN) {
            session.addCompilerTime(time.elapsed());
        }
    }

    /** This solution together with the code that the problem's arena adds to it. */
    public SourceCode completedFor(Problem problem) {
        return language.completed(this, problem.setup().arena());
    }

    /** The text of the main file, or an empty text. */
    public String mainText() {
        return files.isEmpty() ? "" : files.get(0).text();
    }

    /** The same program, compiled together with another one. */
    public SourceCode with(SourceCode other) {
        return new SourceCode(
                language,
                path,
                Stream.concat(files.stream(), other.files.stream()).toList());
    }

    /** Whether the main files differ at most in comments, layout, imports and the names of their classes. */
    public boolean isCopyOf(SourceCode other) {
        return !files.isEmpty() && CodeTokens.of(this).equals(CodeTokens.of(other));
    }
}
