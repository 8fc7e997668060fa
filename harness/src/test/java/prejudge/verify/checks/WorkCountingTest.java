package prejudge.verify.checks;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import prejudge.app.TestSearch;
import prejudge.inputs.store.CaseStore;
import prejudge.run.lang.Languages;
import prejudge.verify.Listener;

/** The hunt on real Java programs. It is limited by a number of inputs, so its result does not depend on the machine. */
@Tag("slow")
class WorkCountingTest extends SearchTestBase {
    private long[] hunt(String body, int inputs) throws Exception {
        Path file = write(
                "Main.java",
                "import java.io.*; public class Main { public static void main(String[] x) throws IOException {"
                        + "StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in)); in.nextToken(); int n = (int) in.nval;"
                        + "int[] a = new int[n]; for (int i = 0; i < n; i++) { in.nextToken(); a[i] = (int) in.nval; }"
                        + body + "} }");
        write("problem.yaml", "limits: {time_limit: 60}");
        CaseStore store = new CaseStore(session, problem(), file, null, false);
        TestSearch search =
                new TestSearch(problem(), Languages.read(file).orElseThrow(), generator, 3600, 1, store, Listener.NONE);
        String input = search.hunt(inputs).worst().generated().input();
        return Stream.of(input.strip().split("\\s+"))
                .skip(1)
                .mapToLong(Long::parseLong)
                .toArray();
    }

    @Test
    void insertionSortIsTakenNearItsWorstCase() throws Exception {
        lists(200, 1_000_000);
        long[] values = hunt(
                "for (int i = 1; i < n; i++) for (int j = i; j > 0 && a[j - 1] > a[j]; j--) { int t = a[j]; a[j] = a[j - 1]; a[j - 1] = t; }",
                1000);
        long inversions = IntStream.range(0, values.length)
                .mapToLong(i -> Arrays.stream(values, 0, i)
                        .filter(value -> value > values[i])
                        .count())
                .sum();
        assertThat(inversions).isGreaterThan(200 * 199 / 2 * 9 / 10);
    }

    @Test
    void workThatIsDoneInsideTheJdkIsCounted() throws Exception {
        // The largest value is in the middle of the range, so the extreme draws do not find it.
        generator = generator(random -> "200 "
                + random.ints(200, 0, 1000)
                        .mapToObj(value -> "" + (value + 500) % 1000)
                        .collect(joining(" ")));
        long[] values = hunt("String text = \"\"; for (int v : a) text += \"x\".repeat(v / 10);", 1000);
        assertThat(Arrays.stream(values).average().orElseThrow()).isGreaterThan(900);
    }
}
