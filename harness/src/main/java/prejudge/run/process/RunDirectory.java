package prejudge.run.process;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.io.Platform;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.run.child.RunFiles;

/** A runner's folder: the three streams as files, and the working folder. */
public final class RunDirectory {
    public static final String WORK = "work";
    private static final Set<String> KEPT = Set.of(WORK, RunFiles.STDIN, RunFiles.STDOUT, RunFiles.STDERR);
    private static final int BLOCK_BYTES = 512;
    private static final int TEST_BYTES = 4096;

    public final Path folder;
    public final Path work;
    final Path stdin;
    final Path stdout;
    final Path stderr;

    private long givenBytes;

    public RunDirectory(Session session) throws IOException {
        folder = session.newFolder();
        work = Files.createDirectory(folder.resolve(WORK));
        stdin = folder.resolve(RunFiles.STDIN);
        stdout = folder.resolve(RunFiles.STDOUT);
        stderr = folder.resolve(RunFiles.STDERR);
    }

    /** Removes the last job's files and creates this job's. */
    public void prepare(Job job) throws IOException {
        for (File left : requireNonNullElse(work.toFile().listFiles(), new File[0])) {
            remove(left);
        }
        givenBytes = 0;
        for (Map.Entry<String, Path> file : job.files().entrySet()) {
            Path target = work.resolve(file.getKey());
            Files.createDirectories(SafeFiles.parent(target));
            Files.copy(file.getValue(), target);
            givenBytes += Files.size(target);
        }
        List<String> present = List.of(requireNonNullElse(folder.toFile().list(), new String[0]));
        for (String name : present) {
            if (!KEPT.contains(name)) {
                remove(folder.resolve(name).toFile());
            }
        }
        empty(stdout, present);
        empty(stderr, present);
        Path input = job.stdin();
        if (input == null) {
            empty(stdin, present);
        } else if (!present.contains(RunFiles.STDIN) || !Files.isSameFile(stdin, input)) {
            linkStdin(input);
        }
    }

    /** A file that is not deleted could be mistaken for a result of the next job. */
    private static void remove(File file) {
        if (!ProcessCleaner.deleteWhenFree(file)) {
            throw new UserInputException(
                    file.toPath(),
                    "cannot be deleted; if the last run started a process that still has it open, end that process");
        }
    }

    private void linkStdin(Path input) throws IOException {
        remove(stdin.toFile());
        if (Platform.WINDOWS) {
            // There, no name of a file can be deleted while a process has the file open under another name.
            Files.copy(input, stdin);
            return;
        }
        try {
            Files.createLink(stdin, input);
        } catch (IOException | UnsupportedOperationException e) {
            Files.copy(input, stdin);
        }
    }

    /** Replaces the file, because some file systems write a truncated file to disk at once, which is slow. */
    private static void empty(Path path, List<String> present) throws IOException {
        File file = path.toFile();
        if (!present.contains(file.getName()) || file.length() > 0) {
            remove(file);
            Files.createFile(path);
        }
    }

    /** The size of stdout, stderr and the files that the job has written so far. */
    long writtenBytes() {
        return stdout.toFile().length() + stderr.toFile().length() + Math.max(0, sizeOf(work.toFile()) - givenBytes);
    }

    /** The program may delete files meanwhile, which the library's methods report as errors. */
    private static long sizeOf(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        return children == null
                ? file.length()
                : Stream.of(children).mapToLong(RunDirectory::sizeOf).sum();
    }

    /** A run as it was measured from outside. */
    public Execution ended(Execution.Ending ending, int exitCode, double timeMs, long memoryKb) {
        return new Execution(ending, exitCode, timeMs, 0, memoryKb, "", "", null, new long[0], stdout, stderr);
    }

    /**
     * {@code System.out} hides write errors, so a full disk would look like a wrong answer. When a disk or a quota is
     * full, the output ends at a block boundary. Then this tests whether more could have been written.
     */
    public void requireCompleteOutput() {
        long length = stdout.toFile().length();
        if (length % BLOCK_BYTES == 0 || folder.toFile().getUsableSpace() < TEST_BYTES) {
            File test = folder.resolve("free-space").toFile();
            try (RandomAccessFile file = new RandomAccessFile(test, "rw")) {
                file.seek(length);
                file.write(new byte[TEST_BYTES]);
            } catch (IOException e) {
                throw new UserInputException("cannot write the program's output in " + Session.TEMPORARY + " ("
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
