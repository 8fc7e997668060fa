package prejudge.scaffold;

import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import prejudge.io.UserInputException;

/**
 * The HTTP server that Competitive Companion posts to. Any web page can make a browser post to a local
 * port, so the headers are checked. The Origin header names such a page, and a browser sends its JSON only if the server
 * allows that. The Host header shows a DNS rebinding attack.
 */
public final class CompanionServer implements AutoCloseable {
    /** The extension posts to these ports by default. */
    private static final List<Integer> PORTS = List.of(27121, 10045, 10043, 4244);

    private static final int MAX_BODY_BYTES = 16 << 20;

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(4);
    private final ProblemWriter writer;
    private final Consumer<ProblemWriter.Written> written;
    private final Consumer<String> notes;

    /** If {@code port} is null, uses the first free default port. */
    public CompanionServer(
            @Nullable Integer port,
            ProblemWriter writer,
            Consumer<ProblemWriter.Written> written,
            Consumer<String> notes)
            throws IOException {
        this.writer = writer;
        this.written = written;
        this.notes = notes;
        // A client that sends nothing for this many seconds is disconnected.
        System.setProperty("sun.net.httpserver.maxReqTime", "10");
        server = bind(port == null ? PORTS : List.of(port));
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    private static HttpServer bind(List<Integer> ports) throws IOException {
        for (int port : ports) {
            try {
                return HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 64);
            } catch (BindException | IllegalArgumentException e) {
                // Another tool may be using this port, so try the next.
            }
        }
        throw new UserInputException("cannot listen on port " + ports
                + "; stop the program that uses it, or give --port and add that port to the extension's options");
    }

    public InetSocketAddress address() {
        return server.getAddress();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            int status = checkHeaders(exchange);
            if (status == HttpURLConnection.HTTP_OK) {
                byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
                status = body.length > MAX_BODY_BYTES ? HttpURLConnection.HTTP_ENTITY_TOO_LARGE : take(body);
            } else if (status != HttpURLConnection.HTTP_ENTITY_TOO_LARGE) {
                notes.accept("refused a request: it is not from the extension");
            }
            if (status == HttpURLConnection.HTTP_ENTITY_TOO_LARGE) {
                notes.accept("refused a request: it is over 16 MB");
            }
            exchange.sendResponseHeaders(status, -1);
        }
    }

    private static int checkHeaders(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        UnaryOperator<String> header =
                name -> requireNonNullElse(headers.getFirst(name), "").toLowerCase(Locale.ROOT);
        if (!header.apply("Origin").matches("|(chrome|moz|safari-web)-extension://.*")
                || !header.apply("Host").matches("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?")) {
            return HttpURLConnection.HTTP_FORBIDDEN;
        }
        if (!exchange.getRequestMethod().equals("POST")) {
            return HttpURLConnection.HTTP_BAD_METHOD;
        }
        if (!header.apply("Content-Type").startsWith("application/json")) {
            return HttpURLConnection.HTTP_UNSUPPORTED_TYPE;
        }
        String length = header.apply("Content-Length");
        return length.matches("\\d+") && Double.parseDouble(length) > MAX_BODY_BYTES
                ? HttpURLConnection.HTTP_ENTITY_TOO_LARGE
                : HttpURLConnection.HTTP_OK;
    }

    private synchronized int take(byte[] body) {
        try {
            Companion problem = Companion.parse(body, writer.arena());
            String title = problem.newProblem().title();
            writer.writeBeside(problem.newProblem())
                    .ifPresentOrElse(written, () -> notes.accept(title + " already exists, and was not changed"));
            problem.warnings().forEach(warning -> notes.accept(title + ": " + warning));
            return HttpURLConnection.HTTP_OK;
        } catch (UserInputException e) {
            notes.accept("refused a request: " + e.getMessage());
            return HttpURLConnection.HTTP_BAD_REQUEST;
        } catch (IOException e) {
            notes.accept(UserInputException.of(e).getMessage());
            return HttpURLConnection.HTTP_INTERNAL_ERROR;
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
