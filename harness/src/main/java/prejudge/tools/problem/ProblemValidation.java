package prejudge.tools.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.Constraints;
import prejudge.constraints.generate.Attempt;
import prejudge.constraints.generate.Extreme;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.Judge;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.inputs.ExtremeMaker;
import prejudge.inputs.Validators;
import prejudge.inputs.Validity;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.manifest.Manifest;
import prejudge.run.lang.Compilation;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Language;
import prejudge.run.lang.Languages;
import prejudge.run.lang.Program;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Session;

/** Checks a problem itself: its inputs against the validators, and each submission against its folder. */
public final class ProblemValidation {
    /** About how much slower CPython is than PyPy, for which the limits of a package are set. */
    private static final int INTERPRETER_FACTOR = 10;

    private final Session session;
    private final Problem problem;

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
            if (count(Status.BROKEN) > 0 || count(Status.SKIPPED) == items.size()) {
                return Verdict.JE;
            }
            return count(Status.FAILED) > 0 ? Verdict.WA : Verdict.AC;
        }
    }

    private ProblemValidation(Session session, Problem problem, Consumer<Item> listener) {

        this.session = session;
        this.problem = problem;
        this.listener = listener;
    }

    /** The workspace's own {@code solution}, if there is one, must get AC. */
    public static Result of(Session session, Problem problem, @Nullable Path solution, Consumer<Item> listener)
            throws IOException {
        ProblemValidation check = new ProblemValidation(session, problem.requireCases(), listener);
        check.checkData();
        if (solution != null) {
            check.checkSubmission(new Submissions.Submission(
                    SafeFiles.name(solution), solution, List.of(ExpectedVerdicts.ACCEPTED), null));
        }
        check.checkSubmissions();
        check.checkTaggedSolutions();
        return new Result(problem, List.copyOf(check.items));
    }

    private void checkData() throws IOException {
        try (Validators validators = new Validators(session, problem).requireUsable()) {
            validators
                    .unsupported()
                    .forEach(path ->
                            add(SafeFiles.name(path), Status.SKIPPED, "this kind of input validator is not supported"));
            validators.unchecked().forEach(line -> add("constraints", Status.SKIPPED, "no validator checks " + line));
            checkGeneration();
            int valid = 0;
            for (TestCase test : problem.cases()) {
                Validity validity = validators.validate(test);
                if (validity.isValid()) {
                    valid++;
                } else {
                    add(test.name(), Status.BROKEN, validity.reason());
                }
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
                if (problem.constraints() != null) {
                    ExtremeMaker.storedCaseViolation(problem)
                            .ifPresent(reason -> add("constraints", Status.SKIPPED, reason));
                }
            }
            for (TestCase test : ProblemLoader.invalidInputs(problem)) {
                if (validators.validateAsItIs(test).isValid()) {
                    add(test.name(), Status.BROKEN, "no validator rejects it; fix the validator");
                } else {
                    add(test.name(), Status.PASSED, "is rejected");
                }
            }
        }
    }

    /** A {@code ?} line may hold a bound that is missing, so then it is no error if nothing can be generated. */
    private void checkGeneration() {
        Constraints constraints = problem.constraints();
        if (constraints == null) {
            return;
        }
        Attempt largest = constraints.attempt(Extreme.MAX_HIGH);
        if (largest.input() != null) {
            String start = largest.input().reduced()
                    ? "the largest sizes were not reached; one input has "
                    : "the largest input has ";
            add("constraints", Status.PASSED, start + largest.input().description());
        } else {
            add("constraints", constraints.unchecked().isEmpty() ? Status.BROKEN : Status.SKIPPED, largest.reason());
        }
    }

    private void checkSubmissions() throws IOException {
        Submissions submissions = new Submissions(problem);
        submissions.unsupportedRules().forEach(message -> add("submissions.yaml", Status.SKIPPED, message));
        for (Submissions.Submission submission : submissions.all()) {
            Optional<String> skipped = submissions.whySkipped(submission);
            if (skipped.isPresent()) {
                add(submission.name(), Status.SKIPPED, skipped.get());
            } else {
                checkSubmission(submission);
            }
        }
    }

    private void checkTaggedSolutions() throws IOException {
        for (Manifest.Solution solution :
                Manifest.read(problem.folder()).programs().solutions()) {
            String name = solution.tag() + "/" + SafeFiles.name(solution.source());
            Optional<ExpectedVerdicts> expected = ExpectedVerdicts.ofTag(solution.tag());
            if (expected.isEmpty() || solution.isPython2()) {
                add(name, Status.SKIPPED, expected.isEmpty() ? "its tag names no verdict" : "it is in Python 2");
            } else if (!Files.exists(solution.source())) {
                add(name, Status.BROKEN, "its file is missing; download the package again");
            } else {
                checkSubmission(new Submissions.Submission(name, solution.source(), List.of(expected.get()), null));
            }
        }
    }

    private void checkSubmission(Submissions.Submission submission) throws IOException {
        String name = submission.name();
        List<ExpectedVerdicts> expectations = submission.expectations();
        SourceCode code = Languages.readSolution(submission.path())
                .map(read -> read.completedFor(problem))
                .orElse(null);
        if (code == null || expectations.isEmpty()) {
            String reason =
                    code == null ? "its language is not one of " + Languages.names() : "its folder names no verdict";
            add(name, Status.SKIPPED, reason);
            return;
        }
        Problem own = code.language().withOwnLimits(submission.in(problem));
        Compilation compilation = code.tryToCompile(session, new Purpose.Solution(own));
        if (compilation instanceof Compilation.Skipped skipped) {
            // Such as a missing compiler, which must not keep a Java user from checking the rest.
            add(name, Status.SKIPPED, skipped.cause().reason());
        } else if (compilation instanceof Compilation.Rejected rejected) {
            report(name, code, RunResult.ofCompileError(own, code.name(), rejected.message()), expectations);
        } else if (compilation instanceof Compilation.Compiled compiled
                && compiled.program().isUnfilledTemplate()) {
            add(name, Status.SKIPPED, "a template that is " + Program.UNFILLED);
        } else {
            report(
                    name,
                    code,
                    Judge.run(session, own, code, Judge.Mode.VERDICTS_ONLY, Judge.Listener.NONE),
                    expectations);
        }
    }

    private void report(String name, SourceCode code, RunResult run, List<ExpectedVerdicts> expectations)
            throws IOException {
        Optional<String> violation = ExpectedVerdicts.violation(run, expectations);
        if (violation.isEmpty()) {
            String summary = run.cases().isEmpty()
                    ? ""
                    : " on " + run.count(run.verdict()) + " of " + run.cases().size();
            add(name, Status.PASSED, run.verdict() + summary);
        } else if (onlyNeedsFasterInterpreter(code, run, expectations)) {
            add(
                    name,
                    Status.SKIPPED,
                    "TLE on " + run.count(Verdict.TLE) + " of " + run.cases().size() + " here, but as expected with "
                            + INTERPRETER_FACTOR + " times the time limit; arenas run Python with the faster PyPy");
        } else {
            add(name, run.verdict() == Verdict.JE ? Status.BROKEN : Status.FAILED, violation.get());
        }
    }

    /** Runs the cases that got TLE again with more time, until one of them is too slow even then. */
    private boolean onlyNeedsFasterInterpreter(SourceCode code, RunResult run, List<ExpectedVerdicts> expectations)
            throws IOException {
        if (code.language().kind() != Language.Kind.INTERPRETED
                || problem.format() == Problem.Format.PLAIN
                || run.count(Verdict.TLE) == 0) {
            return false;
        }
        Problem relaxed = run.problem()
                .withTimeLimit(INTERPRETER_FACTOR * run.problem().limits().seconds());
        List<CaseResult> results = new ArrayList<>(run.cases());
        try (CaseJudge judge = new CaseJudge(session, relaxed, code.compileSolution(session, relaxed))) {
            for (int i = 0; i < results.size(); i++) {
                if (results.get(i).verdict() == Verdict.TLE) {
                    results.set(i, judge.judgeAlone(problem.cases().get(i)));
                    if (results.get(i).verdict() == Verdict.TLE) {
                        return false;
                    }
                }
            }
        } catch (CompileError e) {
            return false; // The file has changed since it was judged.
        }
        RunResult rerun = new RunResult(relaxed, code.name(), results, run.remarks(), null, "");
        return ExpectedVerdicts.violation(rerun, expectations).isEmpty();
    }

    private void add(String name, Status status, String message) {
        Item item = new Item(name, status, message);
        items.add(item);
        listener.accept(item);
    }
}
