package prejudge.check;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.literal.Literals;
import prejudge.literal.Signature;
import prejudge.problem.Checking;
import prejudge.problem.Comparison;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.TextFiles;
import prejudge.program.Dialogue;
import prejudge.program.Execution;
import prejudge.program.FreshRunner;
import prejudge.program.Job;
import prejudge.program.Session;

/** A problem's way of telling a right output from a wrong one. */
public final class OutputCheck implements Closeable {
    private static final double TOPCODER_TOLERANCE = 1e-9;

    private final Problem problem;
    private final Path folder;
    private final @Nullable Arbiter checker;
    private final @Nullable Arbiter interactor;

    /** An interactive run and the interactor's finding on it. */
    public record Interaction(Dialogue dialogue, Finding finding) {}

    public OutputCheck(Session session, Problem problem) throws IOException {
        this.problem = problem;
        folder = session.newFolder();
        Checking checking = problem.checking();
        checker = checking.checker() == null ? null : new Arbiter(session, problem, checking.checker(), false);
        interactor = checking.interactor() == null ? null : new Arbiter(session, problem, checking.interactor(), true);
    }

    /** Checks a finished run of a case that has an answer; {@code input} is the clean copy of its input. */
    public Finding check(TestCase test, Path input, Execution run) throws IOException {
        Signature method = problem.rules().method();
        if (checker != null) {
            synchronized (this) {
                Path output = method == null
                        ? run.stdout()
                        : Files.writeString(renewed("output"), Literals.print(run.value()) + "\n");
                return checker.check(
                        input, cleanAnswer(test, false), output, test.options().checkerArgs());
            }
        }
        Comparison rules = test.options().comparison();
        if (method != null) {
            double tolerance = rules.hasTolerance() ? Math.max(rules.absolute(), rules.relative()) : TOPCODER_TOLERANCE;
            return Literals.difference(test.result(method), run.value(), tolerance)
                    .map(Finding::wrong)
                    .orElse(Finding.ACCEPTED);
        }
        Finding finding = Tokens.compare(requireNonNull(test.answer()), run.stdout(), rules);
        if (finding.accepted() || !rules.spaceSensitive() || problem.format() != Problem.Format.PLAIN) {
            return finding;
        }
        // Outside a package, blanks at the ends of an answer's lines and a missing last newline are taken for damage.
        synchronized (this) {
            return Tokens.compare(cleanAnswer(test, true), run.stdout(), rules);
        }
    }

    public synchronized Interaction interact(TestCase test, Path input, FreshRunner submission, Job job)
            throws IOException {
        Path answer = cleanAnswer(test, false);
        Path log = renewed("output");
        List<String> flags = test.options().checkerArgs();
        Dialogue dialogue = requireNonNull(interactor).converse(submission, job, input, answer, log, flags);
        Finding finding = interactor.read(dialogue.interactor());
        if (finding.accepted() && checker != null && Files.exists(log)) {
            finding = checker.check(input, answer, log, flags);
        }
        return new Interaction(dialogue, finding);
    }

    private Path cleanAnswer(TestCase test, boolean dropTrailingBlanks) throws IOException {
        Path copy = renewed("answer");
        Path answer = test.answer();
        if (answer == null) {
            return Files.createFile(copy);
        }
        TextFiles.copyClean(answer, copy, dropTrailingBlanks);
        return copy;
    }

    private Path renewed(String name) throws IOException {
        Files.deleteIfExists(folder.resolve(name));
        return folder.resolve(name);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(checker, interactor);
    }
}
