package prejudge.process;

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
import java.util.concurrent.locks.LockSupport;
import prejudge.io.SafeFiles;

/** Removes a session's processes and files. As a program, it does so when the judge dies without a word. */
final class ProcessCleaner {
    /** Set for every child and inherited by theirs, so that even an orphan can be recognised. */
    static final String MARK_VARIABLE = "PREJUDGE_RUN";

    private static final String LEDGER = "pid-";
    private static final String SETSID = "/usr/bin/setsid";

    private ProcessCleaner() {}

    /** Starts the janitor. Where there is a shell, that does the waiting, and a JVM starts only if there is work. */
    static Process start(Path scratch) throws IOException {
        List<String> command = new ArrayList<>();
        if (new File(SETSID).canExecute()) {
            command.add(SETSID);
        }
        if (File.separatorChar == '/') {
            command.addAll(List.of("/bin/sh", "-c", "trap '' INT TERM HUP; read -r line || exec \"$@\"", "janitor"));
        }
        command.addAll(List.of(
                OwnJvm.executable(),
                "-XX:-UsePerfData",
                "-cp",
                OwnJvm.classPath(),
                ProcessCleaner.class.getName(),
                scratch.toString()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        OwnJvm.removeUserSettings(builder.environment()).remove(MARK_VARIABLE);
        return builder.start();
    }

    static void dismiss(Process janitor) {
        try (OutputStream pipe = janitor.getOutputStream()) {
            pipe.write('\n');
            pipe.flush();
            janitor.waitFor();
        } catch (IOException | InterruptedException e) {
            janitor.destroyForcibly();
        }
    }

    public static void main(String[] args) throws IOException {
        if (System.in.read() < 0) {
            Path scratch = Path.of(args[0]);
            for (Path entry : SafeFiles.list(scratch)) {
                String name = SafeFiles.name(entry);
                if (name.startsWith(LEDGER)) {
                    // A process that began after the entry was written has only inherited the number.
                    Instant latest =
                            Files.getLastModifiedTime(entry).toInstant().plusSeconds(1);
                    ProcessHandle.of(Long.parseLong(name.substring(LEDGER.length())))
                            .filter(process -> process.info()
                                    .startInstant()
                                    .filter(latest::isAfter)
                                    .isPresent())
                            .ifPresent(ProcessCleaner::killTree);
                }
            }
            sweep(scratch);
        }
    }

    static Path ledgerEntry(Path scratch, long pid) {
        return scratch.resolve(LEDGER + pid);
    }

    static String markOf(Path scratch) {
        return SafeFiles.name(scratch) + "/";
    }

    static void sweep(Path scratch) {
        killMarked(markOf(scratch), 0);
        for (int attempt = 0; attempt < 50 && !delete(scratch.toFile()); attempt++) {
            // A process that is still dying may hold a file, or add one.
            LockSupport.parkNanos(20_000_000);
        }
    }

    /** Deletes a file or a whole folder, without following links. */
    static boolean delete(File file) {
        if (file.delete() || !file.exists()) {
            return true;
        }
        if (!Files.isSymbolicLink(file.toPath()) && file.setWritable(true) && file.setReadable(true)) {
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

    /** Kills the processes numbered above {@code pid} whose mark starts with this one. Needs {@code /proc}. */
    static void killMarked(String mark, long pid) {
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
