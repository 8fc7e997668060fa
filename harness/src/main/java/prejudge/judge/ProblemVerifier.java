package prejudge.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import prejudge.check.InputValidators;
import prejudge.constraints.Constraints;
import prejudge.constraints.Extreme;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.lang.CompileError;
import prejudge.lang.Languages;
import prejudge.lang.Program;
import prejudge.lang.SourceCode;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.Yaml;
import prejudge.process.Session;

/** Checks a problem itself: its inputs against the validators, and each submission against its folder. */
public final class ProblemVerifier {
    private final Session session;
    private final Problem problem;
    private final Judge.Mode mode;
    private final Consumer<Item> listener;
    private final List<Item> items = new ArrayList<>();

    /** The result of one check. */
    public enum Status {
        PASSED,
        SKIPPED,
        /** A submission did not get its folder's verdict. */
        FAILED,
        /** The data or a checker has an error. */
        BROKEN
    }

    /** One check. */
    public record Item(String name, Status status, String message) {}

    /** All the checks of one problem. */
    public record Result(Problem problem, List<Item> items) {
        public long count(Status status) {
            return items.stream().filter(item -> item.status() == status).count();
        }

        public Verdict verdict() {
            return count(Status.BROKEN) > 0 || count(Status.SKIPPED) == items.size()
                    ? Verdict.JE
                    : count(Status.FAILED) > 0 ? Verdict.WA : Verdict.AC;
        }

        public int exitCode() {
            return verdict() == Verdict.JE ? 2 : verdict() == Verdict.AC ? 0 : 1;
        }
    }

    private ProblemVerifier(Session session, Problem problem, Judge.Mode mode, Consumer<Item> listener) {
        this.mode = mode;
        this.session = session;
        this.problem = problem;
        this.listener = listener;
    }

    /** The workspace's own {@code solution}, if there is one, must get AC. */
    public static Result of(
            Session session, Problem problem, @Nullable Path solution, Judge.Mode mode, Consumer<Item> listener)
            throws IOException {
        ProblemVerifier verifier = new ProblemVerifier(session, problem.requireCases(), mode, listener);
        verifier.checkData();
        if (solution != null) {
            verifier.checkSubmission(SafeFiles.name(solution), solution, List.of(ExpectedVerdicts.ACCEPTED));
        }
        verifier.checkSubmissions();
        return new Result(problem, List.copyOf(verifier.items));
    }

    private void checkData() throws IOException {
        try (InputValidators validators = new InputValidators(session, problem)) {
            validators
                    .unsupported()
                    .forEach(path ->
                            add(SafeFiles.name(path), Status.SKIPPED, "this kind of input validator is not supported"));
            validators.unchecked().forEach(line -> add("constraints", Status.SKIPPED, "no validator checks " + line));
            checkGeneration();
            int valid = 0;
            for (TestCase test : problem.cases()) {
                Optional<String> validationError = validators.validationError(test.input(), test.options());
                validationError.ifPresent(reason -> add(test.name(), Status.BROKEN, reason));
                valid += validationError.isEmpty() ? 1 : 0;
                if (test.answer() == null && !problem.style().isInteractive()) {
                    add(test.name(), Status.BROKEN, "has no answer file; add one");
                }
            }
            if (validators.isEmpty()) {
                add("inputs", Status.SKIPPED, "there is no input validator to run");
                return;
            }
            if (valid == problem.cases().size()) {
                add("inputs", Status.PASSED, "all " + valid + " are valid");
            }
            for (Path file : SafeFiles.filesBelow(problem.folder().resolve("data/invalid_input"))) {
                if (SafeFiles.hasExtension(file, "in")) {
                    boolean rejected = validators.rejectsAsItIs(file, problem.options());
                    add(
                            "invalid_input/" + SafeFiles.stem(file),
                            rejected ? Status.PASSED : Status.BROKEN,
                            rejected ? "is rejected" : "no validator rejects it; fix the validator");
                }
            }
        }
    }

    /** A {@code ?} line may hold a bound that is missing, so then it is no error if nothing can be generated. */
    private void checkGeneration() {
        Constraints constraints = problem.constraints();
        if (constraints != null) {
            try {
                add(
                        "constraints",
                        Status.PASSED,
                        "the largest input has "
                                + constraints.generate(Extreme.MAX_HIGH, 0).description());
            } catch (UserInputException | Constraints.NoInputException e) {
                add(
                        "constraints",
                        constraints.unchecked().isEmpty() ? Status.BROKEN : Status.SKIPPED,
                        String.valueOf(e.getMessage()));
            }
        }
    }

    private void checkSubmissions() throws IOException {
        Path submissions = problem.folder().resolve("submissions");
        Yaml rules = Yaml.read(submissions.resolve("submissions.yaml"));
        for (String glob : rules.keys()) {
            Set<String> others = new TreeSet<>(rules.map(glob).keys());
            others.removeAll(Set.of("permitted", "required", "authors", "language", "entrypoint", "model_solution"));
            if (!others.isEmpty()) {
                add(
                        "submissions.yaml",
                        Status.SKIPPED,
                        "under " + glob + ", not supported: " + String.join(", ", others));
            }
        }
        for (Path folder : SafeFiles.list(submissions)) {
            for (Path path : SafeFiles.list(folder)) {
                String name = SafeFiles.name(folder) + "/" + SafeFiles.name(path);
                checkSubmission(
                        name, path, ExpectedVerdicts.of(problem, rules, SafeFiles.name(folder), SafeFiles.name(path)));
            }
        }
    }

    private void checkSubmission(String name, Path path, List<ExpectedVerdicts> expectations) throws IOException {
        SourceCode code = Languages.readSolution(path).orElse(null);
        if (code == null || expectations.isEmpty()) {
            add(name, Status.SKIPPED, code == null ? "not Java" : "its folder names no verdict");
        } else if (isUnfilledTemplate(code)) {
            add(name, Status.SKIPPED, "a template that is " + Program.UNFILLED);
        } else {
            RunResult run = Judge.run(session, problem, code, mode, Judge.Listener.NONE);
            Optional<String> violation = expectations.stream()
                    .flatMap(each -> each.violation(run).stream())
                    .findFirst();
            Status status =
                    violation.isEmpty() ? Status.PASSED : run.verdict() == Verdict.JE ? Status.BROKEN : Status.FAILED;
            String summary = run.cases().isEmpty()
                    ? ""
                    : " on " + run.count(run.verdict()) + " of " + run.cases().size();
            add(name, status, violation.orElse(run.verdict() + summary));
        }
    }

    private boolean isUnfilledTemplate(SourceCode code) throws IOException {
        try {
            return code.compileSolution(session, problem).isUnfilledTemplate();
        } catch (CompileError e) {
            return false; // It is judged, and gets CE.
        }
    }

    private void add(String name, Status status, String message) {
        Item item = new Item(name, status, message);
        items.add(item);
        listener.accept(item);
    }
}
