package prejudge.app;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import prejudge.io.UserInputException;
import prejudge.scaffold.CompanionServer;
import prejudge.scaffold.ProblemWriter;
import prejudge.scaffold.SavedPages;

/** {@code judge listen}. It runs until the process is stopped. */
public final class ReceiveProblems {
    private static final int POLL_MILLIS = 300;

    private ReceiveProblems() {}

    /** Receives what happens, from the server's threads. */
    public interface Listener {
        void listening(InetSocketAddress address);

        void written(ProblemWriter.Written problem);

        void noted(String note);
    }

    public static void run(Path folder, @Nullable Path into, @Nullable Integer port, Listener listener)
            throws IOException, InterruptedException {
        ProblemWriter writer = ProblemWriter.at(into, folder);
        SavedPages pages = new SavedPages(into == null ? folder : folder.resolve(into));
        try (CompanionServer server = new CompanionServer(port, writer, listener::written, listener::noted)) {
            listener.listening(server.address());
            while (true) {
                Thread.sleep(POLL_MILLIS);
                for (Path page : pages.poll()) {
                    // The server holds this lock while it writes a problem.
                    synchronized (server) {
                        take(page, writer, listener);
                    }
                }
            }
        }
    }

    private static void take(Path page, ProblemWriter writer, Listener listener) {
        try {
            CreateProblem.fromFile(writer, page, null).forEach(listener::written);
        } catch (UserInputException e) {
            listener.noted(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            listener.noted(String.valueOf(UserInputException.of(e).getMessage()));
        }
    }
}
