package prejudge.inputs.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prejudge.grade.OutputJudge;
import prejudge.inputs.Jury;
import prejudge.inputs.NewInput;
import prejudge.inputs.Validity;
import prejudge.inputs.Wait;
import prejudge.io.UserInputException;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.SourceCode;

/** An input of the user's own that is kept as a case. {@code answerFrom} is the reference, if it gave the answer. */
public record AddedCase(SavedCase saved, @Nullable Path answerFrom, List<String> warnings) {
    private static final String ADVICE = "fix that, and add it again";

    /**
     * The user's input, and what the solution made of it.
     *
     * @param output null if the solution failed
     * @param accepted whether that output is the answer
     */
    public record Typed(String input, @Nullable String output, boolean accepted) {}

    /** The input is always saved. If it is not valid, or the problem has an error, it is kept away from the cases. */
    public static AddedCase add(CaseStore store, SourceCode solution, Typed typed) throws IOException {
        try {
            return checkAndSave(store, solution, typed);
        } catch (UserInputException e) {
            Path file = Files.writeString(store.session().newFolder().resolve("input"), typed.input());
            TestCase test = store.problem().newCase("added", file, Origin.GIVEN);
            return new AddedCase(
                    store.save(new CaseStore.Request(test, Origin.ADDED, null, false, ADVICE)),
                    null,
                    List.of(e.getMessage()));
        }
    }

    private static AddedCase checkAndSave(CaseStore store, SourceCode solution, Typed typed) throws IOException {
        Problem problem = store.problem();
        List<String> warnings = new ArrayList<>();
        try (Jury jury = new Jury(store.session(), problem, solution)) {
            NewInput input = NewInput.of(typed.input());
            Validity validity = isEmptyByMistake(input, problem)
                    ? new Validity(Validity.Status.INVALID, "it is empty")
                    : jury.validate(input);
            boolean isInvalid = validity.status() == Validity.Status.INVALID;
            warnings.add(isInvalid ? "the input is not valid: " + validity.reason() : validity.reason());
            jury.referenceError().ifPresent(warnings::add);
            if (!isInvalid) {
                input = jury.answeredIfPossible(input, Wait.USUAL, "this input", warnings::add);
            }
            TestCase test = jury.caseOf(input);
            Path answerFrom = input.answer() == null ? null : jury.reference().orElse(null);

            if (typed.output() != null) {
                TestCase own = test.withAnswer(
                        Files.writeString(store.session().newFolder().resolve("output"), typed.output()));
                if (answerFrom != null) {
                    difference(store, test, own).ifPresent(warnings::add);
                }
                if (typed.accepted()) {
                    test = own;
                    answerFrom = null;
                }
            }
            SavedCase saved = store.save(new CaseStore.Request(test, Origin.ADDED, answerFrom, !isInvalid, ADVICE));
            if (problem.cases().stream()
                    .anyMatch(stored -> stored.input().equals(saved.file()) && stored.answer() != null)) {
                warnings.add("this input is a case already, so nothing was saved");
                answerFrom = null;
            }
            warnings.removeIf(String::isEmpty);
            return new AddedCase(saved, answerFrom, warnings);
        }
    }

    private static Optional<String> difference(CaseStore store, TestCase test, TestCase own) throws IOException {
        try (OutputJudge check = new OutputJudge(store.session(), store.problem())) {
            return check.difference(test, own).map(message -> "this output is wrong by the reference: " + message);
        }
    }

    private static boolean isEmptyByMistake(NewInput input, Problem problem) {
        return input.input().isBlank()
                && !problem.cases().isEmpty()
                && problem.cases().stream()
                        .allMatch(test -> test.input().toFile().length() > 1);
    }
}
