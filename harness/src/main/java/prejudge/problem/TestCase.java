package prejudge.problem;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.literal.LiteralException;
import prejudge.literal.Signature;

/** One input and, where known, its answer. */
public record TestCase(String name, Path input, @Nullable Path answer, CaseOptions options) {
    private static final int MAX_LITERAL_BYTES = 16 << 20;

    public List<Object> arguments(Signature method) throws IOException {
        return parse(input, method::parseArguments);
    }

    public Object result(Signature method) throws IOException {
        return parse(requireNonNull(answer), method::parseResult);
    }

    private static <T> T parse(Path file, Function<String, T> parser) throws IOException {
        String text = TextFiles.read(file, MAX_LITERAL_BYTES);
        try {
            return parser.apply(text);
        } catch (LiteralException e) {
            throw new UserInputException(UserInputException.show(file) + ":" + e.placeIn(text) + ": " + e.getMessage());
        }
    }
}
