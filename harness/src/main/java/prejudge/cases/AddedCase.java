package prejudge.cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prejudge.check.InputValidators;
import prejudge.io.UserInputException;
import prejudge.lang.SourceCode;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Session;

/** An input of the user's own that is kept as a case. {@code answerFrom} is the reference, if it gave the answer. */
public record AddedCase(SavedCase saved, @Nullable Path answerFrom, List<String> warnings) {
    /**
     * The input is always saved. If the validators reject it, it is kept away from the cases.
     *
     * @param output what the solution gave, or null if it failed
     * @param accept whether that output is the answer
     */
    public static AddedCase add(
            Session session,
            CaseFolder place,
            SourceCode solution,
            String input,
            @Nullable String output,
            boolean accept)
            throws IOException {
        Problem problem = place.problem();
        List<String> warnings = new ArrayList<>();
        GeneratedInput generated = new GeneratedInput(input, null, new long[0], new long[0]);
        Path folder = session.newFolder();
        TestCase test = GeneratedCases.writeFiles(generated, folder.resolve("input"), problem);
        TestCase own = output == null ? null : withAnswer(test, folder.resolve("output"), output);
        boolean isValid = true;
        Path answerFrom = null;
        try (InputValidators validators = new InputValidators(session, problem);
                Reference reference = Reference.find(session, problem, solution)) {
            Optional<String> error = input.isBlank() && hasInput(problem)
                    ? Optional.of("it is empty")
                    : validators.validationError(test.input(), problem.options());
            error.ifPresent(message -> warnings.add("the input is not valid: " + message));
            isValid = error.isEmpty();
            if (isValid && reference != null) {
                test = withAnswer(
                        test,
                        folder.resolve("answer"),
                        reference.answer(generated, problem.limits().jurySeconds()));
                answerFrom = reference.path();
            }
        } catch (UserInputException e) {
            warnings.add(e.getMessage());
        }
        if (answerFrom != null && own != null) {
            SavedCase.difference(session, problem, test, own)
                    .ifPresent(message -> warnings.add("this output is wrong by the reference: " + message));
        }
        TestCase accepted = accept ? own : null;
        SavedCase saved = SavedCase.save(
                session,
                place,
                accepted != null ? accepted : test,
                accepted != null ? "this output" : SavedCase.REFERENCE,
                "added",
                isValid,
                "fix that, and add it again");
        Path file = saved.file();
        if (problem.cases().stream().anyMatch(stored -> stored.input().equals(file) && stored.answer() != null)) {
            warnings.add("this input is a case already, so nothing was saved");
            return new AddedCase(saved, null, warnings);
        }
        return new AddedCase(saved, accepted != null ? null : answerFrom, warnings);
    }

    private static TestCase withAnswer(TestCase test, Path file, String answer) throws IOException {
        return test.withAnswer(Files.writeString(file, answer));
    }

    private static boolean hasInput(Problem problem) {
        return !problem.cases().isEmpty()
                && problem.cases().stream()
                        .allMatch(test -> test.input().toFile().length() > 1);
    }
}
