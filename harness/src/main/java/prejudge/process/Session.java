package prejudge.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import prejudge.io.UserInputException;

/** The scratch folder and the processes of one command. Nothing of either outlives it. */
public final class Session implements AutoCloseable {
    static final Path TEMPORARY =
            Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath().normalize();

    private static volatile boolean shuttingDown;

    private final Path folder;
    private final Process janitor;
    private final Thread hook = new Thread(this::abandon);
    private final AtomicInteger counter = new AtomicInteger();
    private final Map<Process, String> marks = new ConcurrentHashMap<>();

    private boolean closed;

    public Session() throws IOException {
        // Files.createTempDirectory would start the secure random generator, which is slow.
        String name = "prejudge-" + ProcessHandle.current().pid() + "-" + Long.toString(System.nanoTime(), 36);
        folder = TEMPORARY.resolve(name);
        janitor = ProcessCleaner.start(folder);
        Runtime.getRuntime().addShutdownHook(hook);
        if (File.separatorChar == '/') {
            Files.createDirectory(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectory(folder);
        }
    }

    /** A new empty folder, directly in the scratch folder. */
    public synchronized Path newFolder() {
        holdIfShuttingDown();
        try {
            return Files.createDirectory(folder.resolve(Integer.toString(counter.incrementAndGet())));
        } catch (IOException e) {
            throw UserInputException.of(e);
        }
    }

    public synchronized Process start(ProcessBuilder builder) throws IOException {
        holdIfShuttingDown();
        if (closed) {
            throw new IOException("the run is over");
        }
        String mark = ProcessCleaner.markOf(folder) + counter.incrementAndGet() + "/";
        OwnJvm.removeUserSettings(builder.environment()).put(ProcessCleaner.MARK_VARIABLE, mark);
        Process process = builder.start();
        marks.put(process, mark);
        Files.createFile(ProcessCleaner.ledgerEntry(folder, process.pid()));
        return process;
    }

    /** The one way out for a process: kills it if it lives, with all that it started, and reaps it. */
    public void end(Process process) {
        String mark = marks.get(process);
        if (mark != null) {
            if (process.isAlive()) {
                ProcessCleaner.killTree(process.toHandle());
                process.onExit().join();
            }
            ProcessCleaner.killMarked(mark, process.pid());
            ProcessCleaner.ledgerEntry(folder, process.pid()).toFile().delete();
            marks.remove(process);
        }
    }

    /** After Ctrl-C, a thread that went on would report the clean-up as the solution's failure. */
    public static void holdIfShuttingDown() {
        while (shuttingDown) {
            LockSupport.park();
        }
    }

    private void abandon() {
        shuttingDown = true;
        cleanUp();
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        cleanUp();
        holdIfShuttingDown();
        Runtime.getRuntime().removeShutdownHook(hook);
    }

    private void cleanUp() {
        marks.keySet().forEach(this::end);
        ProcessCleaner.sweep(folder);
        // After Ctrl-C other threads may still be writing, so the janitor sweeps once more when this JVM has gone.
        if (!shuttingDown) {
            ProcessCleaner.dismiss(janitor);
        }
    }
}
