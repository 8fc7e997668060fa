package prejudge.inputs.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.grade.compare.TokenComparator;
import prejudge.inputs.Answer;
import prejudge.inputs.Jury;
import prejudge.inputs.NewInput;
import prejudge.inputs.ReferenceFinder;
import prejudge.inputs.Validators;
import prejudge.inputs.Validity;
import prejudge.inputs.Wait;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.Sources;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Session;

/**
 * Keeps the cases that the judge saved true, after the user has corrected the constraints or the reference. A case that may
 * be invalid is left out, and an answer from an older reference is replaced. No case is deleted.
 */
public final class CaseReview {
    private final Session session;
    private final Problem problem;
    private final SourceCode solution;
    private final Set<String> notes = new LinkedHashSet<>();

    private CaseReview(Session session, Problem problem, SourceCode solution) {
        this.session = session;
        this.problem = problem;
        this.solution = solution;
    }

    /** The problem with the cases to judge, and with a note about each change. */
    public static Problem of(Session session, Problem problem, SourceCode solution) throws IOException {
        CaseReview review = new CaseReview(session, problem, solution);
        Problem reviewed = problem.withCases(review.withCurrentAnswers(review.validCases()));
        for (String note : review.notes) {
            reviewed = reviewed.withNote(note);
        }
        return reviewed;
    }

    private List<TestCase> validCases() throws IOException {
        if (problem.cases().stream().noneMatch(test -> test.origin().isFound())) {
            return problem.cases();
        }
        List<TestCase> valid = new ArrayList<>();
        try (Validators validators = new Validators(session, problem)) {
            for (TestCase test : problem.cases()) {
                String reason = test.origin().isFound() ? whyInvalid(test, validators) : "";
                if (reason.isEmpty()) {
                    valid.add(test);
                } else {
                    notes.add("the saved case " + test.name() + " is left out, because " + reason
                            + "; you may delete it");
                }
            }
        }
        return valid;
    }

    private String whyInvalid(TestCase test, Validators validators) throws IOException {
        Validity validity = validators.validate(test);
        if (validity.status() == Validity.Status.INVALID) {
            return "it is not valid: " + validity.reason();
        }
        if (validators.unchecked().isEmpty()) {
            return "";
        }
        Optional<Provenance> provenance = Provenance.read(test);
        boolean isFromConstraints = provenance.isPresent() ? provenance.get().isFromConstraints() : !hasGenerator();
        return isFromConstraints ? "it may break a ? line" : "";
    }

    private boolean hasGenerator() throws IOException {
        for (Path file : Sources.generators(solution.path(), problem)) {
            if (!Sources.isTemplate(file)) {
                return true;
            }
        }
        return false;
    }

    private List<TestCase> withCurrentAnswers(List<TestCase> cases) throws IOException {
        List<TestCase> current = new ArrayList<>();
        Map<Optional<Path>, Jury> juries = new HashMap<>();
        try {
            for (TestCase test : cases) {
                Provenance provenance = Provenance.read(test).orElse(null);
                if (!isOutdated(test, provenance)) {
                    current.add(test);
                    continue;
                }
                Optional<Path> named = namedReference(provenance);
                if (!juries.containsKey(named)) {
                    juries.put(
                            named,
                            new Jury(session, named.map(problem::withReference).orElse(problem), solution));
                }
                current.add(answerAgain(test, provenance, requireNonNull(juries.get(named))));
            }
        } finally {
            IOUtils.close(juries.values().toArray(Jury[]::new));
        }
        return current;
    }

    /** If a case that a search saved has no provenance, nothing shows that its answer is still that of the reference. */
    private boolean isOutdated(TestCase test, @Nullable Provenance provenance) throws IOException {
        if (provenance == null) {
            return test.origin().isFound()
                    && test.hasAnswerText()
                    && !problem.style().isInteractive();
        }
        return provenance.reference() != null
                && !provenance.equals(Provenance.now(
                        provenance.isFromConstraints(), provenance.reference(), problem, solution.path()));
    }

    /** The file that gave the answer, if only {@code --reference} can have named it. */
    private Optional<Path> namedReference(@Nullable Provenance provenance) throws IOException {
        Path earlier = provenance == null ? null : provenance.reference();
        if (earlier == null || problem.reference() != null || !Files.exists(earlier)) {
            return Optional.empty();
        }
        boolean isFoundByName = ReferenceFinder.candidateFiles(problem, solution.path()).stream()
                .anyMatch(file -> file.toAbsolutePath().normalize().startsWith(earlier));
        return isFoundByName ? Optional.empty() : Optional.of(earlier);
    }

    private TestCase answerAgain(TestCase test, @Nullable Provenance provenance, Jury jury) throws IOException {
        if (!(jury.answer(NewInput.read(test), Wait.SHORT) instanceof Answer.Answered answered)) {
            jury.referenceError()
                    .ifPresent(error -> notes.add("the saved answers cannot be confirmed, because " + error));
            return provenance == null ? test : test.withOldAnswer();
        }
        Path stored = requireNonNull(test.answer());
        Path answer = Files.writeString(session.newFolder().resolve("answer"), answered.text());
        Path reference = jury.reference().orElseThrow();
        if (!TokenComparator.compare(stored, answer, test.options().comparison())
                .accepted()) {
            notes.add("the saved case " + test.name() + " gets the answer that " + UserInputException.show(reference)
                    + " gives now");
        }
        // Without a provenance, the user may have written the stored answer, so that file is kept.
        if (provenance != null && Files.isWritable(SafeFiles.parent(stored))) {
            CaseStore.update(answer, stored);
            Provenance.now(provenance.isFromConstraints(), reference, problem, solution.path())
                    .write(test);
            return test;
        }
        return test.withAnswer(answer);
    }
}
