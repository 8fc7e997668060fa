package prejudge.judge;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prejudge.check.CheckResult;
import prejudge.check.OutputCheck;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.literal.Literals;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.MethodCases;
import prejudge.process.Execution;
import prejudge.process.InteractiveRun;
import prejudge.process.Job;
import prejudge.process.KillLimits;
import prejudge.process.Runner;
import prejudge.process.Session;

/** Runs one case once, on one runner, and checks the result. {@link CaseJudge} decides whether that result is final. */
public final class CaseRunner implements Closeable {

    private final Problem problem;
    private final Verdicts rules;
    private final OutputCheck check;
    private final Runner runner;
    private final Kind kind;
    private final Path input;
    private @Nullable Execution last;

    /**
     * How a runner is used.
     *
     * @param trustedMs a pass that took longer is timed again alone
     */
    record Kind(boolean warm, KillLimits limits, double trustedMs, Detail detail) {}

    CaseRunner(Session session, Problem problem, OutputCheck check, Runner runner, Kind kind) {
        this.problem = problem;
        this.check = check;
        this.runner = runner;
        this.kind = kind;
        rules = new Verdicts(problem);
        input = session.newFolder().resolve("input");
    }

    /** How a solution is run on a case, given the clean copy of its input. */
    public static Job jobOf(Problem problem, TestCase test, Path input, KillLimits limits) throws IOException {

        Map<String, Path> files = new HashMap<>(test.options().files());
        if (problem.setup().inputFile() != null) {
            files.put(problem.setup().inputFile(), input);
        }
        Job withStdin = new Job(input, Job.asArguments(test.options().programArgs()), files, limits);
        return problem.style()
                .match(
                        stdin -> withStdin,
                        method -> new Job(null, MethodCases.arguments(test, method.signature()), files, limits),
                        interactive -> withStdin);
    }

    /** The most recent run, or null if it could not be made. */
    public @Nullable Execution last() {
        return last;
    }

    /** Whether the run that gave this result, the most recent one, hit a limit or came near the time limit. */
    boolean hitLimit(CaseResult result) {
        return result.verdict() == Verdict.TLE
                || result.verdict() == Verdict.MLE
                || (result.verdict().isClean() && result.timeMs() > kind.trustedMs())
                || (last != null && last.ending().isUnknown());
    }

    CaseResult run(TestCase test) throws IOException {
        last = null;
        if (!problem.style().returnsValue() || problem.setup().inputFile() != null || !problem.isByComparison()) {
            TextFiles.copyClean(test.input(), input, false);
        }
        Path answer = test.answer();
        long size = Math.max(Files.size(test.input()), answer == null ? 0 : Files.size(answer));
        KillLimits limits = kind.limits().withOutput(problem.limits().outputBytes(size));
        Job job = jobOf(
                problem,
                test,
                input,
                problem.format() == Problem.Format.ICPC_2025 ? limits.countingAllOutput() : limits);
        try {
            return problem.style()
                    .match(
                            stdin -> batch(test, OutputFile.hasEmptyStdin(problem) ? job.withoutStdin() : job),
                            method -> batch(test, job),
                            interactive -> interactive(test, job));
        } catch (UserInputException e) {
            return new CaseResult(test.name(), Verdict.JE, 0, -1, false, e.getMessage(), "", "", null, false);
        }
    }

    private CaseResult batch(TestCase test, Job job) throws IOException {
        Execution run = runner.run(job);
        last = run;
        Verdicts.Decision decision = rules.onRun(run, job.limits());
        if (decision == null) {
            decision = rules.onOutput(run, checkOutput(test, run));
        }
        return resultOf(test, run, decision, null);
    }

    private @Nullable CheckResult checkOutput(TestCase test, Execution run) throws IOException {
        String name = OutputFile.nameIn(problem);
        if (name == null) {
            return check.check(test, input, run.stdout(), run.value());
        }
        Path file = OutputFile.written(problem, run).orElse(null);
        if (file == null) {
            return test.answer() == null
                    ? null
                    : CheckResult.wrong(
                            "the output file " + name + " was not written; this problem does not judge stdout");
        }
        CheckResult outcome = check.check(test, input, file, null);
        return outcome == null || outcome.accepted()
                ? outcome
                : new CheckResult(
                        false, "in " + name + ": " + outcome.message(), outcome.expected(), outcome.received());
    }

    /** Whichever of the two programs failed first decides, since the other's failure is usually only a result of it. */
    private CaseResult interactive(TestCase test, Job job) throws IOException {
        InteractiveRun both = check.interact(test, input, runner, job);
        Execution run = both.submission();
        Verdicts.Decision decision = rules.onRun(run, job.limits());
        boolean bothHung = run.ending() == Execution.Ending.WALL_TIME_LIMIT
                && both.interactor().ending().isTimeOut();
        if (decision == null || both.interactorEndedFirst() || bothHung) {
            try {
                CheckResult outcome = check.checkInteraction(test, input, both);
                decision = decision != null && (outcome == null || outcome.accepted())
                        ? decision
                        : rules.onOutput(run, outcome);
            } catch (UserInputException e) {
                decision = both.interactorEndedFirst() || run.threadTrace().isEmpty()
                        ? new Verdicts.Decision(
                                Verdict.JE,
                                (both.interactorEndedFirst() ? "" : "after the solution ended, ") + e.getMessage())
                        : rules.onOutput(run, CheckResult.wrong(""));
            }
        }
        return resultOf(test, run, decision, both.transcript());
    }

    private CaseResult resultOf(TestCase test, Execution run, Verdicts.Decision decision, @Nullable String transcript)
            throws IOException {
        boolean isMethod = problem.style().returnsValue();
        CaseResult.Evidence evidence = null;
        if (decision.verdict() != Verdict.AC) {
            Path answer = test.answer();
            String value = run.ending() == Execution.Ending.RETURNED ? Literals.print(run.value()) : "";
            String received = transcript != null ? transcript : isMethod ? clip(value) : headOfOutput(run);
            String expected = answer == null || transcript != null ? "" : data(answer);
            String trace = run.trace().isEmpty() ? run.threadTrace() : run.trace();
            evidence = new CaseResult.Evidence(data(test.input()), expected, received, trace, decision.outcome());
        }
        String debug =
                (isMethod || OutputFile.nameIn(problem) != null ? head(run.stdout(), kind.detail().debugBytes) : "")
                        + head(run.stderr(), kind.detail().debugBytes);
        return new CaseResult(
                test.name(),
                decision.verdict(),
                run.timeMs(),
                run.memoryKb(),
                kind.warm(),
                decision.outcome().message(),
                decision.warning(),
                debug,
                evidence,
                kind.detail() != Detail.SHORT);
    }

    private String headOfOutput(Execution run) throws IOException {
        Path file = OutputFile.nameIn(problem) == null
                ? run.stdout()
                : OutputFile.written(problem, run).orElse(null);
        return file == null ? "" : data(file);
    }

    private String data(Path file) throws IOException {
        return head(file, kind.detail().dataBytes(file.toFile().length()));
    }

    private static String head(Path file, int bytes) throws IOException {
        return file.toFile().length() == 0 ? "" : TextFiles.head(file, bytes);
    }

    private String clip(String text) {
        int kept = kind.detail().dataBytes(text.length());
        return text.length() > kept ? text.substring(0, kept) + "..." : text;
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }
}
