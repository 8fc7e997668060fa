package prejudge.inputs.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import prejudge.grade.OutputJudge;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.io.Zips;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.SharedFolder;
import prejudge.run.process.Session;

/**
 * Saves the new cases of a problem: it chooses the folder and the name, and saves no input twice.
 *
 * @param chosen the folder that the user named, if any
 * @param hasNoProblem whether the solution belongs to no problem. Its cases are then saved beside it
 */
public record CaseStore(
        Session session,
        Problem problem,
        Path solution,
        @Nullable Path chosen,
        boolean hasNoProblem) {

    /** The folder for inputs that are kept but not judged. The loader looks for no cases below {@code generators}. */
    private static final String ASIDE = "generators/hunted";

    /**
     * A case to save.
     *
     * @param origin gives its name
     * @param reference the reference, if it gave the answer
     * @param worthJudging false to keep it away from the problem's cases, unless the user chose the folder
     * @param advice what to do if it cannot be saved
     */
    public record Request(
            TestCase test, Origin origin, @Nullable Path reference, boolean worthJudging, String advice) {}

    /**
     * If the same input is stored already, only a missing answer is added. An error is returned and not thrown, so that the
     * failing input is still shown.
     */
    public SavedCase save(Request request) {
        TestCase test = request.test();
        boolean setAside = chosen == null && !request.worthJudging();
        Path folder = folderFor(request);
        try {
            for (TestCase stored : storedCases(folder)) {
                Path missingAnswer = stored.answer() == null ? test.answer() : null;
                boolean canComplete = missingAnswer == null || SafeFiles.hasExtension(stored.input(), "in");
                if (canComplete && Files.mismatch(stored.input(), test.input()) < 0) {
                    if (missingAnswer != null) {
                        SafeFiles.copy(missingAnswer, answerBeside(stored.input()));
                        describe(stored.input(), request);
                    }
                    return new SavedCase(
                            stored.input(),
                            stored.answer() != null || missingAnswer != null,
                            setAside && !problem.cases().contains(stored),
                            disagreement(stored, request));
                }
            }
            Path input = write(request, folder);
            if (!setAside) {
                describe(input, request);
            }
            return new SavedCase(input, test.answer() != null, setAside, "");
        } catch (IOException | UserInputException e) {
            String cause = UserInputException.messageOf(e);
            return new SavedCase(
                    null,
                    false,
                    false,
                    "the input could not be saved in " + UserInputException.show(folder) + " (" + cause + "); "
                            + request.advice());
        }
    }

    /** Lets {@link CaseReview} tell later whether the case is still true. */
    private void describe(Path input, Request request) throws IOException {
        if (request.origin().isFound() || request.reference() != null) {
            TestCase saved = request.test()
                    .withInput(input)
                    .withAnswer(request.test().answer() == null ? null : answerBeside(input));
            Provenance.now(request.test().origin().isFromConstraints(), request.reference(), problem, solution)
                    .write(saved);
        }
    }

    private Path folderFor(Request request) {
        if (chosen != null) {
            return chosen;
        }
        if (!isOnDisk() && Zips.isOne(problem.location())) {
            return SafeFiles.parent(problem.location()).resolve(SafeFiles.stem(problem.location()) + "-found");
        }
        Path top = isOnDisk() && !hasNoProblem ? problem.folder() : SafeFiles.parent(solution);
        return request.worthJudging() ? casesIn(top, problem) : top.resolve(ASIDE);
    }

    /** For the value of {@code --save}, which may be missing. */
    public static void requireFolder(@Nullable Path chosen) {
        if (chosen != null && Files.isRegularFile(chosen)) {
            throw new UserInputException(chosen, "is a file; give --save a folder");
        }
    }

    /** Where {@code gen} writes. A problem that has no cases yet gets the folders of a package. */
    static Path folderForGenerated(Problem problem) {
        return problem.cases().isEmpty() ? problem.folder().resolve("data/secret") : casesIn(problem.folder(), problem);
    }

    private static Path casesIn(Path top, Problem problem) {
        return Files.isDirectory(problem.folder().resolve("data")) ? top.resolve("data/secret") : top;
    }

    /** Writes a generated file if its content differs, and returns whether it did. */
    public static boolean update(Path from, Path file) throws IOException {
        boolean differs = !Files.exists(file) || Files.mismatch(from, file) >= 0;
        if (differs) {
            SafeFiles.copy(from, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return differs;
    }

    /** False for a zip or an editor's file, which is unpacked in a temporary folder. */
    private boolean isOnDisk() {
        return Files.isDirectory(problem.location())
                && problem.folder()
                        .startsWith(problem.location().toAbsolutePath().normalize());
    }

    /** In a folder that several problems share, a case is named after its solution. */
    private String prefixIn(Path folder) throws IOException {
        return chosen == null && folder.equals(SafeFiles.parent(solution))
                ? SharedFolder.prefixOf(solution, problem)
                : "";
    }

    private List<TestCase> storedCases(Path folder) throws IOException {
        List<TestCase> stored = new ArrayList<>(chosen == null && isOnDisk() ? problem.cases() : List.of());
        String prefix = prefixIn(folder);
        for (Path file : SafeFiles.list(folder)) {
            if (SafeFiles.hasExtension(file, "in") && SafeFiles.name(file).startsWith(prefix)) {
                Path answer = Files.exists(answerBeside(file)) ? answerBeside(file) : null;
                stored.add(TestCase.stored(SafeFiles.stem(file), file, answer, problem.options()));
            }
        }
        return stored;
    }

    private String disagreement(TestCase stored, Request request) throws IOException {
        if (stored.answer() == null || !request.test().hasAnswerText()) {
            return "";
        }
        String storedAnswer = "the stored answer " + UserInputException.show(stored.answer());
        if (!stored.hasAnswerText() && !problem.isByComparison()) {
            return storedAnswer + " is empty, but the answer is known now; remove that file and run again";
        }
        if (problem.style().isInteractive()) {
            // Its answer is not an output, so nothing can check one answer against another.
            return "";
        }
        try (OutputJudge check = new OutputJudge(session, problem)) {
            return check.difference(stored, request.test())
                    .map(message ->
                            storedAnswer + " and " + (request.reference() == null ? "the new answer" : "the reference")
                                    + " disagree on this input (" + message + "); fix the one that is wrong")
                    .orElse("");
        }
    }

    /** On an error the input is removed again, so that it is not left without its answer. */
    private Path write(Request request, Path folder) throws IOException {
        Set<String> taken = SafeFiles.list(folder).stream().map(SafeFiles::stem).collect(Collectors.toSet());
        String prefix = prefixIn(folder);
        int number = 1;
        while (taken.contains(prefix + request.origin().caseName(number))) {
            number++;
        }
        Path input = folder.resolve(prefix + request.origin().caseName(number) + ".in");
        SafeFiles.copy(request.test().input(), input);
        try {
            if (request.test().answer() != null) {
                SafeFiles.copy(request.test().answer(), answerBeside(input));
            }
        } catch (IOException e) {
            Files.delete(input);
            throw e;
        }
        return input;
    }

    private static Path answerBeside(Path input) {
        return input.resolveSibling(SafeFiles.stem(input) + ".ans");
    }
}
