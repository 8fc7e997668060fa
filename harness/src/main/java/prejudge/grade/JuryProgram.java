package prejudge.grade;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import prejudge.io.UserInputException;
import prejudge.run.lang.Compilation;
import prejudge.run.lang.Languages;
import prejudge.run.lang.Program;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Execution;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** A checker, interactor, validator, generator or reference. It uses a warm runner if its language has one. */
public final class JuryProgram implements Closeable {
    private final String name;
    private final SourceCode code;
    private final Program program;
    private final Runner runner;

    /** @param role such as "checker", for messages */
    public JuryProgram(String role, SourceCode code, Program program) throws IOException {
        this.code = code;
        this.program = program;
        name = nameOf(role, code);
        runner = program.warmOrFresh(Program.WarmUse.JURY);
    }

    /** For a caller that cannot go on without the program. */
    public static JuryProgram compile(Session session, String role, SourceCode code, Purpose purpose)
            throws IOException {
        Compilation compilation = code.tryToCompile(session, purpose);
        if (compilation instanceof Compilation.Compiled compiled) {
            return new JuryProgram(role, code, compiled.program());
        }
        throw new UserInputException(whyUnusable(role, code, compilation));
    }

    /** The message for a compilation that gave no program. */
    public static String whyUnusable(String role, SourceCode code, Compilation compilation) {
        return compilation instanceof Compilation.Rejected rejected
                ? nameOf(role, code) + " does not compile; fix it:\n" + rejected.message()
                : ((Compilation.Skipped) compilation).cause().getMessage();
    }

    private static String nameOf(String role, SourceCode code) {
        return "the " + role + " " + UserInputException.show(code.path());
    }

    /** Reads a program that must be in a supported language. */
    public static SourceCode read(String role, Path path) throws IOException {
        return Languages.read(path)
                .orElseThrow(() -> new UserInputException(
                        path, "cannot be run as a " + role + "; write it in one of " + Languages.names()));
    }

    /** Whether a source file of the program holds this text. */
    public boolean mentions(Pattern text) {
        return code.files().stream().anyMatch(file -> text.matcher(file.text()).find());
    }

    public Program program() {
        return program;
    }

    public SourceCode code() {
        return code;
    }

    public Path path() {
        return code.path();
    }

    public Runner runner() {
        return runner;
    }

    /** The message for a run that crashed or did not finish. */
    public String failure(Execution run) throws IOException {
        String trace = run.anyTrace();
        String what = switch (run.ending()) {
            case CPU_TIME_LIMIT, WALL_TIME_LIMIT ->
                String.format(Locale.ROOT, "did not finish in %.0f s", run.timeMs() / 1000);
            case OUTPUT_LIMIT -> "printed too much output";
            case THREW, OUT_OF_MEMORY -> "crashed";
            case STARVED -> "did not finish, because the machine is too busy";
            default -> trace.isEmpty() ? "ended with exit code " + run.exitCode() : "crashed";
        };
        String detail = trace.isEmpty() ? run.errors() : trace;
        return describe(what + (detail.isEmpty() ? "" : ": " + detail));
    }

    /** A sentence that starts with the program's role and path. */
    public String describe(String what) {
        return name + " " + what;
    }

    public UserInputException error(String what) {
        return new UserInputException(describe(what));
    }

    @Override
    public void close() {
        runner.close();
    }
}
