package prejudge.run.child;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * One call inside a JVM that continues afterwards. Like a process, it has its own streams, main thread and exit code.
 */
public final class InProcessRun implements Runnable {
    private static final int GRACE_MILLIS = 20;
    private static final boolean BUFFERED = Boolean.getBoolean(BufferedStdout.PROPERTY);
    private static final long BRIEF_NANOS = 3_000_000;
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            WarmHooks.call().threadFailed(thrown);
        }
    };

    final FileInputStream in;
    final FileOutputStream out;
    final FileOutputStream err;
    final int stackDivisor;
    private final File folder;
    private final Pending pending;
    private final InputStream stdin;
    private final PrintStream stdout;
    private final PrintStream stderr;
    private final ClassLoader loader;
    private final Request request;
    private volatile Report.@Nullable End end;
    private volatile boolean unsure;
    private long wallNanos;
    private long cpuNanos = -1;
    private int exitCode;
    private String trace = "";
    private @Nullable Object value;

    /** Standard output, which can tell whether it holds bytes that were never flushed. */
    private static final class Pending extends BufferedOutputStream {
        Pending(OutputStream out) {
            super(out);
        }

        boolean holdsBytes() {
            return count > 0;
        }
    }

    /**
     * The streams are files in {@code folder}.
     *
     * @param stackDivisor the stack size of a thread that the program starts is divided by this
     */
    public InProcessRun(ClassLoader loader, Request request, File folder, int stackDivisor) throws IOException {
        this.loader = loader;
        this.request = request;
        this.stackDivisor = stackDivisor;
        this.folder = folder;
        in = new FileInputStream(new File(folder, RunFiles.STDIN));
        out = new FileOutputStream(new File(folder, RunFiles.STDOUT), true);
        err = new FileOutputStream(new File(folder, RunFiles.STDERR), true);
        pending = new Pending(out);
        stdin = new BufferedInputStream(in);
        stdout = BUFFERED ? new BufferedStdout(pending) : new PrintStream(pending, true, UTF_8);
        stderr = new PrintStream(err, true, UTF_8);
    }

    /** Makes the call. A program that starts no thread runs in this one, since a new thread costs more than a short call. */
    public void perform(boolean threaded) throws InterruptedException {
        WarmHooks.enter(this);
        System.setIn(stdin);
        System.setOut(stdout);
        System.setErr(stderr);
        long start = System.nanoTime();
        if (threaded) {
            runInNewThread(start);
        } else {
            run();
        }
        wallNanos = System.nanoTime() - start;
        finish(Report.End.EXITED, 0, "", null);
    }

    public boolean failed() {
        return exitCode != 0;
    }

    private void runInNewThread(long start) throws InterruptedException {
        Thread main = new Thread(THREADS, this, "main");
        main.setDaemon(false);
        main.setContextClassLoader(loader);
        long cpu = -1;
        main.start();
        for (Thread live = main; live != null && end == null; live = nonDaemonThread()) {
            live.join(1);
            // Reading the CPU time is slow, and most calls end before this.
            cpu = cpu < 0 && System.nanoTime() - start > BRIEF_NANOS ? Usage.SELF.cpuNanos() : cpu;
        }
        cpuNanos = cpu < 0 ? -1 : Usage.SELF.cpuNanos() - cpu;
    }

    /** What the call did. A thread that is still running makes this JVM unusable for another call. */
    public Report report() throws InterruptedException {
        Thread leftover = anyThread();
        if (leftover != null) {
            leftover.join(GRACE_MILLIS);
        }
        boolean threadLeft = leftover != null && anyThread() != null;
        return new Report(
                unsure ? Report.End.UNSURE : requireNonNull(end),
                wallNanos,
                cpuNanos,
                0,
                // With /proc, the judge watches the memory of this process itself.
                Usage.HAS_PROC ? -1 : Usage.heapPeakKb(),
                exitCode,
                trace,
                value,
                WarmHooks.takeCounts(),
                unsure || threadLeft);
    }

    @Override
    public void run() {
        try {
            Object returned = EntryCall.make(loader, request);
            if (request.entry().kind() != Entry.Kind.MAIN) {
                finish(Report.End.RETURNED, 0, "", returned);
            }
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    private void fail(Throwable thrown) {
        if (end == null) {
            caught(thrown);
            finish(Traces.endOf(thrown), 1, Traces.describe(thrown), null);
        }
    }

    private void threadFailed(Throwable thrown) {
        if (end == null) {
            caught(thrown);
            Traces.saveThreadTrace(folder, thrown);
        }
    }

    /**
     * This JVM has less free stack and heap than the arena's, so running out of either proves nothing. Neither does a
     * class that cannot be linked, because the classes here were rewritten.
     */
    void caught(Throwable thrown) {
        unsure |= Traces.isCausedBy(thrown, VirtualMachineError.class)
                || (thrown instanceof LinkageError && !(thrown instanceof ExceptionInInitializerError));
    }

    /** Only the first ending counts. The files are closed, so a thread that still runs cannot print any more. */
    synchronized void finish(Report.End how, int code, String text, @Nullable Object returned) {
        if (end == null) {
            exitCode = code;
            trace = text;
            value = returned;
            if (BUFFERED) {
                stdout.flush();
            }
            // How many unflushed bytes a real System.out loses depends on the JDK.
            unsure |= how == Report.End.EXITED && pending.holdsBytes();
            try (in;
                    out;
                    err) {
                end = how;
            } catch (IOException e) {
                unsure = true;
            }
        }
    }

    private static @Nullable Thread anyThread() {
        Thread[] first = new Thread[1];
        return THREADS.enumerate(first) == 0 ? null : first[0];
    }

    private static @Nullable Thread nonDaemonThread() {
        Thread[] threads = new Thread[THREADS.activeCount() + 8];
        int count = THREADS.enumerate(threads);
        for (int i = 0; i < count; i++) {
            if (!threads[i].isDaemon()) {
                return threads[i];
            }
        }
        return null;
    }
}
