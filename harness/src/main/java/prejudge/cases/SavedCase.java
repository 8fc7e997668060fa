package prejudge.cases;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    static final String REFERENCE = "the reference";

    /**
     * Saves a case as {@code prefix-N}, under a name that is free, unless the same input is stored already; then only
     * a missing answer is added. It never
     * throws because of the folder, so that the failing input is not lost.
     *
     * @param worthJudging false to keep it away from the problem's cases, unless the user chose the folder
     * @param advice what to do if it cannot be saved
     */
    public static SavedCase save(
            Session session, CaseFolder place, TestCase test, String prefix, boolean worthJudging, String advice) {
        return save(session, place, test, REFERENCE, prefix, worthJudging, advice);
    }

    /** {@code source} names where the answer of {@code test} comes from. */
    static SavedCase save(
            Session session,
            CaseFolder place,
            TestCase test,
            String source,
            String prefix,
            boolean worthJudging,
            String advice) {
        boolean setAside = place.chosen() == null && !worthJudging;
        Path folder = place.path(worthJudging);
        try {
            for (TestCase stored : storedCases(place, folder)) {
                Path answer = stored.answer() == null ? test.answer() : null;
                if ((answer == null || SafeFiles.hasExtension(stored.input(), "in"))
                        && Files.mismatch(stored.input(), test.input()) < 0) {
                    if (answer != null) {
                        SafeFiles.copy(answer, stored.input().resolveSibling(SafeFiles.stem(stored.input()) + ".ans"));
                    }
                    boolean isCase = place.problem().cases().contains(stored);
                    return new SavedCase(
                            stored.input(),
                            stored.answer() != null || answer != null,
                            setAside && !isCase,
                            disagreement(session, place.problem(), stored, test, source));
                }
            }
            return new SavedCase(
                    write(test, folder, place.prefixIn(folder) + prefix), test.answer() != null, setAside, "");
        } catch (IOException | UserInputException e) {
            String cause = UserInputException.messageOf(e);
            return new SavedCase(
                    null,
                    false,
                    false,
                    "the input could not be saved in " + UserInputException.show(folder) + " (" + cause + "); "
                            + advice);
        }
    }

    private static List<TestCase> storedCases(CaseFolder place, Path folder) throws IOException {
        Problem problem = place.problem();
        List<TestCase> stored =
                new ArrayList<>(place.chosen() == null && place.isOnDisk() ? problem.cases() : List.of());
        String prefix = place.prefixIn(folder);
        for (Path file : SafeFiles.list(folder)) {
            Path answer = file.resolveSibling(SafeFiles.stem(file) + ".ans");
            if (SafeFiles.hasExtension(file, "in") && SafeFiles.name(file).startsWith(prefix)) {
                stored.add(new TestCase(
                        SafeFiles.stem(file), file, Files.exists(answer) ? answer : null, problem.options()));
            }
        }
        return stored;
    }

    private static String disagreement(Session session, Problem problem, TestCase stored, TestCase found, String source)
            throws IOException {
        Path storedAnswer = stored.answer();
        if (storedAnswer == null || !found.hasAnswerText()) {
            return "";
        }
        if (!stored.hasAnswerText() && !problem.isByComparison()) {
            return "the stored answer " + UserInputException.show(storedAnswer)
                    + " is empty, but the answer is known now; remove that file and run again";
        }
        if (problem.style().isInteractive()) {
            // Its answer is not an output, so nothing can check one answer against another.
            return "";
        }
        return difference(session, problem, stored, found)
                .map(message -> "the stored answer " + UserInputException.show(storedAnswer) + " and " + source
                        + " disagree on this input (" + message + "); fix the one that is wrong")
                .orElse("");
    }

    /** Checks the answer of {@code other} against that of {@code test}, as if it were a solution's output. */
    static Optional<String> difference(Session session, Problem problem, TestCase test, TestCase other)
            throws IOException {
        Object value =
                problem.style() instanceof Style.Method method ? MethodCases.result(other, method.signature()) : null;
        try (OutputCheck check = new OutputCheck(session, problem)) {
            return Optional.ofNullable(check.check(test, other.input(), requireNonNull(other.answer()), value))
                    .filter(outcome -> !outcome.accepted())
                    .map(CheckResult::message);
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
}
