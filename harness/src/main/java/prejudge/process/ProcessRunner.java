package prejudge.process;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import prejudge.child.Entry;
import prejudge.child.FreshMain;
import prejudge.child.Report;
import prejudge.child.Request;
import prejudge.child.Usage;
import prejudge.lang.java.JvmFlags;
import prejudge.problem.Arena;

/** Starts a new process for each job. */
public final class ProcessRunner implements Runner {
    private static final long MAX_REPORT_BYTES = 96L << 20;

    /** A shorter wait for a core cannot be told from measurement noise. */
    private static final double MIN_STARVED_MS = 100;

    private final Session session;
    private final RunDirectory directory;
    private final List<String> command;
    private final @Nullable Entry entry;
    private final Arena.Clock clock;

    private ProcessRunner(Session session, List<String> command, @Nullable Entry entry, Arena.Clock clock)
            throws IOException {
        this.session = session;
        this.directory = new RunDirectory(session);
        this.command = command;
        this.entry = entry;
        this.clock = clock;
    }

    public static ProcessRunner ofJava(Session session, List<String> flags, String classPath, Entry entry, Arena.Clock clock)
            throws IOException {
        List<String> command = new ArrayList<>(List.of(JvmFlags.executable()));
        command.addAll(flags);
        command.addAll(List.of("-cp", classPath, FreshMain.class.getName()));
        return new ProcessRunner(session, command, entry, clock);
    }

    public static ProcessRunner ofCommand(Session session, List<String> command) throws IOException {
        return new ProcessRunner(session, command, null, Arena.Clock.CALL);
    }

    /** Runs a main class of the judge itself, in a JVM of its own. */
    public static ProcessRunner ofOwnClass(Session session, Class<?> main) throws IOException {
        List<String> command = new ArrayList<>(List.of(JvmFlags.executable()));
        command.add(JvmFlags.QUICK_COMPILER_ONLY);
        command.addAll(JvmFlags.HELPER.flags());
        command.addAll(List.of("-cp", JvmFlags.ownClassPath(), main.getName()));
        return ofCommand(session, command);
    }

    @Override
    public Execution run(Job job) throws IOException {
        return new Started(job, false, null).await();
    }

    @Override
    public void close() {
        directory.delete();
    }

    /** A job under way. */
    final class Started {
        final Process process;
        private final LimitMonitor monitor;
        private final File report = directory.folder.resolve(FreshMain.REPORT).toFile();

        /** With {@code piped}, stdin and stdout are pipes. {@code partner} is a process that this one may wait for. */
        Started(Job job, boolean piped, @Nullable Process partner) throws IOException {
            directory.prepare(job);
            List<String> line = new ArrayList<>(command);
            if (entry == null) {
                line.addAll(List.of((String[]) job.arguments().get(0)));
            } else {
                File request = directory.folder.resolve(FreshMain.REQUEST).toFile();
                report.delete();
                request.delete();
                try (OutputStream out = new FileOutputStream(request)) {
                    new Request(entry, job.arguments()).write(out);
                }
            }
            ProcessBuilder builder = new ProcessBuilder(line)
                    .directory(directory.work.toFile())
                    .redirectError(ProcessBuilder.Redirect.appendTo(directory.stderr.toFile()));
            builder.environment().put("TMPDIR", directory.work.toString());
            if (!piped) {
                builder.redirectInput(directory.stdin.toFile())
                        .redirectOutput(ProcessBuilder.Redirect.appendTo(directory.stdout.toFile()));
            }
            process = session.start(builder);
            monitor = new LimitMonitor(
                    directory,
                    job.limits(),
                    entry != null && entry.style() == Entry.Style.METHOD,
                    partner == null ? List.of(Usage.of(process)) : List.of(Usage.of(process), Usage.of(partner)));
        }

        Execution await() throws IOException {
            Execution.Ending killedFor = null;
            double starvedBeforeCallMs = 0;
            double wallMs;
            try {
                while (killedFor == null && !process.waitFor(LimitMonitor.POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    killedFor = monitor.poll();
                    starvedBeforeCallMs = report.exists() ? starvedBeforeCallMs : monitor.starvedMs();
                }
                wallMs = monitor.elapsedMs() - monitor.starvedMs();
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            } finally {
                session.end(process);
            }
            Session.holdIfShuttingDown();
            if (killedFor == null && (monitor.isOverOutputLimit() || report.length() > MAX_REPORT_BYTES)) {
                killedFor = Execution.Ending.OUTPUT_LIMIT;
            }
            if (killedFor != null) {
                double timeMs = killedFor == Execution.Ending.CPU_TIME_LIMIT ? monitor.cpuMs() : wallMs;
                return directory.ended(killedFor, -1, timeMs, monitor.peakKb());
            }
            if (entry == null || !report.exists()) {
                return unreported(entry == null ? Execution.Ending.EXITED : Execution.Ending.NOT_STARTED, wallMs);
            }
            try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(report)))) {
                Report told = Report.read(in);
                return directory.reported(told, process.exitValue(), timeMs(told, wallMs, starvedBeforeCallMs));
            } catch (EOFException e) {
                // The JVM halted or crashed before it could report.
                return unreported(Execution.Ending.EXITED, wallMs);
            }
        }

        private double timeMs(Report told, double wallMs, double starvedBeforeCallMs) {
            if (clock == Arena.Clock.CPU) {
                return Math.max(monitor.cpuMs(), told.cpuNanos() < 0 ? wallMs : told.cpuNanos() / 1e6);
            }
            double callMs = told.wallNanos() / 1e6;
            double starvedMs = monitor.starvedMs() - starvedBeforeCallMs;
            // On a busy machine, the wait for a core is subtracted. The result is never less than the CPU time.
            return starvedMs < MIN_STARVED_MS
                    ? callMs
                    : Math.max(callMs - starvedMs, Math.min(callMs, told.cpuNanos() / 1e6));
        }

        private Execution unreported(Execution.Ending ending, double wallMs) throws IOException {
            return directory.ended(ending, process.exitValue(), Math.max(monitor.cpuMs(), wallMs), monitor.peakKb());
        }
    }
}
