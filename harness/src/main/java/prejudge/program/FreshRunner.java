package prejudge.program;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import prejudge.child.Entry;
import prejudge.child.FreshMain;
import prejudge.child.Report;
import prejudge.child.Request;
import prejudge.problem.Arena;

/** Starts a new process for each job. */
public final class FreshRunner implements Runner {
    private static final long MAX_REPORT_BYTES = 96L << 20;

    private final Session session;
    private final Slot slot;
    private final List<String> command;
    private final @Nullable Entry entry;
    private final Arena.Clock clock;

    private FreshRunner(Session session, List<String> command, @Nullable Entry entry, Arena.Clock clock)
            throws IOException {
        this.session = session;
        this.slot = new Slot(session);
        this.command = command;
        this.entry = entry;
        this.clock = clock;
    }

    static FreshRunner ofJava(Session session, List<String> flags, String classPath, Entry entry, Arena.Clock clock)
            throws IOException {
        List<String> command = new ArrayList<>(List.of(Jvm.executable()));
        command.addAll(flags);
        command.addAll(List.of("-cp", classPath, FreshMain.class.getName()));
        return new FreshRunner(session, command, entry, clock);
    }

    static FreshRunner ofCommand(Session session, List<String> command) throws IOException {
        return new FreshRunner(session, command, null, Arena.Clock.CALL);
    }

    /** Runs a main class of the judge itself, in a JVM of its own. */
    public static FreshRunner ofOwnClass(Session session, Class<?> main) throws IOException {
        List<String> command = new ArrayList<>(List.of(Jvm.executable()));
        command.addAll(Jvm.SHORT_LIVED);
        command.addAll(Jvm.HELPER.flags());
        command.addAll(List.of("-cp", Jvm.ownClassPath(), main.getName()));
        return ofCommand(session, command);
    }

    @Override
    public Execution run(Job job) throws IOException {
        return new Started(job, false).await();
    }

    @Override
    public void close() {
        slot.delete();
    }

    /** A job under way. */
    final class Started {
        final Process process;
        private final Watch watch;
        private final File report = slot.folder.resolve(FreshMain.REPORT).toFile();
        private double cpuMs;

        /** With {@code piped}, stdin and stdout are the caller's to serve. */
        Started(Job job, boolean piped) throws IOException {
            slot.prepare(job);
            List<String> line = new ArrayList<>(command);
            if (entry == null) {
                line.addAll(List.of((String[]) job.arguments().get(0)));
            } else {
                File request = slot.folder.resolve(FreshMain.REQUEST).toFile();
                report.delete();
                request.delete();
                try (OutputStream out = new FileOutputStream(request)) {
                    new Request(entry, job.arguments()).write(out);
                }
            }
            ProcessBuilder builder = new ProcessBuilder(line)
                    .directory(slot.work.toFile())
                    .redirectError(ProcessBuilder.Redirect.appendTo(slot.stderr.toFile()));
            builder.environment().put("TMPDIR", slot.work.toString());
            if (!piped) {
                builder.redirectInput(slot.stdin.toFile())
                        .redirectOutput(ProcessBuilder.Redirect.appendTo(slot.stdout.toFile()));
            }
            process = session.start(builder);
            watch = new Watch(slot, job.budget(), entry != null && entry.style() == Entry.Style.METHOD);
        }

        void kill() {
            session.end(process);
        }

        Execution await() throws IOException {
            Execution.Ending breach = null;
            double wallMs;
            try {
                while (breach == null && !process.waitFor(Watch.POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    if (clock == Arena.Clock.CPU && watch.elapsedMs() > 5 * Watch.POLL_MILLIS) {
                        cpuMs = Math.max(
                                cpuMs,
                                process.info()
                                        .totalCpuDuration()
                                        .orElse(Duration.ZERO)
                                        .toMillis());
                    }
                    breach = watch.breach(cpuMs);
                }
                wallMs = watch.elapsedMs();
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            } finally {
                kill();
            }
            Session.holdIfShuttingDown();
            if (breach == null && (watch.flooded() || report.length() > MAX_REPORT_BYTES)) {
                breach = Execution.Ending.FLOODED;
            }
            if (breach != null) {
                return slot.ended(breach, -1, breach == Execution.Ending.OUT_OF_CPU_TIME ? cpuMs : wallMs);
            }
            return entry == null
                    ? slot.ended(Execution.Ending.EXITED, process.exitValue(), wallMs)
                    : readReport(wallMs);
        }

        private Execution readReport(double wallMs) throws IOException {
            if (!report.exists()) {
                return slot.ended(Execution.Ending.NOT_STARTED, process.exitValue(), wallMs);
            }
            try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(report)))) {
                Report told = Report.read(in);
                double timeMs = clock == Arena.Clock.CALL
                        ? told.wallNanos() / 1e6
                        : Math.max(cpuMs, told.cpuNanos() < 0 ? wallMs : told.cpuNanos() / 1e6);
                return slot.reported(told, process.exitValue(), timeMs);
            } catch (EOFException e) {
                // Halted or crashed before it could report. The wall time is the best that is known.
                return slot.ended(Execution.Ending.EXITED, process.exitValue(), Math.max(cpuMs, wallMs));
            }
        }
    }
}
