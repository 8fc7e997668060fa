package prejudge.grade;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.Constraints;
import prejudge.constraints.input.Part;
import prejudge.constraints.input.TestList;
import prejudge.grade.compare.OutputResult;
import prejudge.grade.compare.TestOutputs;
import prejudge.io.TextFiles;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.process.Execution;

/**
 * The first test with a wrong output, in an input of several tests.
 *
 * @param number counted from 1
 */
public record FailedTest(int number, int count, String input, String expected, String received) {
    private static final int MAX_BYTES = 8 << 20;

    /** Null if the input has no tests, or if the lines of the output cannot be matched to them. */
    static @Nullable FailedTest of(Problem problem, TestCase test, Execution run, OutputResult difference)
            throws IOException {
        Constraints constraints = problem.constraints();
        Path answer = test.answer();
        if (constraints == null || constraints.tests().isEmpty() || Files.size(test.input()) > MAX_BYTES) {
            return null;
        }
        List<Part> tests = constraints.testsIn(TextFiles.read(test.input(), MAX_BYTES));
        String output = TextFiles.head(OutputFile.written(problem, run).orElse(run.stdout()), MAX_BYTES);
        String expected = answer == null ? "" : TextFiles.head(answer, MAX_BYTES);
        TestList list = constraints.tests().orElseThrow();
        if (tests.size() == 1) {
            return new FailedTest(1, 1, list.textOf(tests.get(0)), "", "");
        }
        long line = lineOf(difference.expected());
        List<List<String>> answers = TestOutputs.split(tests, expected);
        int start = 0;
        for (int at = 0; at < answers.size() && line > 0; at++) {
            List<String> own = answers.get(at);
            if (line <= start + own.size()) {
                long skipped = Math.max(0, start + lineOf(difference.received()) - line);
                return new FailedTest(
                        at + 1,
                        tests.size(),
                        list.textOf(tests.get(at)),
                        String.join("\n", own),
                        output.lines().skip(skipped).limit(own.size()).collect(joining("\n")));
            }
            start += own.size();
        }
        return null;
    }

    private static long lineOf(List<OutputResult.Line> lines) {
        return lines.stream()
                .filter(OutputResult.Line::differs)
                .mapToLong(OutputResult.Line::number)
                .findFirst()
                .orElse(0);
    }

    @Override
    public String toString() {
        return "test " + number + " of " + count;
    }
}
