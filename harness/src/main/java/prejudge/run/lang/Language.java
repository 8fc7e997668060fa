package prejudge.run.lang;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import prejudge.problem.Arena;
import prejudge.problem.Problem;
import prejudge.run.process.Session;

/**
 * One programming language, with all that the judge knows about it. To add one, implement this interface and add the
 * class to {@code META-INF/services/prejudge.run.lang.Language}. The first language in that file that recognises a program is
 * used.
 */
public interface Language {
    /** What runs its programs. Where there is a choice of programs, an earlier kind is preferred. */
    enum Kind {
        /** The JDK, so nothing more must be installed. */
        BUILT_IN,
        /** The machine itself, after a compiler that may be missing. */
        COMPILED,
        /** An interpreter that may be missing, and may be much slower than the arena's. */
        INTERPRETED
    }

    Kind kind();

    /** The name for messages, or an empty text if it should not be suggested to users. */
    String name();

    /** The extensions of its source files, in lower case. A language with none is not used for solutions. */
    Set<String> extensions();

    /** Its name in the heading of a result, such as {@code Java 17}. */
    default String heading(String fileName, Problem problem) {
        return name();
    }

    /** The problem with the limits that its arena gives to this language. */
    default Problem withOwnLimits(Problem problem) {
        return problem;
    }

    /** Returns the program at this path, a file or a folder, if it is written in this language. */
    Optional<SourceCode> read(Path path) throws IOException;

    /** A solution together with the code that this arena adds to it. */
    default SourceCode completed(SourceCode solution, Arena arena) {
        return solution;
    }

    Program compile(Session session, SourceCode code, Purpose purpose) throws CompileError, Unavailable, IOException;

    /** Compiles a solution with checks for silent mistakes. */
    default SanitizedProgram compileSanitized(Session session, SourceCode code, Problem problem)
            throws CompileError, Unavailable, IOException {
        throw new Unavailable(code.path(), "--sanitize is not supported for " + name() + "; run without it");
    }

    /** How a user marks a line so that the sanitizer does not report it. */
    default Optional<String> howToAllowFinding() {
        return Optional.empty();
    }
}
