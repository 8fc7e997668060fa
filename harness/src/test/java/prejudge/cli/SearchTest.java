package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prejudge.literal.Literals;

@Tag("slow")
class SearchTest extends CliTestBase {
    private static final String READ =
            "Scanner in = new Scanner(System.in); int n = in.nextInt(); int[] a = new int[n]; for (int i = 0; i < n; i++) a[i] = in.nextInt();";

    private void generator(String body) throws IOException {
        write(
                "Gen.java",
                IMPORTS
                        + "public class Gen { public static void generate(Random random, PrintStream out) throws Exception {"
                        + body + "} }");
    }

    private void lists(int longest, int bound) throws IOException {
        generator("int n = 1 + random.nextInt(" + longest
                + "); out.println(n); while (n-- > 0) out.println(random.nextInt(" + bound + "));");
    }

    private Outcome search(String command, String... flags) throws IOException {
        Files.createDirectories(folder.resolve("tests"));
        return judge(Stream.concat(
                        Stream.of(command, "Main.java", "tests", "--json", "--generator", "Gen.java"), Stream.of(flags))
                .toArray(String[]::new));
    }

    private List<Long> failingNumbers(Outcome outcome) {
        assertThat(outcome.exit()).as(outcome.toString()).isEqualTo(1);
        return Stream.of(outcome.at("/failure/input").strip().split("\\s+"))
                .map(Long::valueOf)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "2", "3"})
    void anOverflowingSumShrinksToThreeValuesAndIsSavedAsACase(String seed) throws IOException {
        lists(1000, 1_000_000_000);
        program("Main", READ + "System.out.println(Arrays.stream(a).sum());");
        program("Ref", READ + "System.out.println(Arrays.stream(a).asLongStream().sum());");
        Outcome outcome = search("stress", "--reference", "Ref.java", "--seed", seed);
        List<Long> numbers = failingNumbers(outcome);
        assertThat(numbers).hasSize(4).startsWith(3L);
        assertThat(outcome.at("/failure/expected").strip())
                .isEqualTo(Long.toString(numbers.get(1) + numbers.get(2) + numbers.get(3)));
        run().is(1, "WA", "");
        Outcome again = search("stress", "--reference", "Ref.java", "--seed", seed);
        assertThat(again.json().path("failure")).isEqualTo(outcome.json().path("failure"));
        assertThat(again.at("/rounds")).isEqualTo(outcome.at("/rounds"));
    }

    @Test
    void valuesThatMustStayEqualFallTogether() throws IOException {
        lists(60, 1000);
        program(
                "Main",
                READ
                        + "for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) if (a[i] == a[j] && a[i] >= 100) throw new Error();");
        assertThat(failingNumbers(search("stress", "--seed", "1"))).containsExactly(2L, 100L, 100L);
    }

    @Test
    void twoListsOfOneLengthShrinkTogether() throws IOException {
        generator(
                "int n = 1 + random.nextInt(40); out.println(n); for (int i = 0; i < 2 * n; i++) out.println(random.nextInt(50));");
        program("Main", READ + "for (int x : a) if (x == 17 & in.nextInt() == 23) System.exit(1);");
        assertThat(failingNumbers(search("stress", "--seed", "1"))).containsExactly(1L, 17L, 23L);
    }

    @Test
    void aMethodsGeneratorMayReturnTheArguments() throws IOException {
        write(
                "Gen.java",
                "public class Gen { public static Object[] generate(java.util.Random r) { return new Object[] {r.nextInt(999), r.ints(1 + r.nextInt(9), 0, 99).toArray()}; } }");
        write(
                "Main.java",
                "public class Main { public int f(int a, int[] b) { while (a > 40 && b.length > 1) {} return 0; } }");
        Outcome outcome = search("stress", "--method", "int f(int a, int[] b)", "--time-limit", "0.2", "--seed", "1");
        assertThat(List.of(outcome.at("/failure/verdict"), outcome.at("/failure/input")))
                .containsExactly("TLE", "41\n{0, 0}\n");
    }

    @Test
    void aCheckerAloneWillDoAndTheValidatorVetsWhatIsSaved() throws IOException {
        generator("out.println(random.nextInt(1000));");
        program("Main", "System.out.println(new Scanner(System.in).nextInt() > 50 ? 1 : 0);");
        program("Zero", "System.exit(new Scanner(System.in).next().equals(\"0\") ? 42 : 43);");
        program(
                "tests/input_validators/NotFifties",
                "System.exit(new Scanner(System.in).nextInt() / 10 == 5 ? 43 : 42);");
        assertThat(failingNumbers(search("stress", "--checker", "Zero.java", "--seed", "1")))
                .containsExactly(60L);
        generator("out.println(55);");
        search("stress", "--checker", "Zero.java").isRefused("Gen.java made an invalid input");
    }

    @Test
    void aPlainProgramIsAGeneratorThatCannotShrink() throws IOException {
        write("gen.py", "import sys\nprint(sys.argv[1])");
        program("Main", "System.exit(new Scanner(System.in).nextInt() % 2);");
        Outcome outcome = judge("stress", "Main.java", "--generator", "gen.py", "--seed", "1");
        assertThat(outcome.out())
                .contains(
                        "a failure cannot be shrunk", "only crashes and time-outs", "RTE  found in", "with no answer");
        assertThat(Long.parseLong(
                        Files.readString(folder.resolve("stress-1.in")).strip()))
                .isOdd();
    }

    @Test
    void aBrokenGeneratorOrReferenceIsNamed() throws IOException {
        write("tests/problem.yaml", "limits: {time_limit: 0.1, validation_time: 0.5}");
        program("Main", SUM);
        generator("Thread.sleep(60_000);");
        search("stress").isRefused("Gen.java did not finish");
        generator("random.nextInt(0);");
        search("stress").isRefused("Gen.java crashed: java.lang.IllegalArgumentException");
        generator("out.println(\"1 2\");");
        program("Ref", "Thread.sleep(60_000);");
        search("stress", "--reference", "Ref.java").isRefused("Ref.java did not finish");
        program("Ref", "System.exit(5);");
        search("stress", "--reference", "Ref.java").isRefused("Ref.java ended with exit code 5");
    }

    @Test
    void theSolutionIsNeverItsOwnReference() throws IOException {
        generator("out.println(\"1 \" + random.nextInt(9));");
        program("Main", SUM);
        assertThat(search("stress", "--reference", "Main.java", "--rounds", "3").at("/checked"))
                .isEqualTo("false");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stress", "hunt"})
    void aGeneratorThatGivesOneInputOrNoneIsAnError(String command) throws IOException {
        program("Main", SUM);
        program("Gen", "System.out.println(new Random(1).nextInt(9) + \" 1\");");
        search(command).is(2, "JE", "gives the same input every time");
        generator("new PrintWriter(out).println(random.nextInt());");
        search(command).is(2, "JE", "gives an empty input");
    }

    @Test
    void theLastLineSaysHowLittleWasChecked() throws IOException {
        generator("out.println(random.nextInt(2) + \" 1\");");
        program("Main", SUM);
        program("Ref", SUM);
        assertThat(search("stress", "--reference", "Ref.java", "--rounds", "120")
                        .at("/distinctInputs"))
                .isEqualTo("2");
        assertThat(judge("stress", "Main.java", "--generator", "Gen.java", "--reference", "Ref.java", "--rounds", "2")
                        .out()
                        .lines())
                .last()
                .asString()
                .contains("no failure in 2 rounds", "with only 2 inputs, little was checked");
        assertThat(judge("stress", "Main.java", "--generator", "Gen.java", "--rounds", "2")
                        .out()
                        .lines())
                .last()
                .asString()
                .startsWith("RAN")
                .contains("outputs were not checked");
    }

    @ParameterizedTest
    @CsvSource({"stress,i - 1", "hunt,i - 1", "stress,0", "hunt,0"})
    void theExtremeDrawsAreTriedFirst(String command, String parent) throws IOException {
        generator("out.println(300); for (int i = 0; i < 300; i++) out.println(i == 0 ? 0 : random.nextInt(i));");
        program("Main", READ + "for (int i = 1; i < n; i++) if (a[i] != " + parent + ") return; System.exit(1);");
        Outcome outcome = search(command, "--seed", "1");
        assertThat(outcome.exit()).isOne();
        assertThat(outcome.json()
                        .path(command.equals("hunt") ? "tried" : "rounds")
                        .asInt())
                .isBetween(1, 3);
    }

    @Test
    void aGeneratorThatRetriesAndASlowReferenceSurviveTheExtremeDraws() throws IOException {
        generator(
                "Set<Integer> all = new TreeSet<>(); while (all.size() < 2) all.add(random.nextInt(99)); all.forEach(out::println);");
        program("Main", SUM);
        program("Ref", SUM);
        assertThat(search("stress", "--reference", "Ref.java", "--rounds", "5").exit())
                .isZero();
        generator("out.println(random.nextInt(1000000) + \" 1\");");
        program("Ref", "int a = new Scanner(System.in).nextInt(); while (a == 999999) {} System.out.println(a + 1);");
        assertThat(search("stress", "--reference", "Ref.java", "--rounds", "5", "--seed", "1", "--time-limit", "0.5")
                        .at("/rounds"))
                .isEqualTo("5");
    }

    @Test
    void aFailureThatDoesNotRepeatIsReported() throws IOException {
        generator("out.println(random.nextInt(99) + \" 1\");");
        program(
                "Main",
                "if (new File(" + Literals.print(folder.resolve("mark").toString())
                        + ").createNewFile()) System.out.println(0);" + SUM);
        program("Ref", SUM);
        Outcome outcome = search("stress", "--reference", "Ref.java", "--rounds", "5");
        assertThat(outcome.exit() + outcome.at("/failure/message"))
                .startsWith("1")
                .contains("did not repeat in 3 reruns");
    }

    @Test
    void aStoredAnswerThatDiffersIsNamedAndAFolderThatCannotBeWrittenLosesNothing() throws IOException {
        generator("out.println(random.nextInt(99) + \" 1\");");
        program("Main", "System.out.println(-1);");
        program("Ref", SUM);
        write("tests/old.in", "0 1\n");
        write("tests/old.out", "-1\n");
        assertThat(search("stress", "--reference", "Ref.java").at("/warnings/0"))
                .contains("old.out and the reference disagree");
        write("tests/old.out", "1 \r\n");
        assertThat(search("stress", "--reference", "Ref.java").json().path("warnings"))
                .isEmpty();
        Outcome unsaved = judge(
                "stress",
                "Main.java",
                "--generator",
                "Gen.java",
                "--reference",
                "Ref.java",
                "--save",
                "Main.java/found");
        assertThat(unsaved.exit()).isOne();
        assertThat(unsaved.out()).containsSubsequence("input    0 1", "WA   found in", "could not be saved");
    }

    @Test
    void huntKeepsAQuickInputAwayFromTheCases() throws IOException {
        generator("out.println(random.nextInt(99) + \" 1\");");
        example("1", "1 2", "3");
        program("Main", SUM);
        Outcome outcome =
                search("hunt", "--seconds", "0.2", "--time-limit", "30").passes();
        assertThat(Path.of(outcome.at("/saved"))).hasContent(outcome.at("/input"));
        assertThat(run().passes().json().path("cases")).hasSize(1);
    }

    @Test
    void huntTakesInsertionSortNearItsWorstCase() throws IOException {
        lists(200, 1_000_000);
        program(
                "Main",
                READ
                        + "for (int i = 1; i < n; i++) for (int j = i; j > 0 && a[j - 1] > a[j]; j--) { int t = a[j]; a[j] = a[j - 1]; a[j - 1] = t; }");
        assertThat(inversions(search("hunt", "--seed", "1", "--seconds", "8").passes()))
                .isGreaterThan(200 * 199 / 2 * 9 / 10);
    }

    @Test
    void huntSeesWorkThatIsDoneInsideTheJdk() throws IOException {
        generator("out.println(200); for (int i = 0; i < 200; i++) out.println(random.nextInt(1000));");
        program("Main", READ + "String text = \"\"; for (int x : a) text += \"x\".repeat(x);");
        long[] values = numbers(search("hunt", "--seed", "1", "--seconds", "5").passes());
        assertThat(Arrays.stream(values).average().orElseThrow()).isGreaterThan(900);
    }

    @Test
    void huntExitsWithOneOnTleAndSavesTheInput() throws IOException {
        lists(30, 100);
        program("Main", READ + "for (int x : a) if (x == 99) count++; while (count >= 20) {}");
        Outcome outcome = search("hunt", "--seed", "1", "--time-limit", "0.4").is(1, "TLE", "");
        assertThat(folder.resolve("tests/hunt-1.in")).hasContent(outcome.at("/input"));
    }

    private static long[] numbers(Outcome outcome) {
        return outcome.at("/input").lines().skip(1).mapToLong(Long::parseLong).toArray();
    }

    private static long inversions(Outcome outcome) {
        long[] values = numbers(outcome);
        return IntStream.range(0, values.length)
                .mapToLong(i -> Arrays.stream(values, 0, i)
                        .filter(value -> value > values[i])
                        .count())
                .sum();
    }
}
