package prejudge.verify.checks;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import prejudge.grade.JobFactory;
import prejudge.grade.OutputFile;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.child.ComparisonHooks;
import prejudge.run.lang.Program;
import prejudge.run.lang.SourcePlace;
import prejudge.run.lang.java.JavaProgram;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** Runs a Java solution as it is, or with the result of one case of one comparison changed. It gives no verdicts. */
final class MutantRuns implements Closeable {
    private static final int NO_CHANGE = -1;
    private static final double MAX_SECONDS = 1;
    private static final long MAX_OUTPUT_BYTES = 1 << 16;

    /** A changed program may never end, so it is stopped after this many times the comparisons of the original. */
    private static final int STEP_FACTOR = 16;

    private static final long MIN_STEPS = 1 << 10;

    private final Problem problem;
    private final List<SourcePlace> comparisons;
    private final Runner runner;
    private final JobFactory jobs;
    private final Path change;

    /**
     * A run of the original program that ended normally.
     *
     * @param met the numbers of the cases of comparisons that it met. Only their changes can change its output
     */
    record Original(TestCase test, String output, BitSet met, long steps) {}

    MutantRuns(Session session, Problem problem, JavaProgram.Changeable changeable) throws IOException {
        this.problem = problem;
        comparisons = changeable.comparisons();
        runner = changeable.program().warmOrFresh(Program.WarmUse.FEW_CASES);
        jobs = new JobFactory(session, problem);
        change = session.newFolder().resolve("change");
    }

    SourcePlace placeOf(int number) {
        return comparisons.get(number / ComparisonHooks.CASES);
    }

    Optional<Original> original(TestCase test) throws IOException {
        Execution run = run(test, NO_CHANGE, Long.MAX_VALUE);
        if (!run.isClean()) {
            return Optional.empty();
        }
        Path file = run.stderr().resolveSibling(ComparisonHooks.MET);
        ByteBuffer values = ByteBuffer.wrap(Files.exists(file) ? Files.readAllBytes(file) : new byte[0]);
        BitSet met = new BitSet();
        long steps = MIN_STEPS;
        while (values.remaining() >= Long.BYTES) {
            long value = values.getLong();
            if (value < 0) {
                steps = -value;
            } else {
                met.set((int) value);
            }
        }
        return Optional.of(new Original(test, OutputFile.textOf(problem, run), met, steps));
    }

    /** Whether the changed program gives another result on the input of this run. */
    boolean differs(Original original, int number) throws IOException {
        if (!original.met().get(number)) {
            return false;
        }
        Execution run = run(original.test(), number, STEP_FACTOR * original.steps());
        return !run.isClean() || !wordsOf(OutputFile.textOf(problem, run)).equals(wordsOf(original.output()));
    }

    private static List<String> wordsOf(String output) {
        return List.of(output.strip().split("\\s+", -1));
    }

    private Execution run(TestCase test, int number, long maxSteps) throws IOException {
        Files.write(
                change,
                ByteBuffer.allocate(Integer.BYTES + Long.BYTES)
                        .putInt(number)
                        .putLong(maxSteps)
                        .array());
        Job job = jobs.jobOf(test, KillLimits.ofWallTime(MAX_SECONDS));
        Map<String, Path> files = new HashMap<>(job.files());
        files.put(ComparisonHooks.CHANGE, change);
        return runner.run(
                new Job(job.stdin(), job.arguments(), files, job.limits().withOutput(MAX_OUTPUT_BYTES)));
    }

    @Override
    public void close() {
        runner.close();
    }
}
