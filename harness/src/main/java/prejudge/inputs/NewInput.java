package prejudge.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import prejudge.io.TextFiles;
import prejudge.problem.TestCase;

/**
 * An input that is not a case yet.
 *
 * @param isAnsweredByReference false if there is no answer, or if the generator knows it by construction
 * @param draws empty unless a generator made it from the judge's random numbers
 * @param generator the user's program that made it, if any
 */
public record NewInput(
        String input,
        @Nullable String answer,
        boolean isAnsweredByReference,
        long[] draws,
        long[] bounds,
        @Nullable ProgramGenerator generator) {
    private static final int MAX_BYTES = 128 << 20;

    public static NewInput of(String text) {
        return new NewInput(text, null, false, new long[0], new long[0], null);
    }

    public static NewInput read(TestCase test) throws IOException {
        return of(TextFiles.read(test.input(), MAX_BYTES));
    }

    /** Adds the answer of the reference, if it gave one and the input has none. */
    public NewInput with(Answer result) {
        return answer == null && result instanceof Answer.Answered answered
                ? new NewInput(input, answered.text(), true, draws, bounds, generator)
                : this;
    }

    /** A 64-bit hash of the input, so that many inputs can be remembered in little memory. */
    public long fingerprint() {
        CRC32 checksum = new CRC32();
        checksum.update(input.getBytes(UTF_8));
        return checksum.getValue() << 32 | Integer.toUnsignedLong(input.hashCode());
    }

    /** An input is simpler if it has fewer draws, then if its text is shorter, then if its draws are lower. */
    public boolean isSimplerThan(NewInput other) {
        int order = draws.length != other.draws.length
                ? draws.length - other.draws.length
                : input.length() - other.input.length();
        return order != 0 ? order < 0 : Arrays.compare(draws, other.draws) < 0;
    }

    /** How many draws from {@code from} on have the same bound, as the items of one list do. */
    public int runLength(int from) {
        int end = from;
        while (end < bounds.length && bounds[end] == bounds[from]) {
            end++;
        }
        return end - from;
    }
}
