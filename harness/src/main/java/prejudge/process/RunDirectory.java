package prejudge.process;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import prejudge.child.InProcessRun;
import prejudge.child.Report;
import prejudge.child.Traces;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;

/** A runner's folder: the three streams as files, and the working folder. */
public final class RunDirectory {
    private static final int BLOCK_BYTES = 512;
    private static final int TEST_BYTES = 4096;

    final Path folder;
    public final Path work;
    final Path stdin;
    final Path stdout;
    final Path stderr;

    public RunDirectory(Session session) throws IOException {
        folder = session.newFolder();
        work = Files.createDirectory(folder.resolve("work"));
        stdin = folder.resolve(InProcessRun.STDIN);
        stdout = folder.resolve(InProcessRun.STDOUT);
        stderr = folder.resolve(InProcessRun.STDERR);
    }

    /** Clears away the last job and lays out this one. */
    public void prepare(Job job) throws IOException {
        for (File left : requireNonNullElse(work.toFile().listFiles(), new File[0])) {
            ProcessCleaner.delete(left);
        }
        for (Map.Entry<String, Path> file : job.files().entrySet()) {
            Path target = work.resolve(file.getKey());
            Files.createDirectories(SafeFiles.parent(target));
            Files.copy(file.getValue(), target);
        }
        folder.resolve(Traces.THREAD_TRACE).toFile().delete();
        empty(stdout);
        empty(stderr);
        Path input = job.stdin();
        if (input == null) {
            empty(stdin);
            return;
        }
        stdin.toFile().delete();
        try {
            Files.createLink(stdin, input);
        } catch (IOException | UnsupportedOperationException e) {
            Files.copy(input, stdin);
        }
    }

    /** Replaces rather than truncates, which some file systems answer with a flush to disk. */
    private static void empty(Path path) throws IOException {
        File file = path.toFile();
        if (file.length() > 0) {
            Files.delete(path);
        }
        file.createNewFile();
    }

    /** A run that was killed, or that did not report its end. */
    public Execution ended(Execution.Ending ending, int exitCode, double timeMs, long memoryKb) throws IOException {
        requireCompleteOutput();
        return new Execution(
                ending,
                exitCode,
                timeMs,
                memoryKb,
                "",
                Traces.readThreadTrace(folder.toFile()),
                null,
                new long[0],
                stdout,
                stderr);
    }

    public Execution reported(Report report, int exitCode, double timeMs) throws IOException {
        requireCompleteOutput();
        return Execution.of(report, exitCode, timeMs, folder);
    }

    /**
     * {@code System.out} hides write errors, so a full disk would look like a wrong answer. When a disk or a quota is
     * full, the output ends at a block boundary. Then this tests whether more could have been written.
     */
    private void requireCompleteOutput() {
        long length = stdout.toFile().length();
        if (length % BLOCK_BYTES == 0 || folder.toFile().getUsableSpace() < TEST_BYTES) {
            File test = folder.resolve("free-space").toFile();
            try (RandomAccessFile file = new RandomAccessFile(test, "rw")) {
                file.seek(length);
                file.write(new byte[TEST_BYTES]);
            } catch (IOException e) {
                throw new UserInputException("cannot write the program's output in " + System.getProperty("java.io.tmpdir") + " ("
                        + e.getMessage() + "); free some disk space there");
            } finally {
                test.delete();
            }
        }
    }

    public void delete() {
        ProcessCleaner.delete(folder.toFile());
    }
}
