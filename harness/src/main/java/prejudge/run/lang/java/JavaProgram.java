package prejudge.run.lang.java;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.run.child.BufferedStdout;
import prejudge.run.child.ComparisonHooks;
import prejudge.run.child.Entry;
import prejudge.run.child.InProcessRun;
import prejudge.run.child.WorkerMain;
import prejudge.run.lang.Explainer;
import prejudge.run.lang.Program;
import prejudge.run.lang.SourcePlace;
import prejudge.run.lang.java.instrument.ComparisonRewriter;
import prejudge.run.lang.java.instrument.WarmRewriter;
import prejudge.run.lang.java.warm.TieredRunner;
import prejudge.run.lang.java.warm.WarmEligibility;
import prejudge.run.lang.java.warm.WarmRunner;
import prejudge.run.process.ProcessRunner;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** A compiled Java program, which can run in a fresh JVM or in the warm one. */
public final class JavaProgram implements Program {
    private static final String UNBUFFERED = "-D" + BufferedStdout.PROPERTY + "=false";

    private final Session session;
    private final Bytecode code;
    private final Entry entry;
    private final JvmFlags jvm;
    private final List<String> warnings;
    private final String classPath;
    private @Nullable WarmEligibility eligibility;

    JavaProgram(Session session, Bytecode code, Entry entry, JvmFlags jvm, List<String> warnings) throws IOException {
        this.session = session;
        this.code = code;
        this.entry = entry;
        this.jvm = jvm;
        this.warnings = warnings;
        Path folder = code.with(ChildClasses.get()).writeClassPath(session.newFolder());
        // Relative to a runner's working folder, so that no special character in the temporary path can break it.
        classPath = "../../" + SafeFiles.name(folder);
    }

    public Entry entry() {
        return entry;
    }

    public synchronized WarmEligibility eligibility() {
        if (eligibility == null) {
            eligibility = new WarmEligibility(
                    code.parse(ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES), code.mentions("java/lang/Thread"));
        }
        return eligibility;
    }

    @Override
    public Runner fresh() throws IOException {
        return withMoreFlags(List.of());
    }

    /** An arena that buffers stdout does not do so here. */
    @Override
    public Runner unbuffered() throws IOException {
        return withMoreFlags(List.of(UNBUFFERED));
    }

    @Override
    public Optional<Runner> waitingForDebugger(String address) throws IOException {
        String agent = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,quiet=y,address=" + address;
        return Optional.of(withMoreFlags(List.of(UNBUFFERED, agent)));
    }

    /** Like {@link #fresh}, with more flags after the arena's. */
    public Runner withMoreFlags(List<String> more) throws IOException {
        List<String> flags = Stream.concat(jvm.flags().stream(), more.stream()).toList();
        return new ProcessRunner(
                session,
                new JvmLauncher(
                        flags, jvm.environment(), classPath, entry, jvm.arena().clock()));
    }

    @Override
    public Optional<Runner> warm(WarmUse use) throws IOException {

        Path classes = writeWarmClasses(use).orElse(null);
        if (classes == null) {
            return Optional.empty();
        }
        Function<List<String>, List<String>> command = flags -> JvmLauncher.command(
                flags,
                classPath,
                WorkerMain.class,
                classes.toString(),
                Boolean.toString(use == WarmUse.KEEPING_STATE
                        || (use == WarmUse.JURY && !eligibility().hasStaticState())),
                Boolean.toString(use != WarmUse.KEEPING_STATE && eligibility().mayStartThreads()));
        List<String> quick = command.apply(JvmFlags.withQuickCompilerOnly(jvm.workerFlags()));
        List<String> optimising = command.apply(jvm.workerFlags());
        return Optional.of(
                switch (use) {
                    case FEW_CASES, KEEPING_STATE -> warmRunner(quick);
                    case COUNTING, LARGE_CASES -> warmRunner(optimising);
                    case MANY_CASES, JURY -> new TieredRunner(warmRunner(quick), warmRunner(optimising));
                });
    }

    private WarmRunner warmRunner(List<String> command) throws IOException {
        return new WarmRunner(session, command, jvm.environment(), entry);
    }

    /** Writes the classes, rewritten for an {@link InProcessRun}. Empty if the program cannot share a JVM. */
    public Optional<Path> writeWarmClasses(WarmUse use) throws IOException {
        // If the state is meant to last, it does not matter that the JVM cannot be reset.
        if (!jvm.allowsWarmJvm()
                || (use != WarmUse.KEEPING_STATE && eligibility().unsafeUse().isPresent())) {
            return Optional.empty();
        }
        try {
            List<ClassNode> nodes = code.parse(0);
            WarmRewriter.rewrite(nodes, use == WarmUse.COUNTING);
            return Optional.of(Bytecode.of(nodes).writeFlat(session.newFolder()));
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return Optional.empty();
        }
    }

    /** A program whose comparisons go through {@link ComparisonHooks}, with the line of each. */
    public record Changeable(Program program, List<SourcePlace> comparisons) {}

    /** Empty if a method would become too large. */
    public Optional<Changeable> withChangeableComparisons() throws IOException {
        try {
            List<ClassNode> nodes = code.parse(0);
            List<SourcePlace> places = ComparisonRewriter.rewrite(nodes);
            // As a part of the program, the hooks are loaded again for each warm run.
            Bytecode changeable = Bytecode.of(nodes).with(ChildClasses.read(ComparisonHooks.class));
            return Optional.of(new Changeable(new JavaProgram(session, changeable, entry, jvm, List.of()), places));
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return Optional.empty();
        }
    }

    @Override
    public String whyNotWarm() {
        return eligibility()
                .unsafeUse()
                .map(unsafeUse -> "the program uses " + unsafeUse)
                .orElse(jvm.allowsWarmJvm() ? "the program has a very large method" : "of your own JVM options");
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public List<String> risks() {
        return code.mentions("()Ljava/lang/Process;") || code.mentions(";)Ljava/lang/Process;")
                ? List.of(STARTS_PROCESSES)
                : List.of();
    }

    @Override
    public boolean readsUnsetOnlineJudge() {
        boolean isSet = jvm.flags().stream().anyMatch(flag -> flag.contains("ONLINE_JUDGE"));
        return !isSet && code.mentions("ONLINE_JUDGE");
    }

    @Override
    public boolean hasStaticState() {
        return eligibility().hasStaticState();
    }

    @Override
    public boolean isUnfilledTemplate() {
        return code.onlyThrows(entry, UNFILLED);
    }

    @Override
    public boolean recordsDraws() {
        return entry.kind() == Entry.Kind.GENERATOR;
    }

    @Override
    public String processName() {
        return "JVM";
    }

    @Override
    public Explainer explainer(Problem problem) {
        return new JvmExplainer(problem, this::withMoreFlags);
    }

    @Override
    public boolean printsOwnTrace() {
        return false;
    }
}
