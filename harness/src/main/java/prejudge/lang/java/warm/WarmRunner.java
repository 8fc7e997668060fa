package prejudge.lang.java.warm;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import prejudge.child.Entry;
import prejudge.child.Report;
import prejudge.child.Request;
import prejudge.child.Usage;
import prejudge.child.WorkerMain;
import prejudge.lang.ChildReports;
import prejudge.process.Execution;
import prejudge.process.Job;
import prejudge.process.KillLimits;
import prejudge.process.LimitMonitor;
import prejudge.process.RunDirectory;
import prejudge.process.Runner;
import prejudge.process.Session;

/** Hands each job to a worker JVM, and replaces the worker when a job has spoilt it. */
public final class WarmRunner implements Runner {
    /** The time that a new worker is given to start, beyond its first job's limits. */
    private static final double START_SECONDS = 0.5;

    private final Session session;
    private final RunDirectory directory;
    private final List<String> command;
    private final Entry entry;
    private @Nullable Worker worker;

    /** {@code command} starts a {@link WorkerMain}. */
    public WarmRunner(Session session, List<String> command, Entry entry) throws IOException {
        this.session = session;
        this.command = command;
        this.entry = entry;
        directory = new RunDirectory(session);
    }

    /** The process, and the thread that kills it when a job passes its limits. */
    private final class Worker extends Thread {
        private final Process process = session.start(new ProcessBuilder(command)
                .directory(directory.work.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        private final DataInputStream reports = new DataInputStream(process.getInputStream());

        private @Nullable LimitMonitor watch;
        private Execution.@Nullable Ending breach;

        Worker() throws IOException {
            setDaemon(true);
        }

        @Override
        public void run() {
            while (process.isAlive()) {
                LockSupport.parkNanos(LimitMonitor.POLL_MILLIS * 1_000_000L);
                synchronized (this) {
                    if (watch != null && (breach = watch.poll()) != null) {
                        process.toHandle().destroyForcibly();
                        return;
                    }
                }
            }
        }

        /** Returns why the last job was killed, if it was. */
        synchronized Execution.@Nullable Ending watch(@Nullable LimitMonitor next) {
            watch = next;
            return breach;
        }
    }

    @Override
    public Execution run(Job job) throws IOException {
        directory.prepare(job);
        KillLimits limits = job.limits();
        if (worker == null) {
            worker = new Worker();
            worker.start();
            limits = limits.withTime(limits.cpuSeconds(), limits.wallSeconds() + START_SECONDS);
        }
        Worker current = worker;
        LimitMonitor watch = new LimitMonitor(
                directory, limits, entry.kind() == Entry.Kind.METHOD, List.of(Usage.of(current.process)));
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
        if (report == null || breach != null || watch.isOverOutputLimit()) {
            return directory.ended(
                    breach != null ? breach : report == null ? Execution.Ending.UNSURE : Execution.Ending.OUTPUT_LIMIT,
                    -1,
                    watch.elapsedMs(),
                    -1);
        }
        directory.requireCompleteOutput();
        // CPU time comes in ticks and includes the JVM's own threads, so it counts only once it is clearly the larger.
        double wallMs = report.wallNanos() / 1e6;
        double cpuMs = report.cpuNanos() / 1e6;
        return ChildReports.executionOf(
                report, report.exitCode(), cpuMs > 2 * wallMs + 50 ? cpuMs : wallMs, directory.folder);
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
        directory.delete();
    }
}
