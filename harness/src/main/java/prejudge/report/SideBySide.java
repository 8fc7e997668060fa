package prejudge.report;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prejudge.check.CheckResult;

/** Aligns the answer and the output at their first difference. */
final class SideBySide {
    private SideBySide() {}

    /** A side is null if its text has no such line. */
    record Row(CheckResult.@Nullable Line expected, CheckResult.@Nullable Line received, boolean differs) {}

    static List<Row> rows(CheckResult outcome) {
        List<CheckResult.Line> left = outcome.expected();
        List<CheckResult.Line> right = outcome.received();
        int leftAt = differing(left);
        int rightAt = differing(right);
        return IntStream.range(-Math.max(leftAt, rightAt), Math.max(left.size() - leftAt, right.size() - rightAt))
                .mapToObj(offset -> new Row(at(left, leftAt + offset), at(right, rightAt + offset), offset == 0))
                .toList();
    }

    private static int differing(List<CheckResult.Line> lines) {
        return (int) lines.stream().takeWhile(line -> !line.differs()).count();
    }

    private static CheckResult.@Nullable Line at(List<CheckResult.Line> lines, int index) {
        return index >= 0 && index < lines.size() ? lines.get(index) : null;
    }
}
