package prejudge.report;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prejudge.check.Finding;

/** Lines up the answer and the output at their first difference. */
final class SideBySide {
    private SideBySide() {}

    /** A side is absent where its text has no such line. */
    record Row(Finding.@Nullable Line expected, Finding.@Nullable Line received, boolean differs) {}

    static List<Row> rows(Finding finding) {
        List<Finding.Line> left = finding.expected();
        List<Finding.Line> right = finding.received();
        int leftAt = differing(left);
        int rightAt = differing(right);
        return IntStream.range(-Math.max(leftAt, rightAt), Math.max(left.size() - leftAt, right.size() - rightAt))
                .mapToObj(offset -> new Row(at(left, leftAt + offset), at(right, rightAt + offset), offset == 0))
                .toList();
    }

    private static int differing(List<Finding.Line> lines) {
        return (int) lines.stream().takeWhile(line -> !line.differs()).count();
    }

    private static Finding.@Nullable Line at(List<Finding.Line> lines, int index) {
        return index >= 0 && index < lines.size() ? lines.get(index) : null;
    }
}
