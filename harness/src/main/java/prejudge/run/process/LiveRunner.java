package prejudge.run.process;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import prejudge.io.TextFiles;

/**
 * Connects a program to the user's own streams. Its output is passed on at once, and is also kept in the usual files.
 *
 * @param in if it is null, the job's own input file is used
 */
public record LiveRunner(Runner fresh, @Nullable InputStream in, OutputStream out, OutputStream err) implements Runner {

    /** While the input is open, the program may be waiting for it. So the wall-clock limit starts at its end. */
    @Override
    public Execution run(Job job) throws IOException {
        InputStream input = in;
        Set<Pipe> pipes = input == null ? Set.of(Pipe.STDOUT, Pipe.STDERR) : Set.of(Pipe.values());
        ProcessRunner.Running running = fresh.startWithPipes(job, pipes);
        Process process = running.process;
        if (input != null) {
            running.monitor.startWallClockWhen(start(() -> feed(input, process))::isDone);
        }
        List<FutureTask<Boolean>> outputs = List.of(
                start(() -> passOn(running.output(), out, running.directory().stdout)),
                start(() -> passOn(process.getErrorStream(), err, running.directory().stderr)));
        return running.await(() -> {
            try {
                for (FutureTask<Boolean> output : outputs) {
                    output.get();
                }
            } catch (InterruptedException | ExecutionException e) {
                throw new IOException(e.getCause() == null ? e : e.getCause());
            }
        });
    }

    private static FutureTask<Boolean> start(Callable<Boolean> work) {
        FutureTask<Boolean> task = new FutureTask<>(work);
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    private static boolean feed(InputStream input, Process process) {
        byte[] buffer = new byte[1 << 16];
        try (OutputStream pipe = process.getOutputStream()) {
            InputStream text = TextFiles.openLive(input);
            byte last = '\n';
            for (int count = text.read(buffer); count > 0; count = text.read(buffer)) {
                pipe.write(buffer, 0, count);
                pipe.flush();
                last = buffer[count - 1];
            }
            if (last != '\n') {
                pipe.write('\n');
            }
        } catch (IOException e) {
            // The program has ended, or has closed its input.
        }
        return true;
    }

    private static boolean passOn(InputStream pipe, OutputStream user, Path file) throws IOException {
        byte[] buffer = new byte[1 << 16];
        try (pipe;
                OutputStream copy = new FileOutputStream(file.toFile(), true)) {
            for (int count = pipe.read(buffer); count >= 0; count = pipe.read(buffer)) {
                copy.write(buffer, 0, count);
                user.write(buffer, 0, count);
                user.flush();
            }
        }
        return true;
    }

    @Override
    public void close() {
        fresh.close();
    }
}
