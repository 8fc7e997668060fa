package prejudge.app;

import java.io.IOException;
import prejudge.fuzz.Hunt;
import prejudge.lang.CompileError;
import prejudge.process.Session;

/** {@code judge hunt}. */
public final class HuntSlowInput {
    private HuntSlowInput() {}

    public static Hunt.Result run(SearchOptions options, Progress progress) throws IOException, CompileError {
        try (Session session = new Session()) {
            return Hunt.run(session, options.open(session, SearchOptions.DEFAULT_SECONDS, progress), Long.MAX_VALUE);
        }
    }

    public static int exitCode(Hunt.Result result) {
        return result.worst().result().verdict().isFailure() && !result.isUnconfirmed()
                ? 1
                : result.saved().file() == null ? 2 : 0;
    }
}
