package prejudge.judge;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prejudge.check.OutputCheck;
import prejudge.literal.Literals;
import prejudge.literal.Signature;
import prejudge.problem.Problem;
import prejudge.problem.Refusal;
import prejudge.problem.TestCase;
import prejudge.problem.TextFiles;
import prejudge.program.Budget;
import prejudge.program.Dialogue;
import prejudge.program.Execution;
import prejudge.program.FreshRunner;
import prejudge.program.Job;
import prejudge.program.Runner;
import prejudge.program.Session;
import prejudge.program.WarmRunner;

/** Judges cases one at a time on one runner. */
public final class Lane implements Closeable {
    private static final int SHOWN_BYTES = 4000;
    private static final int DEBUG_BYTES = 600;

    private final Problem problem;
    private final OutputCheck check;
    private final Runner runner;
    private final Deadline deadline;
    private final Path input;
    private long[] counts = new long[0];

    public Lane(Session session, Problem problem, OutputCheck check, Runner runner, Deadline deadline) {
        this.problem = problem;
        this.check = check;
        this.runner = runner;
        this.deadline = deadline;
        input = session.newFolder().resolve("input");
    }

    /** A warm lane gives JE where it cannot say what a fresh JVM would do. */
    public CaseResult judge(TestCase test) throws IOException {
        boolean needsText = problem.rules().method() == null
                || problem.rules().inputFile() != null
                || !problem.checking().isByComparison();
        boolean trailingBlanks = needsText && TextFiles.copyClean(test.input(), input, false);
        CaseResult result = attempt(test);
        if (result.verdict().isFailure()
                && trailingBlanks
                && problem.format() == Problem.Format.PLAIN
                && problem.rules().method() == null) {
            // Such blanks are either part of the data or damage from copying, and only the answer can tell which.
            TextFiles.copyClean(test.input(), input, true);
            CaseResult tidy = attempt(test);
            if (tidy.verdict().isClean()) {
                return tidy.withMessage("passes only without the blanks that end this input's lines; as given, it is "
                        + result.verdict());
            }
        }
        return result;
    }

    /** For callers that cannot go on past a JE. */
    public CaseResult judgeOrRefuse(TestCase test) throws IOException {
        CaseResult result = judge(test);
        if (result.verdict() == Verdict.JE) {
            throw new Refusal(result.message());
        }
        return result;
    }

    /** The work that a metered program counted on the last case. */
    public long[] counts() {
        return counts;
    }

    /** How a solution is run on a case, given the clean copy of its input. */
    public static Job jobOf(Problem problem, TestCase test, Path input, Budget budget) throws IOException {
        Signature method = problem.rules().method();
        Map<String, Path> files = new HashMap<>(test.options().files());
        if (problem.rules().inputFile() != null) {
            files.put(problem.rules().inputFile(), input);
        }
        return method == null
                ? new Job(input, Job.asArguments(test.options().programArgs()), files, budget)
                : new Job(null, test.arguments(method), files, budget);
    }

    private CaseResult attempt(TestCase test) throws IOException {
        Path answer = test.answer();
        long size = Math.max(Files.size(test.input()), answer == null ? 0 : Files.size(answer));
        Job job = jobOf(
                problem,
                test,
                input,
                new Budget(
                        deadline.cpuSeconds(),
                        deadline.wallSeconds(),
                        problem.limits().outputBytes(size)));
        try {
            return problem.checking().interactor() == null ? batch(test, job) : interactive(test, job);
        } catch (Refusal e) {
            return new CaseResult(test.name(), Verdict.JE, 0, -1, false, e.getMessage(), "", null);
        }
    }

    private CaseResult batch(TestCase test, Job job) throws IOException {
        Execution run = runner.run(job);
        counts = run.counts();
        Ruling ruling = Ruling.onRun(run, problem, job.budget());
        if (ruling == null) {
            ruling = test.answer() == null ? Ruling.UNCHECKED : Ruling.onOutput(check.check(test, input, run));
        }
        return resultOf(test, run, ruling, null);
    }

    private CaseResult interactive(TestCase test, Job job) throws IOException {
        OutputCheck.Interaction interaction = check.interact(test, input, (FreshRunner) runner, job);
        Dialogue dialogue = interaction.dialogue();
        boolean rejectedFirst =
                dialogue.interactorEndedFirst() && !interaction.finding().accepted();
        Ruling ruling = rejectedFirst ? null : Ruling.onRun(dialogue.submission(), problem, job.budget());
        return resultOf(
                test,
                dialogue.submission(),
                ruling != null ? ruling : Ruling.onOutput(interaction.finding()),
                dialogue.transcript());
    }

    private CaseResult resultOf(TestCase test, Execution run, Ruling ruling, @Nullable String transcript)
            throws IOException {
        boolean isMethod = problem.rules().method() != null;
        CaseResult.Evidence evidence = null;
        if (ruling.verdict() != Verdict.AC) {
            Path answer = test.answer();
            String value = run.ending() == Execution.Ending.RETURNED ? Literals.print(run.value()) : "";
            String received =
                    transcript != null ? transcript : isMethod ? clip(value) : head(run.stdout(), SHOWN_BYTES);
            String expected = answer == null || transcript != null ? "" : head(answer, SHOWN_BYTES);
            evidence = new CaseResult.Evidence(
                    head(test.input(), SHOWN_BYTES), expected, received, run.trace(), ruling.finding());
        }
        String debug = (isMethod ? head(run.stdout(), DEBUG_BYTES) : "") + head(run.stderr(), DEBUG_BYTES);
        return new CaseResult(
                test.name(),
                ruling.verdict(),
                run.timeMs(),
                run.memoryKb(),
                runner instanceof WarmRunner,
                ruling.finding().message(),
                debug,
                evidence);
    }

    private static String head(Path file, int bytes) throws IOException {
        return file.toFile().length() == 0 ? "" : TextFiles.head(file, bytes);
    }

    private static String clip(String text) {
        return text.length() > SHOWN_BYTES ? text.substring(0, SHOWN_BYTES) + "..." : text;
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }
}
