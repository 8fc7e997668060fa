package prejudge.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs work on other threads. An exception in the work is thrown again, unwrapped, by {@link #await}. */
public final class BackgroundTasks implements AutoCloseable {
    private final ExecutorService threads;

    public BackgroundTasks(int count) {
        threads = Executors.newFixedThreadPool(count);
    }

    public <T> Future<T> start(Callable<T> work) {
        return threads.submit(work);
    }

    /** With one thread, returns when all the work that was started has ended, normally or not. */
    public void awaitIdle() throws IOException {
        await(start(() -> true));
    }

    public static <T> T await(Future<T> task) throws IOException {
        try {
            return task.get();
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
