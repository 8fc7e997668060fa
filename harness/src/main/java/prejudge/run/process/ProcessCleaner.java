package prejudge.run.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import prejudge.io.Platform;
import prejudge.io.SafeFiles;

/**
 * Removes a session's processes and files. It also runs as a process of its own, which does that if the judge is
 * killed.
 */
final class ProcessCleaner {
    /**
     * Set for every child process and inherited by their children, so that even an orphan process can be recognised.
     */
    static final String MARK_VARIABLE = "PREJUDGE_RUN";

    private static final String PID_FILE_PREFIX = "pid-";
    private static final String SETSID = "/usr/bin/setsid";

    private ProcessCleaner() {}

    /** Starts the cleaner process. If there is a shell, the shell waits, and a JVM is started only if there is work. */
    static Process start(Path folder) throws IOException {
        List<String> command = Platform.WINDOWS ? new ArrayList<>() : waitingShell();
        command.addAll(javaCommand(folder));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        OwnJvm.removeUserSettings(builder.environment()).remove(MARK_VARIABLE);
        return builder.start();
    }

    /** Runs the command that follows it only if its input ends without a line. */
    private static List<String> waitingShell() {
        List<String> command = new ArrayList<>();
        if (new File(SETSID).canExecute()) {
            command.add(SETSID);
        }
        command.addAll(List.of("/bin/sh", "-c", "trap '' INT TERM HUP; read -r line || exec \"$@\"", "janitor"));
        return command;
    }

    static List<String> javaCommand(Path folder) {
        return List.of(
                OwnJvm.executable(),
                "-XX:-UsePerfData",
                "-XX:+UseSerialGC",
                "-Xms8m",
                "-cp",
                OwnJvm.classPath(),
                ProcessCleaner.class.getName(),
                folder.toString());
    }

    static void stop(Process cleaner) {
        try (OutputStream pipe = cleaner.getOutputStream()) {
            pipe.write('\n');
            pipe.flush();
            cleaner.waitFor();
        } catch (IOException | InterruptedException e) {
            cleaner.destroyForcibly();
        }
    }

    public static void main(String[] args) throws IOException {
        // On Windows, Ctrl-C reaches this JVM too. It must not end before its work is done.
        CompletableFuture<Void> done = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(done::join));
        try {
            cleanUpIfJudgeEnds(Path.of(args[0]));
        } finally {
            done.complete(null);
        }
    }

    private static void cleanUpIfJudgeEnds(Path folder) throws IOException {
        if (System.in.read() < 0) {
            for (Path entry : SafeFiles.list(folder)) {
                String name = SafeFiles.name(entry);
                if (name.startsWith(PID_FILE_PREFIX)) {
                    // A process that started after the entry was written is another one with the same id.
                    Instant latest =
                            Files.getLastModifiedTime(entry).toInstant().plusSeconds(1);
                    ProcessHandle.of(Long.parseLong(name.substring(PID_FILE_PREFIX.length())))
                            .filter(process ->
                                    process.info().startInstant().orElse(latest).isBefore(latest))
                            .ifPresent(ProcessCleaner::killTree);
                }
            }
            removeAll(folder);
        }
    }

    static Path pidFile(Path folder, long pid) {
        return folder.resolve(PID_FILE_PREFIX + pid);
    }

    static String markOf(Path folder) {
        return SafeFiles.name(folder) + "/";
    }

    static void removeAll(Path folder) {
        killMarked(markOf(folder), 0);
        deleteWhenFree(folder.toFile());
    }

    /**
     * Tries for a second. A process that has not ended yet may still create a file. On Windows, a file cannot be deleted
     * while such a process, or a virus scanner, has it open.
     */
    static boolean deleteWhenFree(File file) {
        for (int attempt = 0; attempt < 50; attempt++) {
            if (delete(file)) {
                return true;
            }
            LockSupport.parkNanos(20_000_000);
        }
        return false;
    }

    /** Deletes a file or a whole folder, without following links. */
    static boolean delete(File file) {
        if (file.delete() || !file.exists()) {
            return true;
        }
        if (!Files.isSymbolicLink(file.toPath())) {
            // Windows refuses some of these for a folder, which can still be emptied.
            file.setWritable(true);
            file.setReadable(true);
            if (file.isDirectory()) {
                file.setExecutable(true);
            }
            for (File entry : requireNonNullElse(file.listFiles(), new File[0])) {
                delete(entry);
            }
        }
        return file.delete();
    }

    static void killTree(ProcessHandle process) {
        List<ProcessHandle> below = process.descendants().toList();
        process.destroyForcibly();
        below.forEach(ProcessHandle::destroyForcibly);
    }

    /** Kills the processes with an id above {@code pid} whose mark starts with this one. Needs {@code /proc}. */
    static void killMarked(String mark, long pid) {
        if (Platform.WINDOWS) {
            return;
        }
        for (String name : requireNonNullElse(new File("/proc").list(), new String[0])) {
            if (Character.isDigit(name.charAt(0)) && Long.parseLong(name) > pid && isMarked(name, mark)) {
                ProcessHandle.of(Long.parseLong(name)).ifPresent(ProcessCleaner::killTree);
            }
        }
    }

    private static boolean isMarked(String pid, String mark) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/environ")) {
            return new String(in.readNBytes(1 << 20), ISO_8859_1).contains(MARK_VARIABLE + "=" + mark);
        } catch (IOException e) {
            return false;
        }
    }
}
