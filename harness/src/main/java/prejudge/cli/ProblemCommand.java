package prejudge.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.judge.TimeLimits;
import prejudge.lang.CompileError;
import prejudge.problem.Problem;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Setting;
import prejudge.problem.load.Workspace;
import prejudge.process.Session;

/** A command on one or more problems, with the flags that override {@code problem.yaml}. */
abstract class ProblemCommand extends BaseCommand {
    final Map<Setting, String> flags = new EnumMap<>(Setting.class);
    final Workspace workspace;

    /** What a command does with one problem. */
    interface Task {
        void perform(Problem problem) throws IOException, CompileError;
    }

    ProblemCommand(CliContext shell) {
        super(shell);
        workspace = new Workspace(shell.folder());
    }

    @Option(
            names = "--arena",
            order = 20,
            paramLabel = "NAME",
            description = "topcoder, icpc, domjudge, codeforces or dmoj.")
    void arena(String value) {
        set(Setting.ARENA, value);
    }

    @Option(names = "--time-limit", order = 21, paramLabel = "SECONDS", description = "For one case.")
    void timeLimit(String value) {
        set(Setting.TIME_LIMIT, value);
    }

    @Option(names = "--memory-limit", order = 22, paramLabel = "MB", description = "For one case.")
    void memoryLimit(String value) {
        set(Setting.MEMORY_LIMIT, value);
    }

    @Option(names = "--stack-limit", order = 23, paramLabel = "MB", description = "In place of the arena's stack size.")
    void stackLimit(String value) {
        set(Setting.STACK_LIMIT, value);
    }

    @Option(
            names = "--language-level",
            order = 24,
            paramLabel = "N",
            description = "In place of the arena's Java version.")
    void languageLevel(String value) {
        set(Setting.LANGUAGE_LEVEL, value);
    }

    @Option(
            names = "--method",
            order = 25,
            paramLabel = "SIGNATURE",
            description = "Call this method, as in 'int add(int a, int b)'.")
    void method(String value) {
        set(Setting.METHOD, value);
    }

    @Option(
            names = "--float-tolerance",
            order = 26,
            paramLabel = "E",
            description = "Absolute or relative, as in 1e-6.")
    void floatTolerance(String value) {
        set(Setting.FLOAT_TOLERANCE, value);
    }

    @Option(
            names = "--checker",
            order = 27,
            paramLabel = "FILE",
            description = "Judges the output; Java, C++ or Python.")
    void checker(Path value) {
        set(Setting.CHECKER, value);
    }

    @Option(
            names = "--interactor",
            order = 28,
            paramLabel = "FILE",
            description = "Talks to the solution; Java, C++ or Python.")
    void interactor(Path value) {
        set(Setting.INTERACTOR, value);
    }

    @Option(
            names = "--convention",
            order = 29,
            paramLabel = "NAME",
            description = "icpc or testlib, for those two; else found by trying.")
    void convention(String value) {
        set(Setting.CONVENTION, value);
    }

    @Option(
            names = "--input-file",
            order = 30,
            paramLabel = "NAME",
            description = "Also lay the input in the working folder.")
    void inputFile(String value) {
        set(Setting.INPUT_FILE, value);
    }

    final void set(Setting setting, @Nullable Object value) {
        if (value != null) {
            flags.put(setting, (value instanceof Path path ? shell.folder().resolve(path) : value).toString());
        }
    }

    final Problem read(Session session, Path origin) throws IOException {
        return ProblemLoader.load(origin, flags, session::newFolder);
    }

    /** A problem with no cases, for a solution that has none: only the flags and the defaults. */
    final Problem readNone(Session session) throws IOException {
        return read(session, Files.createDirectory(session.newFolder().resolve("no problem folder")));
    }

    /**
     * Performs a task on each problem. Among several, one that is refused does not stop the rest.
     *
     * @return why each was refused, by its name
     */
    final Map<String, String> forEach(Session session, List<Path> origins, Task task) throws IOException, CompileError {
        Map<String, String> refused = new LinkedHashMap<>();
        for (Path origin : origins) {
            try {
                task.perform(TimeLimits.settle(session, read(session, origin)));
            } catch (UserInputException | IOException e) {
                if (origins.size() == 1) {
                    throw e;
                }
                refused.put(SafeFiles.name(origin), explain(e));
                shell.refuse(explain(e), false);
            }
        }
        return refused;
    }

    /** For a command that takes no solution. */
    final List<Path> problemsNamed(@Nullable String argument) throws IOException {
        return workspace.problems(workspace.sort(argument == null ? List.of() : List.of(argument)));
    }
}
