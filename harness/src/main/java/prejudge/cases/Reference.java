package prejudge.cases;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.check.InteractiveAnswers;
import prejudge.check.JuryProgram;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.judge.CaseJudge;
import prejudge.judge.CaseResult;
import prejudge.judge.CaseRunner;
import prejudge.judge.OutputFile;
import prejudge.judge.Verdict;
import prejudge.lang.Language;
import prejudge.lang.Languages;
import prejudge.lang.Program;
import prejudge.lang.Purpose;
import prejudge.lang.SourceCode;
import prejudge.literal.Literals;
import prejudge.problem.Problem;
import prejudge.problem.Style;
import prejudge.problem.TestCase;
import prejudge.problem.load.Sources;
import prejudge.process.Execution;
import prejudge.process.Job;
import prejudge.process.KillLimits;
import prejudge.process.Session;

/** The simple, trusted solution that gives the answers to generated inputs. */
final class Reference implements Closeable {
    private static final String ROLE = "reference";
    private static final int MAX_ANSWER_BYTES = 128 << 20;

    private static final int MAX_EXAMPLES = 3;
    private static final int MAX_EXAMPLE_BYTES = 1000;

    private final JuryProgram jury;
    private final Problem problem;
    private final Path path;

    private final Path input;
    private final @Nullable InteractiveAnswers interaction;

    private Reference(Session session, JuryProgram jury, Problem problem, Path path) throws IOException {
        input = session.newFolder().resolve("input");
        interaction = problem.style() instanceof Style.Interactive style
                ? new InteractiveAnswers(session, problem, style)
                : null;
        this.jury = jury;
        this.problem = problem;
        this.path = path;
    }

    /**
     * The reference that the user named, or else an accepted submission, or else a brute force beside the solution. It is never an unfilled template or the
     * solution under test.
     */
    static @Nullable Reference find(Session session, Problem problem, @Nullable SourceCode solution)
            throws IOException {
        Path configured = problem.reference();
        UserInputException unusable = null;
        for (Path path : configured != null ? List.of(configured) : acceptedSubmissions(problem)) {
            SourceCode code = read(problem, path);
            try {
                JuryProgram jury = code == null ? null : start(session, problem, code, solution);
                if (jury != null) {
                    return new Reference(session, jury, problem, path);
                }
            } catch (UserInputException e) {
                if (code == null || code.language().kind() == Language.Kind.BUILT_IN) {
                    throw e;
                }
                // Its compiler may be missing, and another submission may not need one.
                unusable = unusable == null ? e : unusable;
            }
        }
        Reference brute = configured != null || solution == null ? null : bruteForce(session, problem, solution);
        if (brute == null && unusable != null) {
            throw unusable;
        }
        return brute;
    }

    /** The best first. Python is last, because it is slow and may be Python 2. */
    private static List<Path> acceptedSubmissions(Problem problem) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (Path path : SafeFiles.list(problem.folder().resolve("submissions/accepted"))) {
            if (!problem.style().returnsValue() || isJava(path)) {
                paths.add(path);
            }
        }
        paths.sort(Comparator.comparing((Path path) -> !SafeFiles.name(path).contains("Reference"))
                .thenComparing(path -> !SafeFiles.hasExtension(path, "java"))
                .thenComparing(path -> SafeFiles.hasExtension(path, "py")));
        return paths;
    }

    private static @Nullable Reference bruteForce(Session session, Problem problem, SourceCode solution)
            throws IOException {
        Path brute = Sources.bruteForce(solution.path(), problem).orElse(null);
        SourceCode code = brute == null ? null : read(problem, brute);
        JuryProgram jury = code == null ? null : start(session, problem, code, solution);
        if (brute == null || jury == null) {
            return null;
        }
        requirePassesExamples(session, problem, jury);
        return new Reference(session, jury, problem, brute);
    }

    /** A file that was only found by its name may be left over from another problem, and would then invent failures. */
    private static void requirePassesExamples(Session session, Problem problem, JuryProgram jury) throws IOException {
        CaseResult failure = failedExample(session, problem, jury);
        if (failure != null
                && (OutputFile.nameIn(problem) == null
                        || failedExample(session, problem.withoutOutputFile(), jury) != null)) {
            throw jury.error(
                    "gets " + failure.verdict() + " on case " + failure.name() + " ("
                            + failure.message().lines().findFirst().orElse("")
                            + "); fix it, or rename it if it belongs to another problem, or give it with --reference to use it anyway");
        }
    }

    private static @Nullable CaseResult failedExample(Session session, Problem problem, JuryProgram jury)
            throws IOException {
        List<TestCase> examples = problem.cases().stream()
                .filter(test -> !test.name().matches(".*(stress|hunt|added)-\\d+")
                        && test.input().toFile().length() <= MAX_EXAMPLE_BYTES)
                .limit(MAX_EXAMPLES)
                .toList();
        try (CaseJudge judge = new CaseJudge(session, problem, jury.program())) {
            for (TestCase test : examples) {
                CaseResult result = judge.judge(test, null);
                if (result.verdict() == Verdict.WA || result.verdict() == Verdict.RTE) {
                    return result;
                }
            }
        }
        return null;
    }

    private static boolean isJava(Path path) throws IOException {
        return SafeFiles.filesBelow(path).stream().anyMatch(file -> SafeFiles.hasExtension(file, "java"));
    }

    /** A folder with a Java file is Java. Any other folder is built by its own scripts, if it has them. */
    private static @Nullable SourceCode read(Problem problem, Path path) throws IOException {
        if (isJava(path)) {
            return Languages.readSolution(path).orElse(null);
        }
        if (problem.style().returnsValue()) {
            throw new UserInputException(
                    path, "a method-style reference must be in Java, because such a problem is Java-only");
        }
        return path.equals(problem.reference())
                ? JuryProgram.read(ROLE, path)
                : Languages.read(path).orElse(null);
    }

    private static @Nullable JuryProgram start(
            Session session, Problem problem, SourceCode code, @Nullable SourceCode solution) throws IOException {
        Path path = code.path();
        boolean configured = path.equals(problem.reference());
        if (isSame(code, solution)) {
            return null;
        }
        JuryProgram jury = new JuryProgram(session, ROLE, code, new Purpose.Jury(problem.style()));
        if (jury.program().isUnfilledTemplate() && configured) {
            throw new UserInputException(
                    path, "is a template that is " + Program.UNFILLED + "; write a plain solution in it");
        }
        return jury.program().isUnfilledTemplate() ? null : jury;
    }

    private static boolean isSame(@Nullable SourceCode code, @Nullable SourceCode solution) {
        return code != null
                && solution != null
                && !code.files().isEmpty()
                && code.mainText().equals(solution.mainText());
    }

    /** The reference that the user named, or the brute force, if it has the text of the solution under test. */
    static Optional<Path> copyOfSolution(Problem problem, SourceCode solution) throws IOException {
        Path path = problem.reference() != null
                ? problem.reference()
                : Sources.bruteForce(solution.path(), problem).orElse(null);
        return path != null && isSame(read(problem, path), solution) ? Optional.of(path) : Optional.empty();
    }

    Path path() {
        return path;
    }

    /** The text of the answer file. A time-out or a crash throws a {@link UserInputException}. */
    String answer(GeneratedInput generated, double seconds) throws IOException {
        TestCase test = GeneratedCases.writeFiles(generated, input, problem);
        Job job = CaseRunner.jobOf(problem, test, test.input(), KillLimits.ofWallTime(seconds));
        if (interaction != null) {
            return TextFiles.read(interaction.answer(jury, test, job), MAX_ANSWER_BYTES);
        }
        Execution run = jury.run(job);
        if (!problem.style().returnsValue()) {
            return TextFiles.read(OutputFile.orStdout(problem, run), MAX_ANSWER_BYTES);
        }
        if (run.value() == null) {
            throw jury.error("returned no value; fix it");
        }
        return Literals.print(run.value()) + "\n";
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(jury, interaction);
    }
}
