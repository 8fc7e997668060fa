package prejudge.grade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import prejudge.io.TextFiles;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.MethodCases;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Session;

/** Prepares the runs of a program on cases: its files, its stdin and its output limit. A job lasts until the next one is made. */
public final class JobFactory {
    private final Problem problem;
    private final Path input;

    public JobFactory(Session session, Problem problem) {
        this.problem = problem;
        input = session.newFolder().resolve("input");
    }

    /** The clean copy of the last case's input. */
    public Path input() {
        return input;
    }

    /** {@code limits} gives the time and the memory. */
    public Job jobOf(TestCase test, KillLimits limits) throws IOException {
        String inputFile = problem.setup().inputFile();
        if (!problem.style().returnsValue() || inputFile != null || !problem.isByComparison()) {
            TextFiles.copyClean(test.input(), input);
        }
        Map<String, Path> files = new HashMap<>(test.options().files());
        if (inputFile != null) {
            files.put(inputFile, input);
        }
        KillLimits all = withOutputLimit(test, limits);
        List<Object> commandLine = Job.asArguments(test.options().programArgs());
        return problem.style()
                .match(
                        stdin -> new Job(OutputFile.hasEmptyStdin(problem) ? null : input, commandLine, files, all),
                        method -> new Job(null, MethodCases.arguments(test, method.signature()), files, all),
                        interactive -> new Job(input, commandLine, files, all));
    }

    private KillLimits withOutputLimit(TestCase test, KillLimits limits) throws IOException {
        Path answer = test.answer();
        long size = Math.max(Files.size(test.input()), answer == null ? 0 : Files.size(answer));
        KillLimits limited = limits.withOutput(problem.limits().outputBytes(size));
        return problem.format() == Problem.Format.ICPC_2025 ? limited.countingAllOutput() : limited;
    }
}
