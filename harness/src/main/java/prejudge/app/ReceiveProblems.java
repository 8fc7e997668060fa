package prejudge.app;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import prejudge.importer.CompanionServer;
import prejudge.importer.ProblemWriter;

/** {@code judge listen}. It runs until the process is stopped. */
public final class ReceiveProblems {
    private ReceiveProblems() {}

    /** Receives what happens, from the server's threads. */
    public interface Listener {
        void listening(InetSocketAddress address);

        void written(ProblemWriter.Written problem);

        void noted(String note);
    }

    public static void run(Path folder, @Nullable Path into, @Nullable Integer port, Listener listener)
            throws IOException, InterruptedException {
        try (CompanionServer server =
                new CompanionServer(port, ProblemWriter.at(into, folder), listener::written, listener::noted)) {
            listener.listening(server.address());
            new CountDownLatch(1).await();
        }
    }
}
