package prejudge.search;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.judge.CaseRunner;
import prejudge.literal.Literals;
import prejudge.problem.Problem;
import prejudge.problem.Refusal;
import prejudge.problem.SafeFiles;
import prejudge.problem.TestCase;
import prejudge.problem.TextFiles;
import prejudge.program.Execution;
import prejudge.program.Helper;
import prejudge.program.KillLimits;
import prejudge.program.Session;
import prejudge.program.Source;

/** The trusted, plain solution that supplies the answers to generated inputs. */
final class Reference implements Closeable {
    private static final String ROLE = "reference";
    private static final int MAX_ANSWER_BYTES = 128 << 20;

    private final Helper helper;
    private final Problem problem;
    private final Path path;

    private final Path input;

    private Reference(Helper helper, Problem problem, Path path, Path input) {
        this.input = input;
        this.helper = helper;
        this.problem = problem;
        this.path = path;
    }

    /** The stated one, or else an accepted submission: never an unfilled template, nor the solution under test. */
    static @Nullable Reference find(Session session, Problem problem, @Nullable Source solution) throws IOException {
        List<Path> candidates = new ArrayList<>(SafeFiles.list(problem.folder().resolve("submissions/accepted")));
        candidates.sort(
                Comparator.comparing((Path path) -> !SafeFiles.name(path).contains("Reference"))
                        .thenComparing(path -> !SafeFiles.hasExtension(path, "java")));
        Path stated = problem.reference();
        for (Path path : stated != null ? List.of(stated) : candidates) {
            Helper helper = start(session, problem, path, solution);
            if (helper != null) {
                return new Reference(helper, problem, path, session.newFolder().resolve("input"));
            }
        }
        return null;
    }

    private static @Nullable Helper start(Session session, Problem problem, Path path, @Nullable Source solution)
            throws IOException {
        List<Source> sources = Source.readAll(path);
        boolean stated = path.equals(problem.reference());
        if (sources.isEmpty() && problem.rules().method() != null && stated) {
            throw new Refusal(path, "a method-style reference must be in Java");
        }
        if (sources.isEmpty()) {
            return stated
                    ? Helper.of(session, ROLE, path)
                    : problem.rules().method() == null
                            ? Helper.ifSupported(session, ROLE, path).orElse(null)
                            : null;
        }
        if (solution != null && sources.get(0).text().equals(solution.text())) {
            return null;
        }
        Helper helper = new Helper.Java(session, ROLE, path, sources)
                .start(problem.rules().method());
        if (helper.isUnfilledTemplate() && stated) {
            throw new Refusal(path, "is a template that is " + Helper.UNFILLED + "; write a plain solution in it");
        }
        return helper.isUnfilledTemplate() ? null : helper;
    }

    Path path() {
        return path;
    }

    /** The text of the answer file. A hang or a crash is a {@link Refusal}. */
    String answer(Sample sample, double seconds) throws IOException {
        TestCase test = Workbench.lay(sample, input, problem);
        Execution run = helper.run(CaseRunner.jobOf(problem, test, test.input(), KillLimits.ofWallTime(seconds)));
        if (problem.rules().method() == null) {
            return TextFiles.read(run.stdout(), MAX_ANSWER_BYTES);
        }
        if (run.value() == null) {
            throw helper.complaint("returned no value; mend it");
        }
        return Literals.print(run.value()) + "\n";
    }

    @Override
    public void close() {
        helper.close();
    }
}
