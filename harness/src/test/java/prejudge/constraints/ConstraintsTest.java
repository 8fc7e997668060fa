package prejudge.constraints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import prejudge.constraints.model.SourceLine;
import prejudge.io.UserInputException;
import prejudge.literal.Signature;

class ConstraintsTest {
    private static final String TREES = "t~repeat t:~  n k~  a[n]~  s~  repeat n-1:~    u v";
    private static final String TREE_RULES =
            "1 <= t <= 10~2 <= n <= 2*10^2~0 <= k < n~-10^9 <= a[i] <= 10^9~a is distinct"
                    + "~s.length == n~s matches [01]+~(u, v) is a tree on n~sum(n) <= 200";

    /** {@code layout} is a method's signature if it has parentheses. A {@code ~} separates lines. */
    private static Constraints parse(String layout, String rules) {
        SourceLine key = new SourceLine("constraints", "problem.yaml", 0, 0);
        return layout.startsWith("int f(")
                ? Constraints.ofMethod(Signature.parse(layout), lines(rules), key)
                : Constraints.ofLayout(lines(layout), lines(rules), key);
    }

    private static List<SourceLine> lines(String text) {
        String[] lines = text.split("~");
        return IntStream.range(0, lines.length)
                .mapToObj(i -> new SourceLine(lines[i], "problem.yaml", i + 1, 0))
                .toList();
    }

    private static List<String> extremes(Constraints constraints) throws Constraints.NoInputException {
        List<String> inputs = new ArrayList<>();
        for (Extreme extreme : constraints.extremes()) {
            inputs.add(constraints.generate(extreme, 0).text());
        }
        return inputs;
    }

    /** A layout, its rules, a valid input, an invalid one, and the number of tokens in the largest input. */
    static Stream<Arguments> problems() {
        return Stream.of(
                arguments("n", "1 <= n <= 1,000,000", "1000000", "1000001", 1),
                arguments("n", "\u22121e9 \u2264 n \u2264 2\u00d710^9", "-1000000000", "2000000001", 1),
                arguments("n", "0 <= n <= 2^31-1", "2147483647", "2147483648", 1),
                arguments("n", "0 <= n <= 9*10^18", "9000000000000000000", "18446744073709551617", 1),
                arguments("x", "0.5 <= x <= 2.5", "0.75", "0.25", 1),
                arguments("L R", "1 <= L <= 10^12~L <= R <= L + 10^6", "5 1000005", "5 1000006", 2),
                arguments("n", "1 <= n <= 99~n % 2 == 0", "98", "99", 1),
                arguments("n~a[n]", "1 <= n <= 300~a is a permutation", "3~3 1 2", "3~3 1 1", 301),
                arguments("n~a[n]", "1 <= n <= 300~0 <= a[i] <= 9~a is sorted", "3~1 1 2", "2~2 1", 301),
                arguments("n~a[n]", "1 <= n <= 300~1 <= a_i <= 50~a is increasing", "2~1 2", "2~1 1", 51),
                arguments("n~a[n]", "1 <= n <= 300~1 <= a[i] <= 500~sum(a) <= 500", "2~1 499", "2~2 499", 301),
                arguments("n~a[n]", "1 <= n <= 300~a[i] in {-1, 1}", "2~1 -1", "2~1 0", 301),
                arguments("n~a[n]", "1 <= n <= 300~0 <= a[i] <= 1", "2~1 1", "2~1 1 1", 301),
                arguments("n q~repeat q:~  l r", "1 <= n, q <= 100~1 <= l[i] <= r[i] <= n", "3 1~2 3", "3 1~3 2", 202),
                arguments(
                        "n~repeat n:~  x y",
                        "1 <= n <= 100~1 <= x[i], y[i] <= 20~(x, y) is distinct",
                        "2~1 2~2 1",
                        "2~1 2~1 2",
                        201),
                arguments(
                        "n m~repeat n:~  row",
                        "1 <= n, m <= 100~n*m <= 100~row.length == m~row matches [.#S]+~count(row, 'S') == 1",
                        "2 2~.S~##",
                        "2 2~.S~S#",
                        102),
                arguments("n m~repeat n:~  a[m]", "1 <= n, m <= 20~0 <= a[i] <= 9", "2 2~1 2~3 4", "2 2~1 2~3 10", 402),
                arguments("n~p[n]", "2 <= n <= 20 000~p is a permutation~p[i] != i+1", "2~2 1", "3~2 1 3", 20_001),
                arguments(
                        "t~repeat t:~  n~  a[n]",
                        "1 <= t <= 10~1 <= n <= 30~0 <= a[i] <= 9~sum(n) <= 200",
                        "1~1~5",
                        "1~0~",
                        211),
                arguments("n~p[n-1]", "2 <= n <= 100~p is a parent array on n", "3~1 2", "3~3 2", 100),
                arguments(
                        "n m~repeat m:~  u v",
                        "2 <= n <= 30~0 <= m <= 1000~(u, v) is a connected simple graph on n",
                        "3 2~1 2~3 2",
                        "4 3~1 2~2 3~1 3",
                        2 + 30 * 29),
                arguments(
                        "n m~repeat m:~  u v",
                        "2 <= n <= 30~1 <= m <= 60~(u, v) is an acyclic graph on n",
                        "3 3~1 2~2 3~1 3",
                        "3 3~1 2~2 3~3 1",
                        122),
                arguments(
                        "int f(int[] x, int[] y)",
                        "1 <= x.length <= 50~x.length == y.length~0 <= x[i] < y[i] <= 9",
                        "{1}~{2}",
                        "{1}~{2, 3}",
                        100),
                arguments(
                        "int f(String[] g)",
                        "1 <= g.length <= 20~g is symmetric~g[i] matches [YN]+~g[i][i] == 'N'",
                        "{\"NY\", \"YN\"}",
                        "{\"NY\", \"NN\"}",
                        20),
                arguments(
                        "int f(String[] g)",
                        "1 <= g.length <= 20~1 <= g[i].length <= 9~g is rectangular~g[i] matches [ab]+",
                        "{\"a\", \"b\"}",
                        "{\"a\", \"bb\"}",
                        20));
    }

    @ParameterizedTest
    @MethodSource("problems")
    void eachRuleIsCheckedAndReachesItsLargestSize(
            String layout, String rules, String valid, String invalid, int tokens) throws Constraints.NoInputException {
        Constraints constraints = parse(layout, rules);
        assertThat(constraints.violation(valid.replace('~', '\n') + "\n")).isEmpty();
        assertThat(constraints.violation(invalid.replace('~', '\n') + "\n")).isPresent();
        assertThat(extremes(constraints).stream()
                        .mapToInt(text -> text.strip().split("\\s+").length)
                        .max())
                .hasValue(tokens);
        Random random = new Random(1);
        Set<String> inputs = new HashSet<>();
        for (int round = 0; round < 60; round++) {
            inputs.add(constraints.generate(random));
        }
        assertThat(inputs).hasSizeGreaterThan(15);
    }

    @Test
    void generatedTreesPassAnIndependentCheck() throws Constraints.NoInputException {
        Constraints constraints = parse(TREES, TREE_RULES);
        List<String> inputs = extremes(constraints);
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            inputs.add(constraints.generate(random));
        }
        Set<String> shapes = new HashSet<>();
        for (String input : inputs) {
            Scanner in = new Scanner(input);
            int tests = in.nextInt();
            int total = 0;
            for (int test = 0; test < tests; test++) {
                int n = in.nextInt();
                total += n;
                assertThat(in.nextInt()).isBetween(0, n - 1);
                assertThat(Stream.generate(in::nextInt).limit(n))
                        .doesNotHaveDuplicates()
                        .allMatch(a -> Math.abs(a) <= 1e9);
                assertThat(in.next()).hasSize(n).matches("[01]+");
                shapes.add(tests + " tests, n = " + n + ", degree " + largestDegreeOfTree(in, n));
            }
            assertThat(total).isLessThanOrEqualTo(200);
            assertThat(in.hasNext()).isFalse();
        }
        assertThat(shapes)
                .contains("1 tests, n = 200, degree 2", "1 tests, n = 200, degree 199", "10 tests, n = 2, degree 1");
    }

    private static int largestDegreeOfTree(Scanner in, int n) {
        int[] part = IntStream.range(0, n).toArray();
        int[] degrees = new int[n];
        for (int edge = 1; edge < n; edge++) {
            int u = in.nextInt() - 1;
            int v = in.nextInt() - 1;
            int from = part[u];
            int to = part[v];
            assertThat(from).isNotEqualTo(to);
            Arrays.setAll(part, vertex -> part[vertex] == from ? to : part[vertex]);
            degrees[u]++;
            degrees[v]++;
        }
        return Arrays.stream(degrees).max().orElseThrow();
    }

    @Test
    void theExtremeInputsHaveTheLongestAndTheShortestRanges() throws Constraints.NoInputException {
        List<String> queries = extremes(parse("n q~repeat q:~  l r", "2 <= n <= 1000~1 <= q <= 3~1 <= l < r <= n"));
        assertThat(queries).contains("1000 3\n1 1000\n1 1000\n1 1000\n", "1000 3\n1 2\n1 2\n1 2\n");
    }

    @Test
    void theExtremeInputsPutASumInOneElementAndSpreadIt() throws Constraints.NoInputException {
        assertThat(extremes(parse("n~a[n]", "1 <= n <= 4~0 <= a[i] <= 1000~sum(a) <= 1000")))
                .contains("4\n1000 0 0 0\n")
                .anyMatch(text -> text.startsWith("4\n250 250 250 "));
    }

    @Test
    void theExtremeInputsHaveAGridWithoutWalls() throws Constraints.NoInputException {
        assertThat(extremes(parse(
                        "h~repeat h:~  row",
                        "1 <= h <= 9~|row| == h~row matches [.#SG]+~count(row, 'S') == 1~count(row, 'G') == 1")))
                .anyMatch(grid -> grid.chars().filter(c -> c == '.').count() == 79);
    }

    @Test
    void aPowerThatLostItsExponentIsNoted() {
        assertThat(parse("n", "1 <= n <= 2*105").notes())
                .singleElement()
                .asString()
                .contains("10^5");
        assertThat(parse("n", "1 <= n <= 10^5~n <= 1,105~n <= 1050~n <= 105 000")
                        .notes())
                .isEmpty();
    }

    @Test
    void aViolationNamesTheRuleTheValueAndTheLine() {
        assertThat(parse(TREES, TREE_RULES)
                        .violation("1\n2 0\n5 1000000001\n01\n1 2\n")
                        .orElseThrow())
                .contains("-10^9 <= a[i] <= 10^9", "1000000001", "line 3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "n|1 <= m <= 5|problem.yaml:1:6:",
                "n|1 <= n <=|problem.yaml:1:10: expected",
                "n|1 <= n <= 5~n >= 6|cannot hold together",
                "n|1 <= n|n has no upper bound",
                "int f(String[] g)|count(g[i], 'X') == 1|count takes all of g",
                "n|1 <= n <= 10^100|a value has 64 bits",
                "n~repeat n:~  d[n]|d[i][i] == 0|any other rule of a matrix",
                "n~repeat n:~  d[n]|d is distinct|any other rule of a matrix",
                "n~repeat n:~  d[n]|sum(d) <= 9|any other rule of a matrix",
                "n~repeat n:~  d[n]|sum(d[i][j]) <= 9|any other rule of a matrix",
                "s|1 <= s.length <= 5~s matches [a-|problem.yaml:2:11: this regular expression is not valid",
                "n~a[n]|1 <= n <= 10^18~0 <= a[i] <= 9|the limit is 128 MB",
                "t~repeat t:~  n~  a[n]|1 <= t <= 10^4~1 <= n <= 10^5~0 <= a[i] <= 9|the limit is 128 MB",
                "n~a[n|1 <= n <= 5|problem.yaml:2:4: expected"
            })
    void aMistakeIsRefusedWithItsPlace(String layout, String rules, String message) {
        assertThatThrownBy(() -> extremes(parse(layout, rules)))
                .isInstanceOf(UserInputException.class)
                .hasMessageContaining(message);
    }
}
