package prejudge.program;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.child.Entry;
import prejudge.child.Report;
import prejudge.child.Request;

/** Hands each job to a worker JVM, and replaces the worker when a job has spoilt it. */
public final class WarmRunner implements Runner {
    /** The time that a new worker is given to start, beyond its first job's budget. */
    private static final double START_SECONDS = 0.5;

    private final Session session;
    private final Slot slot;
    private final List<String> command;
    private final Entry entry;
    private @Nullable Worker worker;

    WarmRunner(Session session, List<String> command, Entry entry) throws IOException {
        this.session = session;
        this.slot = new Slot(session);
        this.command = command;
        this.entry = entry;
    }

    /** The process, and the thread that kills it when a job passes its budget. */
    private final class Worker extends Thread {
        private final Process process = session.start(new ProcessBuilder(command)
                .directory(slot.work.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        private final DataInputStream reports = new DataInputStream(process.getInputStream());
        private @Nullable Watch watch;
        private Execution.@Nullable Ending breach;

        Worker() throws IOException {
            setDaemon(true);
        }

        @Override
        public void run() {
            while (process.isAlive()) {
                java.util.concurrent.locks.LockSupport.parkNanos(Watch.POLL_MILLIS * 1_000_000L);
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
        if (worker == null) {
            worker = new Worker();
            worker.start();
            budget = new Budget(budget.cpuSeconds(), budget.wallSeconds() + START_SECONDS, budget.outputBytes());
        }
        Watch watch = new Watch(slot, budget, entry.style() == Entry.Style.METHOD);
        worker.watch(watch);
        Report report;
        try {
            new Request(entry, job.arguments()).write(worker.process.getOutputStream());
            report = Report.read(worker.reports);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // The worker died, or what came was no report.
            report = null;
        }
        Session.holdIfShuttingDown();
        Execution.Ending breach = worker.watch(null);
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
