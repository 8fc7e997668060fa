package prejudge.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import prejudge.io.Glob;

/**
 * One input and, where known, its answer.
 *
 * @param hasOldAnswer whether the answer comes from a reference that has been changed or removed since
 */
public record TestCase(
        String name, Path input, @Nullable Path answer, CaseOptions options, Origin origin, boolean hasOldAnswer) {
    private static final int MAX_SMALL_BYTES = 1024;

    /** A case on disk. Its name says where it comes from. */
    public static TestCase stored(String name, Path input, @Nullable Path answer, CaseOptions options) {
        return new TestCase(name, input, answer, options, Origin.ofStoredCase(name), false);
    }

    /** Tells whether a glob matches a case, by whole name, by last part or by group. */
    public static Predicate<TestCase> matching(String glob) {
        Glob pattern = new Glob(glob);
        return test -> pattern.matches(test.name) || pattern.matches(FilenameUtils.getName(test.name));
    }

    /** {@code file} is null for no answer. */
    public TestCase withAnswer(@Nullable Path file) {
        return new TestCase(name, input, file, options, origin, false);
    }

    public TestCase withOldAnswer() {
        return new TestCase(name, input, answer, options, origin, true);
    }

    public TestCase withInput(Path file) {
        return new TestCase(name, file, answer, options, origin, hasOldAnswer);
    }

    public boolean hasSameInputAs(TestCase other) throws IOException {
        return Files.size(input) == Files.size(other.input) && Files.mismatch(input, other.input) < 0;
    }

    public boolean hasInputOfAny(List<TestCase> others) throws IOException {
        for (TestCase other : others) {
            if (hasSameInputAs(other)) {
                return true;
            }
        }
        return false;
    }

    /** False if the answer file is missing or empty. */
    public boolean hasAnswerText() {
        return answer != null && answer.toFile().length() > 0;
    }

    /** Whether the input is so short that it says nothing about the limits, and that a person can read it. */
    public boolean isSmall() {
        return input.toFile().length() < MAX_SMALL_BYTES;
    }
}
