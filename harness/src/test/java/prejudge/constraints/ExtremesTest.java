package prejudge.constraints;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExtremesTest {
    private static final String GRAPH = "n m~repeat m:~  u v w";

    private static List<String> firstLines(String layout, String rules) {
        return Specs.extremes(layout, rules).values().stream()
                .map(text -> text.lines().findFirst().orElseThrow())
                .toList();
    }

    @Test
    void sizesWithALimitedSumOrProductAreEachLargestAndBalanced() {
        assertThat(firstLines("n m~a[n]~b[m]", "1 <= n, m~n + m <= 200~0 <= a[i], b[i] <= 9"))
                .contains("199 1", "1 199", "100 100");
        assertThat(firstLines("n m", "1 <= n, m <= 10^4~n*m <= 10^6")).contains("10000 100", "100 10000", "1000 1000");
    }

    @Test
    void aLengthBelowAnotherIsAlsoOneHalfAndAlmostAll() {
        assertThat(firstLines("n k~a[n]", "1 <= k <= n <= 100~0 <= a[i] <= 9"))
                .contains("100 1", "100 50", "100 99", "100 100");
    }

    @Test
    void aNumberBelowAnotherIsAlsoHalfOfItsLargestValue() {
        assertThat(firstLines("n k", "1 <= k <= n <= 10^5")).contains("100000 1", "100000 50000", "100000 99999");
    }

    @Test
    void someListsAndStringsAreRegularButForOneElement() {
        assertThat(Specs.extremes("n goal~a[n]", "1 <= n <= 4~1 <= a[i] <= 101~0 <= goal <= 1000")
                        .values())
                .contains("4 50\n101 101 101 1\n", "4 50\n1 1 1 101\n", "4 50\n101 1 1 1\n");
        assertThat(Specs.extremes("s", "s matches [a-z]+~|s| <= 4").values()).contains("zzza\n", "aaaz\n", "zaaa\n");
    }

    @Test
    void aBoundThatFollowsOnlyFromTwoRulesTogetherIsReached() {
        assertThat(Specs.extremes("x y", "1 <= x <= y~x + y <= 10^9"))
                .containsEntry("max-high", "500000000 500000000\n");
    }

    @Test
    void aLimitedSumOfSizesIsAlsoSplitEvenly() {
        Map<String, String> lists =
                Specs.extremes("n~repeat n:~  k a[k]", "1 <= n <= 100~0 <= k <= n~1 <= a[i] <= n~sum(k) <= 200");
        assertThat(lists.get("max-even-split")).matches("100\n(2 \\d+ \\d+\n){100}");
        assertThat(lists.get("max-high")).startsWith("100\n100 100 ");
        assertThat(Specs.extremes("t~repeat t:~  s", "1 <= t <= 10~s matches [ab]+~sum(|s|) <= 70")
                        .get("max-even-split"))
                .matches("10\n([ab]{7}\n){10}");
    }

    @Test
    void rangesAreLongestAndShortest() {
        assertThat(Specs.extremes("n q~repeat q:~  l r", "2 <= n <= 1000~1 <= q <= 3~1 <= l < r <= n")
                        .values())
                .contains("1000 3\n1 1000\n1 1000\n1 1000\n", "1000 3\n1 2\n1 2\n1 2\n");
    }

    @Test
    void queriesAreOfEachKindAloneAndMixed() {
        Map<String, String> inputs = Specs.extremes(
                "n q~repeat q:~  one of:~    1 k~    2 l r", "1 <= n <= 99~1 <= q <= 4~1 <= k <= n~1 <= l <= r <= n");
        assertThat(inputs.get("max-kind-1")).matches("99 4\n(1 \\d+\n){4}");
        assertThat(inputs.get("max-kind-2")).isEqualTo("99 4\n" + "2 1 99\n".repeat(4));
        assertThat(inputs.get("max-alternating")).matches("99 4\n(1 .*\n2 .*\n){2}");
    }

    @Test
    void aSumIsInOneElementAndSpread() {
        assertThat(Specs.extremes("n~a[n]", "1 <= n <= 4~0 <= a[i] <= 1000~sum(a) <= 1000")
                        .values())
                .contains("4\n1000 0 0 0\n")
                .anyMatch(text -> text.startsWith("4\n250 250 250 "));
    }

    @Test
    void aGridHasNoWalls() {
        assertThat(Specs.extremes(
                                "h~repeat h:~  row",
                                "1 <= h <= 9~|row| == h~row matches [.#SG]+~count(row, 'S') == 1~count(row, 'G') == 1")
                        .values())
                .anyMatch(grid -> grid.chars().filter(c -> c == '.').count() == 79);
    }

    /** For each degree, how many vertices have it. */
    private static Map<Long, Long> degrees(String graph) {
        Map<Long, Long> ofVertices = Specs.rows(graph).stream()
                .skip(1)
                .flatMap(edge -> Stream.of(edge[0], edge[1]))
                .collect(Collectors.groupingBy(vertex -> vertex, Collectors.counting()));
        return ofVertices.values().stream().collect(Collectors.groupingBy(degree -> degree, Collectors.counting()));
    }

    @Test
    void treesHaveTheirUsualShapes() {
        assertThat(Specs.extremes("n~repeat n-1:~  u v", "2 <= n <= 31~(u, v) is a tree on n")
                        .values())
                .map(ExtremesTest::degrees)
                .contains(
                        Map.of(1L, 2L, 2L, 29L),
                        Map.of(1L, 30L, 30L, 1L),
                        Map.of(1L, 16L, 2L, 1L, 3L, 14L),
                        Map.of(1L, 16L, 2L, 14L, 16L, 1L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 <= u, v <= n", "(u, v) is a connected simple graph on n"})
    void aGraphHasALongPathWithTheLargestWeights(String ends) {
        assertThat(Specs.extremes(GRAPH, "2 <= n <= 100~1 <= m <= 200~1 <= w <= 10^9~" + ends)
                        .values())
                .filteredOn(graph -> graph.startsWith("100 "))
                .map(graph -> new Dijkstra(graph).distances[100])
                .anyMatch(distance -> distance >= 45_000_000_000L && distance < Long.MAX_VALUE);
    }

    @Test
    void aGraphIsSlowForASearchThatKeepsStaleEntries() {
        String graph = Specs.extremes(GRAPH, "2 <= n <= 300~1 <= m <= 600~1 <= w <= 10^9~1 <= u, v <= n")
                .get("max-stale");
        assertThat(new Dijkstra(graph).edgesSeen).isGreaterThan(20 * 600);
    }

    /** It follows the directed edges from vertex 1, and does not skip stale entries. */
    private static final class Dijkstra {
        final long[] distances;
        long edgesSeen;

        Dijkstra(String graph) {
            List<long[]> rows = Specs.rows(graph);
            Map<Long, List<long[]>> outgoing = rows.stream().skip(1).collect(Collectors.groupingBy(edge -> edge[0]));
            distances = new long[(int) rows.get(0)[0] + 1];
            Arrays.fill(distances, 2, distances.length, Long.MAX_VALUE);
            PriorityQueue<long[]> queue = new PriorityQueue<>(Comparator.comparingLong(entry -> entry[0]));
            for (queue.add(new long[] {0, 1}); !queue.isEmpty(); ) {
                for (long[] edge : outgoing.getOrDefault(queue.remove()[1], List.of())) {
                    edgesSeen++;
                    long distance = distances[(int) edge[0]] + edge[2];
                    if (distance < distances[(int) edge[1]]) {
                        distances[(int) edge[1]] = distance;
                        queue.add(new long[] {distance, edge[1]});
                    }
                }
            }
        }
    }

    @Test
    void numbersHaveThePatternsThatAreHardForManyAlgorithms() {
        Map<String, String> inputs = Specs.extremes("n~a[n]", "1 <= n <= 200~1 <= a[i] <= 10^9");
        Function<String, long[]> array = name -> Specs.rows(inputs.get(name)).get(1);
        assertThat(LongStream.of(array.apply("max-few-values")).distinct()).hasSizeBetween(2, 3);
        assertThat(array.apply("max-near")).contains(2, 999_999_999);
        assertThat(array.apply("max-powers")).contains(1 << 29);
        assertThat(array.apply("max-primes")).contains(999_999_937);
        assertThat(array.apply("max-divisors")).contains(735_134_400);
    }

    @Test
    void stringsHaveOneLetterTwoLettersAPeriodAndAMirror() {
        Map<String, String> inputs = Specs.extremes("s", "1 <= |s| <= 60~s matches [a-z]+");
        assertThat(inputs.get("max-low")).isEqualTo("a".repeat(60) + "\n");
        assertThat(inputs.get("max-few-values").strip().chars().distinct()).hasSize(2);
        assertThat(inputs.get("max-periodic")).matches("(a.{1,4})\\1+\n").contains("b");
        String palindrome = inputs.get("max-palindrome").strip();
        assertThat(new StringBuilder(palindrome).reverse()).hasToString(palindrome);
        assertThat(palindrome.chars().distinct()).hasSizeGreaterThan(5);
    }
}
