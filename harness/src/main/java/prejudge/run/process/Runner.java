package prejudge.run.process;

import java.io.Closeable;
import java.io.IOException;
import java.util.Set;

/** Runs one program, a job at a time. */
public interface Runner extends Closeable {
    /** One of the three streams of a process. */
    enum Pipe {
        STDIN,
        STDOUT,
        STDERR
    }

    Execution run(Job job) throws IOException;

    /** Starts a job with pipes in place of some files, for an {@link InteractiveRun} or a {@link LiveRunner}. Only a new process can do this. */
    default ProcessRunner.Running startWithPipes(Job job, Set<Pipe> pipes) throws IOException {
        throw new UnsupportedOperationException("this runner starts no process");
    }

    @Override
    default void close() {}
}
