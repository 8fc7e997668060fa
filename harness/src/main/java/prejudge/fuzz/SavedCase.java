package prejudge.fuzz;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import prejudge.check.CheckResult;
import prejudge.check.OutputCheck;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.Style;
import prejudge.problem.TestCase;
import prejudge.problem.load.MethodCases;
import prejudge.process.Session;

/**
 * Where a search saved the input that it found.
 *
 * @param file null if it could not be saved; {@code problem} then says why
 * @param setAside whether it was kept away from the problem's cases
 * @param problem what the user must look at, or empty
 */
public record SavedCase(@Nullable Path file, boolean answered, boolean setAside, String problem) {
    /** The folder for inputs that are kept but not judged. The loader looks for no cases below {@code generators}. */
    private static final String ASIDE = "generators/hunted";

    /**
     * Saves a case as {@code prefix-N}, under a name that is free, unless the same input is stored already. It never
     * throws because of the folder, so that the failing input is not lost.
     *
     * @param worthJudging false to keep it away from the problem's cases, unless the user chose the folder
     */
    static SavedCase save(Session session, Search search, TestCase test, String prefix, boolean worthJudging) {
        boolean setAside = search.save() == null && !worthJudging;
        Path folder = search.save() != null ? search.save() : defaultFolder(search, worthJudging);
        try {
            for (TestCase stored : storedCases(search, folder)) {
                if ((test.answer() == null || stored.answer() != null)
                        && Files.mismatch(stored.input(), test.input()) < 0) {
                    boolean isCase = search.problem().cases().contains(stored);
                    return new SavedCase(
                            stored.input(),
                            stored.answer() != null,
                            setAside && !isCase,
                            disagreement(session, search.problem(), stored, test));
                }
            }
            return new SavedCase(write(test, folder, prefix), test.answer() != null, setAside, "");
        } catch (IOException | UserInputException e) {
            String cause = UserInputException.messageOf(e);
            return new SavedCase(
                    null,
                    false,
                    false,
                    "the input could not be saved in " + UserInputException.show(folder) + " (" + cause
                            + "); run again with --seed " + search.seed() + " --save DIR");
        }
    }

    private static List<TestCase> storedCases(Search search, Path folder) throws IOException {
        Problem problem = search.problem();
        List<TestCase> stored =
                new ArrayList<>(search.save() == null && isOnDisk(problem) ? problem.cases() : List.of());
        for (Path file : SafeFiles.list(folder)) {
            Path answer = file.resolveSibling(SafeFiles.stem(file) + ".ans");
            if (SafeFiles.hasExtension(file, "in")) {
                stored.add(new TestCase(
                        SafeFiles.stem(file), file, Files.exists(answer) ? answer : null, problem.options()));
            }
        }
        return stored;
    }

    /** Checks the new answer against the stored one, as if it were a solution's output. */
    private static String disagreement(Session session, Problem problem, TestCase stored, TestCase found)
            throws IOException {
        Path answer = found.answer();
        Path storedAnswer = stored.answer();
        if (answer == null || storedAnswer == null || Files.size(answer) == 0) {
            return "";
        }
        Object value =
                problem.style() instanceof Style.Method method ? MethodCases.result(found, method.signature()) : null;
        try (OutputCheck check = new OutputCheck(session, problem)) {
            CheckResult outcome = check.check(stored, found.input(), answer, value);
            return outcome == null || outcome.accepted()
                    ? ""
                    : "the stored answer " + UserInputException.show(storedAnswer)
                            + " and the reference disagree on this input (" + outcome.message()
                            + "); fix the one that is wrong";
        }
    }

    /** On an error the input is removed again, so that it is not left without its answer. */
    private static Path write(TestCase test, Path folder, String prefix) throws IOException {
        Set<String> taken = SafeFiles.list(folder).stream().map(SafeFiles::stem).collect(Collectors.toSet());
        int number = 1;
        while (taken.contains(prefix + "-" + number)) {
            number++;
        }
        Path input = folder.resolve(prefix + "-" + number + ".in");
        SafeFiles.copy(test.input(), input);
        try {
            if (test.answer() != null) {
                SafeFiles.copy(test.answer(), folder.resolve(prefix + "-" + number + ".ans"));
            }
        } catch (IOException e) {
            Files.delete(input);
            throw e;
        }
        return input;
    }

    private static Path defaultFolder(Search search, boolean worthJudging) {
        Problem problem = search.problem();
        if (search.home() == null && !isOnDisk(problem)) {
            return SafeFiles.parent(problem.origin()).resolve(SafeFiles.stem(problem.origin()) + "-found");
        }
        Path home = requireNonNullElse(search.home(), problem.folder());
        boolean hasLayout = Files.isDirectory(problem.folder().resolve("data"));
        return !worthJudging ? home.resolve(ASIDE) : hasLayout ? home.resolve("data/secret") : home;
    }

    /** False for a zip, which is unpacked in a temporary folder. */
    private static boolean isOnDisk(Problem problem) {
        return Files.isDirectory(problem.origin())
                && problem.folder().startsWith(problem.origin().toAbsolutePath().normalize());
    }
}
