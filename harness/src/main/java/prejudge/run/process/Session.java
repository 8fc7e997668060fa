package prejudge.run.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.locks.LockSupport;
import prejudge.io.Platform;
import prejudge.io.UserInputException;

/** The temporary folder and the processes of one command. All of them are removed when it is closed. */
public final class Session implements AutoCloseable {
    public static final Path TEMPORARY =
            Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath().normalize();

    private static volatile boolean shuttingDown;

    static {
        if (Platform.WINDOWS) {
            // Otherwise the JDK does not escape the quotes inside an argument, and the program loses them.
            System.setProperty("jdk.lang.Process.allowAmbiguousCommands", "false");
        }
    }

    private final Path folder;
    private final Process cleaner;
    private final Thread hook = new Thread(this::onShutdown);
    private final AtomicInteger counter = new AtomicInteger();
    private final Map<Process, String> marks = new ConcurrentHashMap<>();

    private final DoubleAdder compilerSeconds = new DoubleAdder();
    private boolean closed;

    public Session() throws IOException {
        // Files.createTempDirectory would start the secure random generator, which is slow.
        String name = "prejudge-" + ProcessHandle.current().pid() + "-" + Long.toString(System.nanoTime(), 36);
        folder = TEMPORARY.resolve(name);
        cleaner = ProcessCleaner.start(folder);
        Runtime.getRuntime().addShutdownHook(hook);
        if (!Platform.WINDOWS) {
            Files.createDirectory(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectory(folder);
        }
    }

    /** Notes that a compiler outside this JVM has run. That is not a part of a command's budget. */
    public void addCompilerTime(double seconds) {
        compilerSeconds.add(seconds);
    }

    public double compilerSeconds() {
        return compilerSeconds.sum();
    }

    /** A new empty folder, directly in the session's folder. */
    public synchronized Path newFolder() {
        blockIfShuttingDown();
        try {
            return Files.createDirectory(folder.resolve(Integer.toString(counter.incrementAndGet())));
        } catch (IOException e) {
            throw UserInputException.of(e);
        }
    }

    public synchronized Process start(ProcessBuilder builder) throws IOException {
        blockIfShuttingDown();
        if (closed) {
            throw new IOException("the session is closed");
        }
        String mark = ProcessCleaner.markOf(folder) + counter.incrementAndGet() + "/";
        OwnJvm.removeUserSettings(builder.environment()).put(ProcessCleaner.MARK_VARIABLE, mark);
        Process process = builder.start();
        marks.put(process, mark);
        Files.createFile(ProcessCleaner.pidFile(folder, process.pid()));
        return process;
    }

    /** Every process ends through this method. It kills the process if it is still running, and all that it started. */
    public void end(Process process) {
        String mark = marks.get(process);
        if (mark != null) {
            if (process.isAlive()) {
                ProcessCleaner.killTree(process.toHandle());
                process.onExit().join();
            }
            ProcessCleaner.killMarked(mark, process.pid());
            ProcessCleaner.pidFile(folder, process.pid()).toFile().delete();
            marks.remove(process);
        }
    }

    /** Blocks forever after Ctrl-C. Otherwise a thread could report the clean-up as the solution's failure. */
    public static void blockIfShuttingDown() {
        while (shuttingDown) {
            LockSupport.park();
        }
    }

    private void onShutdown() {
        shuttingDown = true;
        cleanUp();
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        cleanUp();
        blockIfShuttingDown();
        Runtime.getRuntime().removeShutdownHook(hook);
    }

    private void cleanUp() {
        marks.keySet().forEach(this::end);
        ProcessCleaner.removeAll(folder);
        // After Ctrl-C other threads may still be writing, so the cleaner runs once more after this JVM has ended.
        if (!shuttingDown) {
            ProcessCleaner.stop(cleaner);
        }
    }
}
