package prejudge.report;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prejudge.check.CheckResult;

/** Lines up the answer and the output at their first difference. */
final class SideBySide {
    private SideBySide() {}

    /** A side is absent where its text has no such line. */
    record Row(CheckResult.@Nullable Line expected, CheckResult.@Nullable Line received, boolean differs) {}

    static List<Row> rows(CheckResult finding) {
        List<CheckResult.Line> left = finding.expected();
        List<CheckResult.Line> right = finding.received();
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
