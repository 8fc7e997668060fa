package prejudge.run.lang.java;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import prejudge.problem.Problem;
import prejudge.run.child.Entry;
import prejudge.run.child.SanitizerHooks;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Finding;
import prejudge.run.lang.Program;
import prejudge.run.lang.SanitizedProgram;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.Unavailable;
import prejudge.run.lang.java.sanitize.CheckedSources;
import prejudge.run.process.Execution;
import prejudge.run.process.Session;

/** A Java solution whose arithmetic goes through {@link SanitizerHooks}. */
record SanitizedJavaProgram(Program program, CheckedSources checked) implements SanitizedProgram {
    /** The checks make the frames larger. */
    private static final int STACK_FACTOR = 4;

    /** The most that {@code -Xss} accepts. */
    private static final int MAX_STACK_MB = 1024;

    /** The solution must be known to compile, with this entry point. */
    static SanitizedJavaProgram compile(Session session, SourceCode code, Problem problem, Entry entry)
            throws Unavailable, IOException {
        int level = problem.setup().languageLevel();
        CheckedSources checked;
        Bytecode classes;
        try {
            checked = new CheckedSources(Javac.parse(code.files(), level).resolve(), level);
            classes = Javac.compile(checked.sources(), level);
        } catch (CompileError e) {
            String reason = e.getMessage().lines().findFirst().orElse("");
            throw cannotCheck(code, reason.replaceFirst(".*?error: ", ""));
        } catch (StackOverflowError e) {
            throw cannotCheck(code, "an expression is nested too deeply");
        }
        // As a part of the program, the hooks are loaded again for each warm run, so they keep nothing from earlier
        // runs.
        classes = classes.with(ChildClasses.read(SanitizerHooks.class));
        JvmFlags arena = JvmFlags.of(problem);
        // The warm JVM gets half of this heap.
        JvmFlags flags = new JvmFlags(
                arena.arena(),
                2 * arena.heapMb(),
                Math.min(MAX_STACK_MB, STACK_FACTOR * arena.stackMb()),
                Stream.concat(arena.options().stream(), Stream.of(JvmFlags.ALL_COMPILERS))
                        .toList(),
                arena.environment());
        return new SanitizedJavaProgram(new JavaProgram(session, classes, entry, flags, List.of()), checked);
    }

    private static Unavailable cannotCheck(SourceCode code, String reason) {
        return new Unavailable(
                code.path(),
                "--sanitize cannot add its checks (" + reason
                        + "); split very long methods and expressions, or run without --sanitize");
    }

    @Override
    public List<Finding> findings(Execution run) throws IOException {
        return checked.findings(run.stderr().resolveSibling(SanitizerHooks.FILE));
    }

    @Override
    public boolean ranOutOfStack(Execution run) {
        return (run.trace() + run.threadTrace()).contains(StackOverflowError.class.getName());
    }
}
