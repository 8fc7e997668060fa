package prejudge.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.check.InputCheck;
import prejudge.problem.Problem;
import prejudge.problem.Refusal;
import prejudge.problem.SafeFiles;
import prejudge.problem.TestCase;
import prejudge.program.Session;
import prejudge.program.Source;

/** Turns samples into cases on disk: for the moment, to be judged, or for good. */
final class Workbench implements Closeable {
    private final Problem problem;
    private final InputCheck validators;
    private final @Nullable Reference reference;
    private final Path input;
    private final Path answer;

    Workbench(Session session, Problem problem, @Nullable Source solution) throws IOException {
        if (problem.checking().interactor() != null) {
            throw new Refusal(
                    problem.origin(), "is interactive, and generated cases are not supported for such problems");
        }
        this.problem = problem;
        validators = new InputCheck(session, problem);
        reference = Reference.find(session, problem, solution);
        Path folder = session.newFolder();
        input = folder.resolve("input");
        answer = folder.resolve("answer");
    }

    Optional<Path> reference() {
        return Optional.ofNullable(reference).map(Reference::path);
    }

    /** The sample with the generator's own answer, or else the reference's, where there is either. */
    Sample answered(Sample sample, double seconds) throws IOException {
        return sample.answer() != null || reference == null
                ? sample
                : sample.withAnswer(reference.answer(sample, seconds));
    }

    /** The sample as a case with no answer. It lasts until the next is laid. */
    TestCase lay(Sample sample) throws IOException {
        return lay(sample, input, problem);
    }

    static TestCase lay(Sample sample, Path file, Problem problem) throws IOException {
        String text = sample.input();
        write(file, text.isEmpty() || text.endsWith("\n") ? text : text + "\n");
        return new TestCase("generated", file, null, problem.options());
    }

    TestCase layWithAnswer(Sample sample, double seconds) throws IOException {
        String text = answered(sample, seconds).answer();
        TestCase test = lay(sample);
        return text == null ? test : withAnswer(text);
    }

    /** The case last laid, with this answer. */
    TestCase withAnswer(String text) throws IOException {
        write(answer, text);
        return new TestCase("generated", input, answer, problem.options());
    }

    /** What the problem's validators hold against a sample. */
    Optional<String> objection(Sample sample) throws IOException {
        return validators.isEmpty()
                ? Optional.empty()
                : validators.objection(lay(sample).input(), problem.options());
    }

    /** Saves a case as {@code prefix-N}, under a name that is free, unless the folder holds that case already. */
    Path save(TestCase test, @Nullable Path chosen, String prefix) throws IOException {
        Path folder = chosen != null ? chosen : usualFolder();
        Set<String> taken = new HashSet<>();
        for (Path file : SafeFiles.list(folder)) {
            taken.add(SafeFiles.stem(file));
            boolean complete =
                    test.answer() == null || Files.exists(file.resolveSibling(SafeFiles.stem(file) + ".ans"));
            if (SafeFiles.hasExtension(file, "in") && complete && Files.mismatch(file, test.input()) < 0) {
                return file;
            }
        }
        int number = 1;
        while (taken.contains(prefix + "-" + number)) {
            number++;
        }
        Path file = folder.resolve(prefix + "-" + number + ".in");
        SafeFiles.copy(test.input(), file);
        if (test.answer() != null) {
            SafeFiles.copy(test.answer(), folder.resolve(prefix + "-" + number + ".ans"));
        }
        return file;
    }

    private Path usualFolder() {
        if (!Files.isDirectory(problem.origin())
                || !problem.folder()
                        .startsWith(problem.origin().toAbsolutePath().normalize())) {
            return SafeFiles.parent(problem.origin()).resolve(SafeFiles.stem(problem.origin()) + "-found");
        }
        boolean hasLayout = Files.isDirectory(problem.folder().resolve("data"));
        return hasLayout ? problem.folder().resolve("data/secret") : problem.folder();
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
