package prejudge.tools.profile;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Recording;
import prejudge.run.child.FreshMain;
import prejudge.run.child.RunFiles;

/**
 * A Java agent in the solution's JVM. It starts Flight Recorder, takes the thread dumps that {@link ProfileDump} reads,
 * and ends a run that goes on too long. It is copied there alone, so it uses only the JDK and the {@code child} package.
 */
public final class ProfileAgent {
    static final String RECORDING = "profile.jfr";
    static final String DUMPS = "profile-dumps";

    /** This file exists if the agent ended the run. */
    static final String STOPPED = "profile-stopped";

    static final int SAMPLE_MILLIS = 1;
    static final int STACK_DEPTH = 128;
    static final int RESERVE_MB = 16;

    private static final long DUMP_NANOS = 20_000_000;

    /** Released at the end, so that the recording can be saved when the heap is full. */
    private final byte[][] reserve = new byte[RESERVE_MB * 16][1 << 16];

    private final Recording recording = new Recording();
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Map<Long, Long> cpuNanos = new HashMap<>();
    private final FileOutputStream dumps = new FileOutputStream("../" + DUMPS);
    private volatile boolean ended;

    private ProfileAgent() throws IOException {}

    /** @param arguments the longest run in milliseconds, a comma, and the largest output in bytes */
    public static void premain(String arguments) throws IOException {
        String[] limits = arguments.split(",", -1);
        new ProfileAgent().start(Long.parseLong(limits[0]), Long.parseLong(limits[1]));
    }

    private void start(long maxMillis, long maxOutputBytes) throws IOException {
        for (String event : List.of("jdk.ExecutionSample", "jdk.NativeMethodSample")) {
            recording.enable(event).withPeriod(Duration.ofMillis(SAMPLE_MILLIS));
        }
        recording.enable("jdk.ObjectAllocationInNewTLAB").withStackTrace();
        recording.enable("jdk.ObjectAllocationOutsideTLAB").withStackTrace();
        recording.enable("jdk.GarbageCollection");
        recording.enable("jdk.GCHeapSummary");
        recording.setDestination(Path.of("..", RECORDING));
        // After System.exit or the end of main, Flight Recorder's own shutdown hook saves the recording.
        recording.setDumpOnExit(true);
        Runtime.getRuntime().addShutdownHook(new Thread(this::end));
        FreshMain.beforeHalt(this::save);
        // Outside the solution's thread group, where it would change Thread.activeCount().
        Thread watcher = new Thread(
                Thread.currentThread().getThreadGroup().getParent(), () -> watch(maxMillis, maxOutputBytes), "profile");
        watcher.setDaemon(true);
        System.gc();
        recording.start();
        dump();
        watcher.start();
    }

    private void watch(long maxMillis, long maxOutputBytes) {
        File stdout = new File("..", RunFiles.STDOUT);
        long start = System.nanoTime();
        while (System.nanoTime() - start < maxMillis * 1_000_000 && stdout.length() <= maxOutputBytes) {
            LockSupport.parkNanos(DUMP_NANOS);
            if (ended) {
                return;
            }
            tryToDump();
        }
        try {
            save();
            new File("..", STOPPED).createNewFile();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void end() {
        ended = true;
        Arrays.fill(reserve, null);
        tryToDump();
    }

    private synchronized void save() {
        if (!ended) {
            end();
            recording.stop();
        }
    }

    private void tryToDump() {
        try {
            dump();
        } catch (IOException | OutOfMemoryError e) {
            // The next dump covers this one's time too.
        }
    }

    /** Each dump is written at once, since the run may be killed. */
    private synchronized void dump() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        ThreadInfo[] all = threads.getThreadInfo(threads.getAllThreadIds(), STACK_DEPTH);
        out.writeLong(ChronoUnit.NANOS.between(Instant.EPOCH, Instant.now()));
        out.writeLong(Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
        for (ThreadInfo thread : all) {
            if (thread != null) {
                long cpu = threads.getThreadCpuTime(thread.getThreadId());
                Long before = cpuNanos.put(thread.getThreadId(), cpu);
                write(out, thread, Math.max(0, before == null ? cpu : cpu - before));
            }
        }
        out.writeBoolean(false);
        bytes.writeTo(dumps);
    }

    private static void write(DataOutputStream out, ThreadInfo thread, long cpu) throws IOException {
        StackTraceElement[] stack = thread.getStackTrace();
        boolean mayBeOwn = false;
        for (StackTraceElement frame : stack) {
            mayBeOwn |= frame.getModuleName() == null && !frame.getClassName().startsWith("prejudge.");
        }
        if (mayBeOwn) {
            out.writeBoolean(true);
            out.writeLong(thread.getThreadId());
            out.writeLong(cpu);
            out.writeBoolean(thread.getThreadState() == Thread.State.RUNNABLE);
            out.writeBoolean(stack[0].isNativeMethod());
            out.writeInt(stack.length);
            for (StackTraceElement frame : stack) {
                out.writeUTF(frame.getClassName());
                out.writeUTF(frame.getMethodName());
                out.writeInt(frame.getLineNumber());
            }
        }
    }
}
