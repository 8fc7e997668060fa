package prejudge.program;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import prejudge.child.Report;
import prejudge.child.Stage;
import prejudge.problem.SafeFiles;

/** A runner's folder: the three streams as files, and the working folder. */
final class Slot {
    final Path folder;
    final Path work;
    final Path stdin;
    final Path stdout;
    final Path stderr;

    Slot(Session session) throws IOException {
        folder = session.newFolder();
        work = Files.createDirectory(folder.resolve("work"));
        stdin = folder.resolve(Stage.STDIN);
        stdout = folder.resolve(Stage.STDOUT);
        stderr = folder.resolve(Stage.STDERR);
    }

    /** Clears away the last job and lays out this one. */
    void prepare(Job job) throws IOException {
        for (File left : requireNonNullElse(work.toFile().listFiles(), new File[0])) {
            Janitor.delete(left);
        }
        for (Map.Entry<String, Path> file : job.files().entrySet()) {
            Path target = work.resolve(file.getKey());
            Files.createDirectories(SafeFiles.parent(target));
            Files.copy(file.getValue(), target);
        }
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

    Execution ended(Execution.Ending ending, int exitCode, double timeMs) {
        return new Execution(ending, exitCode, timeMs, -1, "", null, new long[0], stdout, stderr);
    }

    Execution reported(Report report, int exitCode, double timeMs) {
        return new Execution(
                Execution.Ending.of(report.end()),
                exitCode,
                timeMs,
                report.peakKb(),
                report.trace(),
                report.value(),
                report.counts(),
                stdout,
                stderr);
    }

    void delete() {
        Janitor.delete(folder.toFile());
    }
}
