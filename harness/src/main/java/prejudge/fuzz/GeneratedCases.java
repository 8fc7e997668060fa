package prejudge.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.check.InputValidators;
import prejudge.io.UserInputException;
import prejudge.lang.SourceCode;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Session;

/** Turns samples into cases on disk, so that they can be judged. */
final class GeneratedCases implements Closeable {
    private final Problem problem;
    private final InputValidators validators;
    private final @Nullable Reference reference;
    private final Path input;
    private final Path answer;

    GeneratedCases(Session session, Problem problem, @Nullable SourceCode solution) throws IOException {
        if (problem.style().isInteractive()) {
            throw new UserInputException(
                    problem.origin(), "is interactive, and generated cases are not supported for such problems");
        }
        this.problem = problem;
        validators = new InputValidators(session, problem);
        reference = Reference.find(session, problem, solution);
        Path folder = session.newFolder();
        input = folder.resolve("input");
        answer = folder.resolve("answer");
    }

    Optional<Path> reference() {
        return Optional.ofNullable(reference).map(Reference::path);
    }

    /** The sample with the generator's own answer, or else the reference's, where there is either. */
    GeneratedInput answered(GeneratedInput sample, double seconds) throws IOException {
        return sample.answer() != null || reference == null
                ? sample
                : sample.withAnswer(reference.answer(sample, seconds));
    }

    /** Like {@link #answered}, but if the reference fails or is too slow, that is only noted. */
    GeneratedInput answeredIfPossible(GeneratedInput sample, double seconds, String which, Search.Listener progress)
            throws IOException {
        try {
            return answered(sample, seconds);
        } catch (UserInputException e) {
            progress.noted("the answer to " + which + " is not known, because " + e.getMessage());
            return sample;
        }
    }

    /** The sample as a case, with its answer if it has one. The files last until the next call. */
    TestCase lay(GeneratedInput sample) throws IOException {
        TestCase test = lay(sample, input, problem);
        if (sample.answer() == null) {
            return test;
        }
        write(answer, sample.answer());
        return new TestCase(test.name(), input, answer, test.options());
    }

    static TestCase lay(GeneratedInput sample, Path file, Problem problem) throws IOException {
        String text = sample.input();
        write(file, text.isEmpty() || text.endsWith("\n") ? text : text + "\n");
        return new TestCase("generated", file, null, problem.options());
    }

    /** What the problem's validators hold against a sample. */
    Optional<String> objection(GeneratedInput sample) throws IOException {
        return validators.isEmpty()
                ? Optional.empty()
                : validators.objection(lay(sample).input(), problem.options());
    }

    private static void write(Path file, String text) throws IOException {
        file.toFile().delete();
        try (OutputStream out = new FileOutputStream(file.toFile())) {
            out.write(text.getBytes(UTF_8));
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(validators, reference);
    }
}
