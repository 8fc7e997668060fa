package prejudge.lang.java;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import prejudge.check.JuryProgram;
import prejudge.child.Entry;
import prejudge.child.InProcessRun;
import prejudge.child.WorkerMain;
import prejudge.lang.java.instrument.WarmRewriter;
import prejudge.lang.java.warm.WarmEligibility;
import prejudge.lang.java.warm.WarmRunner;
import prejudge.process.ProcessRunner;
import prejudge.process.Session;

/** A compiled Java program, ready to run fresh or warm. */
public final class JavaProgram {
    private final Session session;
    private final Bytecode code;
    private final Entry entry;
    private final JvmFlags jvm;
    private final String classPath;
    private @Nullable WarmEligibility isolation;

    /** What a worker JVM is for. */
    public enum Duty {
        /** A folder of cases: too few for the optimising compiler to pay. */
        BRIEF,
        LASTING,
        /** The program counts its work. */
        METERED,
        /** A trusted program. With no static state it is loaded only once, and so keeps its compiled code. */
        HELPER
    }

    public JavaProgram(Session session, Bytecode code, Entry entry, JvmFlags jvm) throws IOException {
        this.session = session;
        this.code = code;
        this.entry = entry;
        this.jvm = jvm;
        classPath = session.classPath(code.writeClassPath(session.newFolder()));
    }

    public Entry entry() {
        return entry;
    }

    /** Whether the entry method is still the one that {@code judge new} wrote, which only throws. */
    public boolean isUnfilledTemplate() {
        return code.onlyThrows(entry, JuryProgram.UNFILLED);
    }

    public synchronized WarmEligibility isolation() {
        if (isolation == null) {
            isolation = new WarmEligibility(code);
        }
        return isolation;
    }

    /** A new JVM for each job, exactly as the arena starts it. */
    public ProcessRunner fresh() throws IOException {
        return ProcessRunner.ofJava(
                session, jvm.flags(), classPath, entry, jvm.arena().clock());
    }

    /**
     * For diagnosis only. Before HotSpot throws a {@code StackOverflowError}, it searches every frame for a method that
     * may use the reserved stack pages, which takes seconds on a large stack. This JVM has no such pages.
     */
    public ProcessRunner withQuickStackOverflow() throws IOException {
        List<String> flags = new ArrayList<>(jvm.flags());
        flags.addAll(List.of("-XX:StackReservedPages=0", JvmFlags.QUICK_COMPILER_ONLY));
        return ProcessRunner.ofJava(session, flags, classPath, entry, jvm.arena().clock());
    }

    /** A worker JVM that loads the classes anew for each job; none for a program that it cannot isolate. */
    public Optional<WarmRunner> warm(Duty duty) throws IOException {
        Path classes = isolation().obstacle().isEmpty()
                ? writeAdapted(duty == Duty.METERED).orElse(null)
                : null;
        if (classes == null) {
            return Optional.empty();
        }
        List<String> command = new ArrayList<>(List.of(JvmFlags.executable()));
        command.addAll(jvm.workerFlags());
        if (duty == Duty.BRIEF) {
            command.add(JvmFlags.QUICK_COMPILER_ONLY);
        }
        command.addAll(List.of(
                "-cp",
                session.classPath(),
                WorkerMain.class.getName(),
                classes.toString(),
                Boolean.toString(duty == Duty.HELPER && !isolation().hasStaticState()),
                Boolean.toString(isolation().mayStartThreads())));
        return Optional.of(new WarmRunner(session, command, entry));
    }

    /** Writes the classes, adapted to run on a {@link InProcessRun}. Empty if a method would grow too large for a class file. */
    public Optional<Path> writeAdapted(boolean metered) throws IOException {
        try {
            return Optional.of(WarmRewriter.adapt(code, metered).writeFlat(session.newFolder()));
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return Optional.empty();
        }
    }
}
