package prejudge.program;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import prejudge.child.Entry;

/** A compiled Java program, ready to run fresh or warm. */
public final class JavaProgram {
    private final Session session;
    private final Bytecode code;
    private final Entry entry;
    private final Jvm jvm;
    private final String classPath;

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

    public JavaProgram(Session session, Bytecode code, Entry entry, Jvm jvm) throws IOException {
        this.session = session;
        this.code = code;
        this.entry = entry;
        this.jvm = jvm;
        classPath = session.classPath(code.writeClassPath(session.newFolder()));
    }

    public Entry entry() {
        return entry;
    }

    public Isolation isolation() {
        return new Isolation(code);
    }

    /** A new JVM for each job, exactly as the arena starts it. */
    public FreshRunner fresh() throws IOException {
        return FreshRunner.ofJava(
                session, jvm.flags(), classPath, entry, jvm.arena().clock());
    }

    /** A new JVM for each job, on {@link Jvm#sprintFlags}, unless the program could tell the difference. */
    public FreshRunner sprinting() throws IOException {
        Isolation isolation = isolation();
        return isolation.obstacle().isPresent() || isolation.mayCatchVmErrors()
                ? fresh()
                : FreshRunner.ofJava(
                        session,
                        jvm.sprintFlags(),
                        classPath,
                        entry,
                        jvm.arena().clock());
    }

    /** A worker JVM that loads the classes anew for each job; none for a program that it cannot isolate. */
    public Optional<WarmRunner> warm(Duty duty) throws IOException {
        return warm(new WarmRunner(
                session, jvm, duty, duty == Duty.HELPER && !isolation().hasStaticState()));
    }

    /** The same, on a runner that may be booting already. It is closed if it cannot be used. */
    public Optional<WarmRunner> warm(WarmRunner runner) throws IOException {
        Isolation isolation = isolation();
        if (isolation.obstacle().isEmpty() && runner.load(code, entry, isolation.mayStartThreads())) {
            return Optional.of(runner);
        }
        runner.close();
        return Optional.empty();
    }

    /** Writes the classes, adapted to run on a {@link Stage}, as {@link Loader#read} reads them. */
    public Path writeAdapted() throws IOException {
        return Adapter.adapt(code, false).writeFlat(session.newFolder());
    }
}
