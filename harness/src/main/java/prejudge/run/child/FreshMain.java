package prejudge.run.child;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The main class of a fresh JVM, which makes one call. The report file is created before the call, so a missing file
 * means that the JVM did not start. The report is written when the call returns or throws, or else by this thread,
 * which is a shutdown hook.
 */
public final class FreshMain extends Thread implements Thread.UncaughtExceptionHandler {
    private static volatile @Nullable Runnable beforeHalt;

    /** Released when the heap is full, so that there is memory for the report. */
    private final byte[][] reserve = {new byte[1 << 19]};

    private final DataOutputStream report;
    private final @Nullable OutputStream stdoutBuffer =
            Boolean.getBoolean(BufferedStdout.PROPERTY) ? BufferedStdout.install() : null;
    private final Usage mainThread = Usage.ofThisThread();
    private final long start = System.nanoTime();
    private final long waitAtStart = mainThread.waitNanos();
    private boolean reported;

    private FreshMain(DataOutputStream report) {
        super("report");
        this.report = report;
    }

    public static void main(String[] args) throws IOException {
        Request request;
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(new FileInputStream("../" + RunFiles.REQUEST)))) {
            request = Request.read(in);
        }
        FreshMain run = new FreshMain(
                new DataOutputStream(new BufferedOutputStream(new FileOutputStream("../" + RunFiles.REPORT))));
        Thread.setDefaultUncaughtExceptionHandler(run);
        Runtime.getRuntime().addShutdownHook(run);
        try {
            Object value = EntryCall.make(ClassLoader.getSystemClassLoader(), request);
            if (request.entry().kind() != Entry.Kind.MAIN) {
                run.finish(Report.End.RETURNED, null, value);
                halt(0);
            }
        } catch (Throwable thrown) {
            run.crash(thrown);
        }
    }

    /** Halting runs no shutdown hook, so a profiler saves its recording in this action. */
    public static void beforeHalt(Runnable action) {
        beforeHalt = action;
    }

    private static void halt(int exitCode) {
        try {
            Runnable action = beforeHalt;
            if (action != null) {
                action.run();
            }
        } finally {
            Runtime.getRuntime().halt(exitCode);
        }
    }

    /** As in any JVM, an exception in another thread ends only that thread, and does not change the exit code. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Arrays.fill(reserve, null);
        Traces.saveThreadTrace(new File(".."), thrown);
    }

    private void crash(Throwable thrown) {
        Arrays.fill(reserve, null);
        try {
            finish(Traces.endOf(thrown), thrown, null);
        } finally {
            halt(1);
        }
    }

    @Override
    public void run() {
        finish(Report.End.EXITED, null, null);
    }

    private synchronized void finish(Report.End end, @Nullable Throwable thrown, @Nullable Object value) {
        Arrays.fill(reserve, null);
        long wait = mainThread.waitNanos() - waitAtStart;
        long wall = System.nanoTime() - start;
        if (reported) {
            return;
        }
        reported = true;
        flushStdout();
        String trace = thrown == null ? "" : Traces.describe(thrown);
        try {
            new Report(
                            end,
                            wall,
                            Usage.SELF.cpuNanos(),
                            Math.max(0, wait),
                            Usage.SELF.peakKb(),
                            0,
                            trace,
                            value,
                            new long[0],
                            false)
                    .write(report);
        } catch (IOException e) {
            // The disk is full, or the judge has ended. The judge never treats an empty report as a returned value.
            System.err.println(e);
        }
        if (!Usage.HAS_PROC) {
            // Without /proc, the judge cannot find these processes after their parent has ended.
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        }
    }

    private void flushStdout() {
        try {
            if (stdoutBuffer != null) {
                stdoutBuffer.flush();
            }
        } catch (IOException e) {
            // As System.out does, this hides the error. The judge tests whether the disk is full.
            System.err.println(e);
        }
    }
}
