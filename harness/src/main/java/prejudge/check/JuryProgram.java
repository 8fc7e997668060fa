package prejudge.check;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prejudge.child.Entry;
import prejudge.io.UserInputException;
import prejudge.lang.CompileError;
import prejudge.lang.NativeBuild;
import prejudge.lang.Source;
import prejudge.lang.java.Bytecode;
import prejudge.lang.java.EntryPoints;
import prejudge.lang.java.JavaProgram;
import prejudge.lang.java.Javac;
import prejudge.lang.java.JvmFlags;
import prejudge.lang.java.warm.WarmRunner;
import prejudge.literal.Signature;
import prejudge.process.Execution;
import prejudge.process.Job;
import prejudge.process.ProcessRunner;
import prejudge.process.Session;

/**
 * A program on the judge's side: a checker, interactor, validator, generator or reference. One in Java runs warm
 * where it can. When it hangs or crashes, that is a {@link UserInputException} that names it.
 */
public final class JuryProgram implements Closeable {
    /** The message of the exception that a template throws until it is filled in. */
    public static final String UNFILLED = "not filled in yet";

    private final String name;
    private final ProcessRunner fresh;
    private final @Nullable WarmRunner warm;
    private final boolean unfilled;

    private JuryProgram(String role, Path path, ProcessRunner fresh, @Nullable WarmRunner warm, boolean unfilled) {
        this.unfilled = unfilled;
        this.name = "the " + role + " " + UserInputException.show(path);
        this.fresh = fresh;
        this.warm = warm;
    }

    /** A whole program, in any supported language. */
    public static JuryProgram of(Session session, String role, Path path) throws IOException {
        return ifSupported(session, role, path)
                .orElseThrow(() ->
                        new UserInputException(path, "is no " + role + " that can be run; write it in Java, C, C++ or Python"));
    }

    public static Optional<JuryProgram> ifSupported(Session session, String role, Path path) throws IOException {
        List<String> command = new NativeBuild(session, path).command();
        if (command != null) {
            return Optional.of(new JuryProgram(role, path, ProcessRunner.ofCommand(session, command), null, false));
        }
        List<Source> sources = Source.readAll(path);
        return sources.isEmpty() ? Optional.empty() : Optional.of(new Java(session, role, path, sources).start(null));
    }

    /** A helper's Java source, compiled. */
    public static final class Java {
        private final Session session;
        private final String role;
        private final Path path;
        private final Bytecode code;
        private final EntryPoints entries;

        public Java(Session session, String role, Path path, List<Source> sources) throws IOException {
            this.session = session;
            this.role = role;
            this.path = path;
            try {
                code = Javac.compile(session, sources, Runtime.version().feature());
            } catch (CompileError e) {
                throw broken(e);
            }
            entries = new EntryPoints(code, sources.get(0));
        }

        public boolean hasMain() {
            return code.mentions("([Ljava/lang/String;)V");
        }

        /** Started at this method, or with none at its {@code main}. */
        public JuryProgram start(@Nullable Signature method) throws IOException {
            try {
                return startAt(entries.find(method, null));
            } catch (CompileError e) {
                throw broken(e);
            }
        }

        public Optional<JuryProgram> startAsGenerator(String method) throws IOException {
            Entry entry = entries.generator(method).orElse(null);
            return entry == null ? Optional.empty() : Optional.of(startAt(entry));
        }

        private JuryProgram startAt(Entry entry) throws IOException {
            JavaProgram program = new JavaProgram(session, code, entry, JvmFlags.HELPER);
            return new JuryProgram(
                    role,
                    path,
                    program.fresh(),
                    program.warm(JavaProgram.Duty.HELPER).orElse(null),
                    program.isUnfilledTemplate());
        }

        private UserInputException broken(CompileError e) {
            return new UserInputException(
                    "the " + role + " " + UserInputException.show(path) + " does not compile; mend it:\n" + e.getMessage());
        }
    }

    public boolean isUnfilledTemplate() {
        return unfilled;
    }

    public ProcessRunner fresh() {
        return fresh;
    }

    /** Runs a job, however it ends. */
    public Execution attempt(Job job) throws IOException {
        Execution run = warm == null ? null : warm.run(job);
        return run == null || run.ending() == Execution.Ending.UNSURE ? fresh.run(job) : run;
    }

    /** Runs a job that must end well. */
    public Execution run(Job job) throws IOException {
        Execution run = attempt(job);
        if (!run.succeeded() || !run.threadTrace().isEmpty()) {
            throw failure(run);
        }
        return run;
    }

    public UserInputException failure(Execution run) throws IOException {
        String trace = run.trace().isEmpty() ? run.threadTrace() : run.trace();
        String what = switch (run.ending()) {
            case CPU_TIME_LIMIT, WALL_TIME_LIMIT ->
                String.format(Locale.ROOT, "did not finish in %.0f s", run.timeMs() / 1000);
            case OUTPUT_LIMIT -> "printed without end";
            case THREW, OUT_OF_MEMORY -> "crashed";
            case STARVED -> "did not finish, because the machine is too busy";
            default -> trace.isEmpty() ? "ended with exit code " + run.exitCode() : "crashed";
        };
        String detail = trace.isEmpty() ? run.errors() : trace;
        return complaint(what + (detail.isEmpty() ? "" : ": " + detail));
    }

    public UserInputException complaint(String what) {
        return new UserInputException(name + " " + what);
    }

    @Override
    public void close() {
        fresh.close();
        if (warm != null) {
            warm.close();
        }
    }
}
