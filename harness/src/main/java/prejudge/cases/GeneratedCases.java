package prejudge.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.check.InputValidators;
import prejudge.io.UserInputException;
import prejudge.lang.SourceCode;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Session;

/** Turns generated inputs into cases on disk, so that they can be judged. */
public final class GeneratedCases implements Closeable {
    private final Problem problem;
    private final InputValidators validators;
    private final @Nullable Reference reference;
    private final Path input;
    private final Path answer;

    public GeneratedCases(Session session, Problem problem, @Nullable SourceCode solution) throws IOException {
        this.problem = problem;
        validators = new InputValidators(session, problem);
        reference = Reference.find(session, problem, solution);
        Path folder = session.newFolder();
        input = folder.resolve("input");
        answer = folder.resolve("answer");
    }

    public Optional<Path> reference() {
        return Optional.ofNullable(reference).map(Reference::path);
    }

    /** Says why a reference that the user gave is not used. */
    public Optional<String> whyNoReference(SourceCode solution) throws IOException {
        return reference != null
                ? Optional.empty()
                : Reference.copyOfSolution(problem, solution)
                        .map(path -> UserInputException.show(path)
                                + " is not used as the reference, because it has the same text as the solution");
    }

    /** The input with the generator's own answer, or else with the reference's, if there is one. */
    public GeneratedInput answered(GeneratedInput generated, double seconds) throws IOException {
        return generated.answer() != null || reference == null
                ? generated
                : generated.withAnswer(reference.answer(generated, seconds));
    }

    /** Like {@link #answered}, but if the reference fails or is too slow, that is only noted. */
    public GeneratedInput answeredIfPossible(
            GeneratedInput generated, double seconds, String which, Consumer<String> notes) throws IOException {
        try {
            return answered(generated, seconds);
        } catch (UserInputException e) {
            notes.accept("the answer to " + which + " is not known, because " + e.getMessage());
            return generated;
        }
    }

    /** The input as a case, with its answer if it has one. The files last until the next call. */
    public TestCase writeFiles(GeneratedInput generated) throws IOException {
        TestCase test = writeFiles(generated, input, problem);
        if (generated.answer() == null) {
            return test;
        }
        write(answer, generated.answer());
        return test.withAnswer(answer);
    }

    /** Whether there is a checker or an interactor, but no reference. */
    public boolean usesCheckerOnly() {
        return reference == null && !problem.isByComparison();
    }

    /** Like {@link #writeFiles}, but without a reference, a checker or an interactor gets an empty answer file. */
    public TestCase writeFilesToJudge(GeneratedInput generated) throws IOException {
        return writeFiles(generated.answer() == null && usesCheckerOnly() ? generated.withAnswer("") : generated);
    }

    public static TestCase writeFiles(GeneratedInput generated, Path file, Problem problem) throws IOException {
        String text = generated.input();
        write(file, text.isEmpty() || text.endsWith("\n") ? text : text + "\n");
        return new TestCase("generated", file, null, problem.options());
    }

    /** The error message of the problem's validators, if they reject the input. */
    public Optional<String> validationError(GeneratedInput generated) throws IOException {
        return validators.isEmpty()
                ? Optional.empty()
                : validators.validationError(writeFiles(generated).input(), problem.options());
    }

    /** Overwriting is much quicker than making a new file. */
    private static void write(Path file, String text) throws IOException {
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            byte[] bytes = text.getBytes(UTF_8);
            out.write(bytes);
            out.setLength(bytes.length);
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(validators, reference);
    }
}
