package prejudge.grade.compare;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import prejudge.constraints.input.Part;
import prejudge.constraints.model.Variable;

/** Finds which lines of a right output belong to which test. */
public final class TestOutputs {
    private static final Pattern DECISION = Pattern.compile("(?i)\\s*(yes|no)\\b.*");
    private static final int MAX_FIXED_LINES = 4;

    private TestOutputs() {}

    /** The lines of each test, or an empty list if they cannot be told apart. */
    public static List<List<String>> split(List<Part> tests, String output) {
        List<String> lines = output.stripTrailing().lines().toList();
        int[] starts = startsOf(tests, lines);
        return IntStream.range(0, starts.length)
                .mapToObj(at -> lines.subList(starts[at], at + 1 < starts.length ? starts[at + 1] : lines.size()))
                .toList();
    }

    private static int[] startsOf(List<Part> tests, List<String> lines) {
        int count = tests.size();
        if (count <= 1 || lines.size() == count) {
            return IntStream.range(0, count).toArray();
        }
        int[] decisions = IntStream.range(0, lines.size())
                .filter(at -> DECISION.matcher(lines.get(at)).matches())
                .toArray();
        if (decisions.length == count && decisions[0] == 0) {
            return decisions;
        }
        List<int[]> byCounts = tests.get(0).columns().keySet().stream()
                .filter(variable -> !variable.isList() && variable.type.isInteger())
                .flatMap(variable -> startsByCount(tests, variable, lines.size()).stream())
                .toList();
        if (!byCounts.isEmpty()) {
            return byCounts.stream().allMatch(starts -> Arrays.equals(starts, byCounts.get(0)))
                    ? byCounts.get(0)
                    : new int[0];
        }
        int each = lines.size() / count;
        boolean isRegular = each > 0
                && each <= MAX_FIXED_LINES
                && lines.size() % count == 0
                && decisions.length == 0
                && lines.stream().noneMatch(line -> line.strip().matches("-1|0"));
        return isRegular ? IntStream.range(0, count).map(test -> test * each).toArray() : new int[0];
    }

    /** If a number in each test, such as that of its queries, counts its lines. */
    private static Optional<int[]> startsByCount(List<Part> tests, Variable count, int lines) {
        int[] starts = new int[tests.size()];
        long line = 0;
        for (int at = 0; at < starts.length; at++) {
            long own = tests.get(at).column(count).steps(0);
            if (own < 0 || own > lines - line) {
                return Optional.empty();
            }
            starts[at] = (int) line;
            line += own;
        }
        return line == lines ? Optional.of(starts) : Optional.empty();
    }
}
