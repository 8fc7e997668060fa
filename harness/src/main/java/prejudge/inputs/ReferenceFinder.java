package prejudge.inputs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.JuryProgram;
import prejudge.grade.OutputFile;
import prejudge.grade.Verdict;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.Sources;
import prejudge.run.lang.Compilation;
import prejudge.run.lang.Languages;
import prejudge.run.lang.Program;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Session;

/**
 * Finds the reference that the user named, or else an accepted submission, or else a brute force beside the solution. It is
 * never an unfilled template or the solution under test.
 */
public final class ReferenceFinder {
    private static final String ROLE = "reference";
    private static final int MAX_EXAMPLES = 3;
    private static final int MAX_EXAMPLE_BYTES = 1000;

    private final Session session;
    private final Problem problem;
    private final @Nullable SourceCode solution;
    private @Nullable String error;
    private @Nullable String note;

    ReferenceFinder(Session session, Problem problem, @Nullable SourceCode solution) {
        this.session = session;
        this.problem = problem;
        this.solution = solution;
    }

    /** Every file that may be a part of the reference. If none of them changes, the answers stay the same. */
    public static List<Path> candidateFiles(Problem problem, Path solution) throws IOException {
        List<Path> files = new ArrayList<>(SafeFiles.filesBelow(problem.folder().resolve("submissions/accepted")));
        Sources.bruteForce(solution, problem).ifPresent(files::add);
        if (problem.reference() != null) {
            files.addAll(SafeFiles.filesBelow(problem.reference()));
        }
        return files;
    }

    /** After a search that found nothing: why a program that should be the reference cannot be used. */
    Optional<String> error() {
        return Optional.ofNullable(error);
    }

    /** After a search that found nothing: a program that was left out on purpose. */
    Optional<String> note() {
        return Optional.ofNullable(note);
    }

    @Nullable
    JuryProgram find() throws IOException {
        if (problem.reference() != null) {
            return start(problem.reference());
        }
        for (Path path : acceptedSubmissions()) {
            JuryProgram program = start(path);
            // If a compiler is missing, another submission may not need one. An error in Java code must be fixed.
            if (program != null || (error != null && hasBuiltInFile(path))) {
                return program;
            }
        }
        note = null; // To test an accepted submission is usual, and needs no note.
        // With no solution, only the problem's own folder is searched.
        Path beside = solution == null ? problem.folder().resolve("problem.yaml") : solution.path();
        Path brute = Sources.bruteForce(beside, problem).orElse(null);
        JuryProgram program = brute == null ? null : start(brute);
        return program != null && passesExamples(program) ? program : null;
    }

    /** The best first. An interpreted one is last, because it is slow and may be for an old interpreter. */
    private List<Path> acceptedSubmissions() throws IOException {
        List<Path> paths = new ArrayList<>();
        for (Path path : SafeFiles.list(problem.folder().resolve("submissions/accepted"))) {
            if (!problem.style().returnsValue() || hasBuiltInFile(path)) {
                paths.add(path);
            }
        }
        paths.sort(Comparator.comparing((Path path) -> !SafeFiles.name(path).contains("Reference"))
                .thenComparing(Languages::kindOf));
        return paths;
    }

    private @Nullable JuryProgram start(Path path) throws IOException {
        SourceCode code = Optional.ofNullable(read(path))
                .map(own -> own.completedFor(problem))
                .orElse(null);
        if (code == null) {
            return null;
        }
        if (solution != null && code.isCopyOf(solution)) {
            note = UserInputException.show(path)
                    + " is not used as the reference, because it has the same code as the solution";
            return null;
        }
        Compilation compilation = code.tryToCompile(session, new Purpose.Jury(problem, problem.style()));
        if (!(compilation instanceof Compilation.Compiled compiled)) {
            if (error == null || hasBuiltInFile(path)) {
                error = JuryProgram.whyUnusable(ROLE, code, compilation);
            }
            return null;
        }
        if (!compiled.program().isUnfilledTemplate()) {
            return new JuryProgram(ROLE, code, compiled.program());
        }
        if (path.equals(problem.reference())) {
            error = UserInputException.show(path) + ": is a template that is " + Program.UNFILLED
                    + "; write a plain solution in it";
        }
        return null;
    }

    /** A folder with a Java file is Java. Any other folder is built by its own scripts, if it has them. */
    private @Nullable SourceCode read(Path path) throws IOException {
        if (hasBuiltInFile(path)) {
            return Languages.readSolution(path).orElse(null);
        }
        if (problem.style().returnsValue()) {
            error = UserInputException.show(path)
                    + ": a method-style reference must be in Java, because such a problem is Java-only";
            return null;
        }
        return path.equals(problem.reference())
                ? JuryProgram.read(ROLE, path)
                : Languages.read(path).orElse(null);
    }

    private static boolean hasBuiltInFile(Path path) throws IOException {
        return SafeFiles.filesBelow(path).stream().anyMatch(Languages::isBuiltIn);
    }

    /** A file that was only found by its name may be left over from another problem, and would then invent failures. */
    private boolean passesExamples(JuryProgram brute) throws IOException {
        CaseResult failure = failedExample(problem, brute);
        if (failure == null
                || (OutputFile.nameIn(problem) != null && failedExample(problem.withoutOutputFile(), brute) == null)) {
            return true;
        }
        error = brute.describe("gets " + failure.verdict() + " on case " + failure.name() + " (" + failure.headline()
                + "); fix it, or give it with --reference to use it anyway. If it belongs to another problem,"
                + " put that problem's letter first, as in ABrute.java");
        return false;
    }

    private @Nullable CaseResult failedExample(Problem judged, JuryProgram brute) throws IOException {
        List<TestCase> examples = judged.cases().stream()
                .filter(test ->
                        test.origin().isOriginal() && test.input().toFile().length() <= MAX_EXAMPLE_BYTES)
                .limit(MAX_EXAMPLES)
                .toList();
        try (CaseJudge judge = new CaseJudge(session, judged, brute.program())) {
            for (TestCase test : examples) {
                CaseResult result = judge.judgeAlone(test);
                if (result.verdict() == Verdict.WA || result.verdict() == Verdict.RTE) {
                    return result;
                }
            }
        }
        return null;
    }
}
