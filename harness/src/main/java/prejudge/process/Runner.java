package prejudge.process;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Runs one program, a job at a time. */
public interface Runner extends Closeable {
    Execution run(Job job) throws IOException;

    /**
     * Starts a job whose stdin and stdout are pipes, for an {@link InteractiveRun}. Only a new process can do this.
     *
     * @param partner a process that this one may have to wait for
     */
    default ProcessRunner.Running startWithPipes(Job job, ProcessRunner.@Nullable Running partner) throws IOException {
        throw new UnsupportedOperationException("this runner starts no process");
    }

    @Override
    default void close() {}
}
