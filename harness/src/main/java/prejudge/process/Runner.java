package prejudge.process;

import java.io.Closeable;
import java.io.IOException;

/** Runs one program, a job at a time. */
public interface Runner extends Closeable {
    Execution run(Job job) throws IOException;

    @Override
    default void close() {}
}
