package prejudge.report;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prejudge.grade.compare.OutputResult;

/** Aligns the answer and the output at their first difference. */
final class SideBySide {
    private SideBySide() {}

    /** A side is null if its text has no such line. */
    record Row(OutputResult.@Nullable Line expected, OutputResult.@Nullable Line received, boolean differs) {}

    static List<Row> rows(OutputResult outcome) {
        List<OutputResult.Line> left = outcome.expected();
        List<OutputResult.Line> right = outcome.received();
        int leftAt = differing(left);
        int rightAt = differing(right);
        return IntStream.range(-Math.max(leftAt, rightAt), Math.max(left.size() - leftAt, right.size() - rightAt))
                .mapToObj(offset -> new Row(at(left, leftAt + offset), at(right, rightAt + offset), offset == 0))
                .toList();
    }

    private static int differing(List<OutputResult.Line> lines) {
        return (int) lines.stream().takeWhile(line -> !line.differs()).count();
    }

    private static OutputResult.@Nullable Line at(List<OutputResult.Line> lines, int index) {
        return index >= 0 && index < lines.size() ? lines.get(index) : null;
    }
}
