package prejudge.run.process;

import static java.util.Objects.requireNonNullElse;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import prejudge.run.child.Usage;

/** Starts a new process for each job. */
public final class ProcessRunner implements Runner {
    /** How long a supervisor may take to report on a program that was killed. */
    private static final int REPORT_MILLIS = 1000;

    private final Session session;
    private final Launcher launcher;
    private final RunDirectory directory;

    public ProcessRunner(Session session, Launcher launcher) throws IOException {
        this.session = session;
        this.launcher = launcher;
        directory = new RunDirectory(session);
    }

    @Override
    public Execution run(Job job) throws IOException {
        return new Running(job, Set.of()).await();
    }

    @Override
    public Running startWithPipes(Job job, Set<Pipe> pipes) throws IOException {
        return new Running(job, pipes);
    }

    @Override
    public void close() {
        directory.delete();
    }

    /** A job that has been started. */
    public final class Running {
        final Process process;
        final LimitMonitor monitor;
        private final boolean outputIsPiped;

        /** The program, if {@link #process} only supervises it. */
        private @Nullable ProcessHandle child;

        private Running(Job job, Set<Pipe> pipes) throws IOException {
            directory.prepare(job);
            outputIsPiped = pipes.contains(Pipe.STDOUT);
            ProcessBuilder builder =
                    new ProcessBuilder(launcher.prepare(job, directory.folder)).directory(directory.work.toFile());
            launcher.environment().applyTo(builder);
            builder.environment().put("TMPDIR", directory.work.toString());
            if (!pipes.contains(Pipe.STDIN)) {
                builder.redirectInput(directory.stdin.toFile());
            }
            if (!pipes.contains(Pipe.STDOUT)) {
                builder.redirectOutput(ProcessBuilder.Redirect.appendTo(directory.stdout.toFile()));
            }
            if (!pipes.contains(Pipe.STDERR)) {
                builder.redirectError(ProcessBuilder.Redirect.appendTo(directory.stderr.toFile()));
            }
            process = session.start(builder);
            monitor = new LimitMonitor(
                    directory,
                    launcher.adjust(job.limits()),
                    launcher.stdoutIsDebug(),
                    List.of(Usage.of(process.toHandle())));
        }

        RunDirectory directory() {
            return directory;
        }

        private void findChild() throws IOException {
            OptionalLong pid = child == null ? launcher.childPid(directory.folder) : OptionalLong.empty();
            if (pid.isPresent()) {
                child = ProcessHandle.of(pid.getAsLong()).orElse(null);
                if (child != null) {
                    monitor.follow(Usage.of(child));
                }
            }
        }

        /** The program is killed before its supervisor, which can then still report what the program used. */
        private void endChild() throws IOException, InterruptedException {
            if (!process.isAlive() && process.exitValue() != 0) {
                findChild(); // The supervisor was killed, perhaps before the first poll.
            }
            if (child != null && child.isAlive()) {
                ProcessCleaner.killTree(child);
                process.waitFor(REPORT_MILLIS, TimeUnit.MILLISECONDS);
            }
        }

        /** The piped stdout, as it would be in the arena. */
        InputStream output() {
            InputStream pipe = process.getInputStream();
            return launcher.addsCarriageReturns() ? new TextModeOutput(pipe) : pipe;
        }

        Execution await() throws IOException {
            return await(() -> {});
        }

        /** {@code copies} waits until piped output is in the run's files, from which the ending is then read. */
        Execution await(Flushable copies) throws IOException {
            Execution.Ending killedFor = null;
            double starvedAtStartMs = 0;
            double wallMs;
            try {
                while (killedFor == null && !process.waitFor(LimitMonitor.POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    findChild();
                    killedFor = monitor.poll();
                    starvedAtStartMs = launcher.hasStarted(directory.folder) ? starvedAtStartMs : monitor.starvedMs();
                }
                wallMs = monitor.elapsedMs() - monitor.starvedMs();
                endChild();
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            } finally {
                session.end(process);
            }
            Session.blockIfShuttingDown();
            copies.flush();
            directory.requireCompleteOutput();
            if (killedFor == null && launcher.addsCarriageReturns() && !outputIsPiped) {
                TextModeOutput.convert(directory.stdout);
            }
            if (killedFor == null && monitor.isOverOutputLimit()) {
                killedFor = Execution.Ending.OUTPUT_LIMIT;
            }
            Execution.Ending ending = requireNonNullElse(killedFor, Execution.Ending.EXITED);
            int exitCode = killedFor == null ? process.exitValue() : -1;
            double timeMs =
                    ending == Execution.Ending.CPU_TIME_LIMIT ? monitor.cpuMs() : Math.max(monitor.cpuMs(), wallMs);
            Execution measured = directory.ended(ending, exitCode, timeMs, monitor.peakKb());
            return launcher.complete(
                    measured, monitor.cpuMs(), monitor.starvedMs() - starvedAtStartMs, directory.folder);
        }
    }
}
