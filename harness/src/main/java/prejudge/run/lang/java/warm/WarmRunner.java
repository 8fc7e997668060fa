package prejudge.run.lang.java.warm;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import prejudge.run.child.Entry;
import prejudge.run.child.Report;
import prejudge.run.child.Request;
import prejudge.run.child.Usage;
import prejudge.run.child.WorkerMain;
import prejudge.run.lang.ChildReports;
import prejudge.run.process.Environment;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.LimitMonitor;
import prejudge.run.process.RunDirectory;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** Sends each job to the warm JVM, and starts a new one when a job has made it unusable. */
public final class WarmRunner implements Runner {
    /** The time that a new worker is given to start, beyond its first job's limits. */
    private static final double START_SECONDS = 0.5;

    private final Session session;
    private final RunDirectory directory;
    private final List<String> command;
    private final Environment environment;
    private final Entry entry;
    private @Nullable Worker worker;

    /** {@code command} starts a {@link WorkerMain}. */
    public WarmRunner(Session session, List<String> command, Environment environment, Entry entry) throws IOException {
        this.session = session;
        this.command = command;
        this.environment = environment;
        this.entry = entry;
        directory = new RunDirectory(session);
    }

    /** The process, and the thread that kills it when a job passes its limits. */
    private final class Worker extends Thread {
        private final Process process = session.start(environment
                .applyTo(new ProcessBuilder(command))
                .directory(directory.work.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        private final DataInputStream reports = new DataInputStream(process.getInputStream());

        private @Nullable LimitMonitor monitor;
        private Execution.@Nullable Ending violation;

        Worker() throws IOException {
            setDaemon(true);
        }

        @Override
        public void run() {
            while (process.isAlive()) {
                LockSupport.parkNanos(LimitMonitor.POLL_MILLIS * 1_000_000L);
                synchronized (this) {
                    if (monitor != null && (violation = monitor.poll()) != null) {
                        process.toHandle().destroyForcibly();
                        return;
                    }
                }
            }
        }

        synchronized void startMonitoring(LimitMonitor next) {
            monitor = next;
        }

        /** Returns why the job was killed, if it was. */
        synchronized Execution.@Nullable Ending stopMonitoring() {
            monitor = null;
            return violation;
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
        LimitMonitor monitor = new LimitMonitor(
                directory, limits, entry.kind() == Entry.Kind.METHOD, List.of(Usage.of(current.process.toHandle())));
        current.startMonitoring(monitor);
        Report report;
        try {
            new Request(entry, job.arguments()).write(current.process.getOutputStream());
            report = Report.read(current.reports);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // The worker has ended, or did not send a valid report.
            report = null;
        }
        Session.blockIfShuttingDown();
        Execution.Ending violation = current.stopMonitoring();
        if (report == null || violation != null || report.jvmUnusable()) {
            stopWorker();
        }
        if (violation != null) {
            return directory.ended(violation, -1, monitor.elapsedMs(), -1);
        }
        if (report == null || monitor.isOverOutputLimit()) {
            Execution.Ending ending = report == null ? Execution.Ending.UNSURE : Execution.Ending.OUTPUT_LIMIT;
            return directory.ended(ending, -1, monitor.elapsedMs(), -1);
        }
        directory.requireCompleteOutput();
        // CPU time is coarse and includes the JVM's own threads, so it is used only if it is clearly larger.
        double wallMs = report.wallNanos() / 1e6;
        double cpuMs = report.cpuNanos() / 1e6;
        return ChildReports.executionOf(
                report, report.exitCode(), cpuMs > 2 * wallMs + 50 ? cpuMs : wallMs, 0, directory.folder);
    }

    private void stopWorker() {
        if (worker != null) {
            session.end(worker.process);
            worker.process.destroy();
            worker = null;
        }
    }

    @Override
    public void close() {
        stopWorker();
        directory.delete();
    }
}
