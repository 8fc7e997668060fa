package prejudge.constraints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.constraints.input.Violation;
import prejudge.io.UserInputException;

class ConstraintsTest {
    private static final String TREES = "t~repeat t:~  n k~  a[n]~  s~  repeat n-1:~    u v";
    private static final String TREE_RULES =
            "1 <= t <= 10~2 <= n <= 2*10^2~0 <= k < n~-10^9 <= a[i] <= 10^9~a is distinct"
                    + "~s.length == n~s matches [01]+~(u, v) is a tree on n~sum(n) <= 200";

    /** A layout, its rules, a valid input, an invalid one, what that one breaks, and the number of words in the largest input. */
    @ParameterizedTest
    @CsvFileSource(resources = "rules.txt", delimiterString = " @ ", quoteCharacter = '`')
    void eachRuleIsCheckedAndReachesItsLargestSize(
            String layout, String rules, String valid, String invalid, String broken, int words) {
        Constraints constraints = Specs.parse(layout, rules);
        assertThat(constraints.violation(Specs.text(valid))).isEmpty();
        assertThat(constraints.violation(Specs.text(invalid)).orElseThrow()).contains(broken);
        assertThat(Specs.extremes(constraints).values().stream()
                        .mapToInt(text -> text.strip().split("\\s+").length)
                        .max())
                .hasValue(words);
        assertThat(Set.copyOf(Specs.random(constraints, 60))).hasSizeGreaterThan(10);
    }

    @Test
    void generatedTreesPassAnIndependentCheck() {
        Constraints constraints = Specs.parse(TREES, TREE_RULES);
        List<String> inputs = new ArrayList<>(Specs.extremes(constraints).values());
        inputs.addAll(Specs.random(constraints, 100));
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "n~p[n]|1 <= n <= 5~0 <= p[i] <= i|indexes start at 0",
                "int f(int n)|1 <= n <= 10^10|an int ends at 2147483647",
                "t~repeat t:~  s|s matches [01]+~count(s, '1') >= 1|repeat t tests:",
                "n m k j|n <= m, k <= j|both bounds apply"
            })
    void aLineThatMayNotMeanWhatItSaysIsNoted(String layout, String rules, String note) {
        assertThat(Specs.parse(layout, rules).notes())
                .singleElement()
                .asString()
                .contains(note);
    }

    @Test
    void anEmptyLineThatTheLayoutLacksIsAcceptedAndFound() throws Violation {
        Constraints constraints = Specs.parse("t~repeat t:~  n", "1 <= t, n <= 3");
        assertThat(constraints.parse("2\n\n1\n\n3\n").firstExtraEmptyLine()).isEqualTo(2);
        assertThat(constraints.parse("2\n1\n3\n\n\n").firstExtraEmptyLine()).isZero();
    }

    @Test
    void aPowerThatLostItsExponentIsNoted() {
        assertThat(Specs.parse("n", "1 <= n <= 2*105").notes())
                .singleElement()
                .asString()
                .contains("10^5");
        assertThat(Specs.parse("n", "1 <= n <= 10^5~n <= 1,105~n <= 1050~n <= 105 000")
                        .notes())
                .isEmpty();
    }

    @Test
    void aViolationNamesTheRuleTheValueAndTheLine() {
        assertThat(Specs.parse(TREES, TREE_RULES)
                        .violation("1\n2 0\n5 1000000001\n01\n1 2\n")
                        .orElseThrow())
                .contains("-10^9 <= a[i] <= 10^9", "1000000001", "line 3");
    }

    @ParameterizedTest
    @CsvFileSource(resources = "mistakes.txt", delimiterString = " @ ", quoteCharacter = '`')
    void aMistakeIsRefusedWithItsPlace(String layout, String rules, String message) {
        assertThatThrownBy(() -> Specs.extremes(layout, rules))
                .isInstanceOf(UserInputException.class)
                .hasMessageMatching("(?s)problem.yaml:\\d+:\\d+: .*")
                .hasMessageContaining(message);
    }

    /** The ways to write a rule, with an array that meets it and one that does not. */
    @ParameterizedTest
    @CsvFileSource(resources = "spellings.txt", delimiterString = " @ ", quoteCharacter = '`')
    void aRuleIsReadAsPeopleTypeOrPasteIt(String rule, String valid, String invalid) {
        boolean hasArray = valid.contains("~");
        Constraints constraints = Specs.parse(hasArray ? "n~a[n]" : "n", rule);
        assertThat(constraints.violation(Specs.text(valid))).isEmpty();
        assertThat(constraints.violation(Specs.text(invalid)).orElseThrow()).startsWith("it breaks");
    }
}
