package prejudge.program;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import prejudge.child.Entry;
import prejudge.child.Report;
import prejudge.child.Request;
import prejudge.child.WorkerMain;

/** Hands each job to a worker JVM, and replaces the worker when a job has spoilt it. */
public final class WarmRunner implements Runner {
    /** The time that a new worker is given to start, beyond its first job's budget. */
    private static final double START_SECONDS = 0.5;

    private final Session session;
    private final Slot slot;
    private final List<String> command;
    private final Path classes;
    private final boolean metered;
    private @Nullable Entry entry;
    private boolean threaded;
    private @Nullable Worker worker;

    WarmRunner(Session session, Jvm jvm, JavaProgram.Duty duty, boolean keepClasses) throws IOException {
        this.session = session;
        slot = new Slot(session);
        classes = session.newFolder();
        metered = duty == JavaProgram.Duty.METERED;
        command = new ArrayList<>(List.of(Jvm.executable()));
        command.addAll(jvm.workerFlags());
        if (duty == JavaProgram.Duty.BRIEF) {
            command.addAll(Jvm.SHORT_LIVED);
        }
        command.addAll(List.of(
                "-cp",
                session.classPath(),
                WorkerMain.class.getName(),
                classes.toString(),
                Boolean.toString(keepClasses)));
    }

    /** A runner for a folder of cases, whose JVM boots while the program is still being compiled. */
    public static WarmRunner booting(Session session, Jvm jvm) throws IOException {
        WarmRunner runner = new WarmRunner(session, jvm, JavaProgram.Duty.BRIEF, false);
        runner.boot();
        return runner;
    }

    /** Returns false for a program that would grow past the class file's limits when adapted. */
    boolean load(Bytecode code, Entry start, boolean mayStartThreads) throws IOException {
        entry = start;
        threaded = mayStartThreads;
        try {
            Adapter.adapt(code, metered).writeFlat(classes);
            return true;
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return false;
        }
    }

    private Worker boot() throws IOException {
        if (worker == null) {
            worker = new Worker();
            worker.start();
        }
        return worker;
    }

    /** The process, and the thread that kills it when a job passes its budget. */
    private final class Worker extends Thread {
        private final Process process = session.start(new ProcessBuilder(command)
                .directory(slot.work.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        private final DataInputStream reports = new DataInputStream(process.getInputStream());
        private boolean used;
        private @Nullable Watch watch;
        private Execution.@Nullable Ending breach;

        Worker() throws IOException {
            setDaemon(true);
        }

        @Override
        public void run() {
            while (process.isAlive()) {
                LockSupport.parkNanos(Watch.POLL_MILLIS * 1_000_000L);
                synchronized (this) {
                    if (watch != null && (breach = watch.breach(0)) != null) {
                        process.toHandle().destroyForcibly();
                        return;
                    }
                }
            }
        }

        /** Returns why the last job was killed, if it was. */
        synchronized Execution.@Nullable Ending watch(@Nullable Watch next) {
            watch = next;
            return breach;
        }
    }

    @Override
    public Execution run(Job job) throws IOException {
        slot.prepare(job);
        Budget budget = job.budget();
        Worker current = boot();
        if (!current.used) {
            current.used = true;
            current.process.getOutputStream().write(threaded ? 1 : 0);
            budget = new Budget(budget.cpuSeconds(), budget.wallSeconds() + START_SECONDS, budget.outputBytes());
        }
        Watch watch = new Watch(slot, budget, requireNonNull(entry).style() == Entry.Style.METHOD);
        current.watch(watch);
        Report report;
        try {
            new Request(entry, job.arguments()).write(current.process.getOutputStream());
            report = Report.read(current.reports);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // The worker died, or what came was no report.
            report = null;
        }
        Session.holdIfShuttingDown();
        Execution.Ending breach = current.watch(null);
        if (report == null || breach != null || report.spoilt()) {
            retire();
        }
        if (report == null || breach != null || watch.flooded()) {
            return slot.ended(
                    breach != null ? breach : report == null ? Execution.Ending.UNSURE : Execution.Ending.FLOODED,
                    -1,
                    watch.elapsedMs());
        }
        // CPU time comes in ticks and includes the JVM's own threads, so it counts only once it is clearly the larger.
        double wallMs = report.wallNanos() / 1e6;
        double cpuMs = report.cpuNanos() / 1e6;
        return slot.reported(report, report.exitCode(), cpuMs > 2 * wallMs + 50 ? cpuMs : wallMs);
    }

    private void retire() {
        if (worker != null) {
            session.end(worker.process);
            worker.process.destroy();
            worker = null;
        }
    }

    @Override
    public void close() {
        retire();
        slot.delete();
    }
}
