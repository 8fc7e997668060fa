package prejudge.program;

import prejudge.child.Entry;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.nio.file.Path;
import prejudge.problem.SafeFiles;
import prejudge.child.WorkerMain;

/** A compiled Java program, ready to run fresh or warm. */
public final class JavaProgram {
    private final Session session;
    private final Bytecode code;
    private final Entry entry;
    private final Jvm jvm;
    private final String classPath;

    public JavaProgram(Session session, Bytecode code, Entry entry, Jvm jvm) throws IOException {
        this.session = session;
        this.code = code;
        this.entry = entry;
        this.jvm = jvm;
        classPath = ChildRuntime.JAR + File.pathSeparator + "../../" + SafeFiles.name(code.writeClassPath(session.newFolder()));
    }

    public Entry entry() {
        return entry;
    }

    public Isolation isolation() {
        return new Isolation(code);
    }

    /** A new JVM for each job, exactly as the arena starts it. */
    public FreshRunner fresh() throws IOException {
        return FreshRunner.ofJava(session, jvm.flags(), classPath, entry, jvm.arena().clock(), false);
    }

    /** A new JVM for each job, which saves some start-up time by a class-data archive. */
    public FreshRunner quickStarting() throws IOException {
        return FreshRunner.ofJava(session, jvm.flags(), classPath, entry, jvm.arena().clock(), true);
    }

    /** A worker JVM that loads the classes anew for each job; none for a program that it cannot isolate. */
    public Optional<WarmRunner> warm(boolean metered) throws IOException {
        return worker(metered, false);
    }

    /** With {@code keepClasses}, a program with no static state is loaded once, and so keeps its compiled code. */
    Optional<WarmRunner> worker(boolean metered, boolean keepClasses) throws IOException {
        Isolation isolation = isolation();
        if (isolation.obstacle().isPresent()) {
            return Optional.empty();
        }
        Path classes;
        try {
            classes = Adapter.adapt(code, metered).writeFlat(session.newFolder());
        } catch (org.objectweb.asm.MethodTooLargeException | org.objectweb.asm.ClassTooLargeException e) {
            return Optional.empty();
        }
        List<String> command = session.childRuntime().command(jvm.workerFlags(), true);
        command.addAll(List.of("-cp", ChildRuntime.JAR, WorkerMain.class.getName(), classes.toString(),
                Boolean.toString(keepClasses && !isolation.hasStaticState())));
        return Optional.of(new WarmRunner(session, command, entry));
    }

    /** Writes the classes, adapted to run on a {@link Stage}, as {@link Loader#read} reads them. */
    public Path writeAdapted() throws IOException {
        return Adapter.adapt(code, false).writeFlat(session.newFolder());
    }
}
