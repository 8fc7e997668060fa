package prejudge.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.TeeInputStream;
import org.jspecify.annotations.Nullable;
import prejudge.literal.LiteralException;
import prejudge.literal.Signature;
import prejudge.problem.Arena;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.Style;
import prejudge.problem.TestCase;
import prejudge.problem.load.MethodCases;
import prejudge.run.process.Session;

/** The input of {@code exec}. Stdin goes to the program as it arrives, unless all of it is needed first. */
final class ExecInput implements Closeable {
    private final TestCase test;
    private @Nullable InputStream stream;
    private @Nullable OutputStream copy;

    /** {@code stored} is null for stdin. */
    ExecInput(
            Session session,
            Problem problem,
            @Nullable TestCase stored,
            ExecSolution.Streams streams,
            ExecSolution.Options options)
            throws IOException {
        boolean neededLater = options.addCase() || options.sanitize();
        Path file = session.newFolder().resolve("stdin");
        test = stored != null && Files.isRegularFile(stored.input())
                ? stored
                : problem.newCase("stdin", file, Origin.GIVEN);
        boolean countsWaiting = problem.setup().arena().clock() == Arena.Clock.CALL;
        boolean needsFile = problem.style().returnsValue() || problem.setup().inputFile() != null;
        if (stored != null) {
            copyIfNotRegular(stored.input(), file);
        } else if (streams.keyboard() && problem.style() instanceof Style.Method method) {
            streams.notes().accept("type the arguments of " + method.signature() + ", one on each line");
            Files.writeString(file, typedArguments(streams.in(), method.signature()));
        } else if (needsFile || (!streams.keyboard() && (neededLater || countsWaiting))) {
            noteKeyboard(streams);
            Files.copy(streams.in(), file);
        } else {
            noteKeyboard(streams);
            copy = Files.newOutputStream(file);
            stream = neededLater ? new TeeInputStream(streams.in(), copy) : streams.in();
        }
        if (test.input().equals(file) && problem.style() instanceof Style.Method method) {
            // It is parsed here first, so that an error does not name the temporary file.
            MethodCases.arguments(file, "your input", method.signature());
        }
    }

    /** A shell's {@code <(command)} is a pipe, which can be read only once. */
    private static void copyIfNotRegular(Path input, Path file) throws IOException {
        if (!Files.isRegularFile(input)) {
            try (InputStream in = new FileInputStream(input.toFile())) {
                Files.copy(in, file);
            }
        }
    }

    private static void noteKeyboard(ExecSolution.Streams streams) {
        if (streams.keyboard()) {
            streams.notes()
                    .accept("type the input; " + (File.separatorChar == '/' ? "Ctrl-D" : "Ctrl-Z and Enter")
                            + " ends it");
        }
    }

    /** It stops at the last argument, so that no key is needed to end the input. */
    private static String typedArguments(InputStream in, Signature method) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(in, UTF_8));
        List<String> lines = new ArrayList<>();
        while (lines.size() < method.parameters().size() && !isComplete(String.join("\n", lines), method)) {
            String line = reader.readLine();
            if (line == null) {
                break;
            }
            if (!line.isBlank()) {
                lines.add(line);
            }
        }
        return String.join("\n", lines) + "\n";
    }

    private static boolean isComplete(String text, Signature method) {
        try {
            method.parseArguments(text);
            return true;
        } catch (LiteralException e) {
            return false;
        }
    }

    /** After the run, its file holds what was typed, if that is needed later. */
    TestCase test() {
        return test;
    }

    /** Null if the program reads the file of {@link #test}. */
    @Nullable
    InputStream stream() {
        return stream;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(copy);
    }
}
