package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prejudge.verify.Outcome;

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

    @Test
    void aMethodsGeneratorMayReturnTheArguments() throws IOException {
        write(
                "Gen.java",
                "public class Gen { public static Object[] generate(java.util.Random r) { return new Object[] {r.nextInt(999), r.ints(1 + r.nextInt(9), 0, 99).toArray()}; } }");
        write(
                "Main.java",
                "public class Main { public int f(int a, int[] b) { return a > 40 && b.length > 1 ? 1 / 0 : 0; } }");
        Outcome outcome = search("stress", "--method", "int f(int a, int[] b)", "--seed", "1");
        assertThat(List.of(outcome.at("/failure/verdict"), outcome.at("/failure/input")))
                .containsExactly("RTE", "41\n{0, 0}\n");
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
                        "the input cannot be shrunk", "only crashes and time-outs", "RTE  found in", "with no answer");
        assertThat(Long.parseLong(
                        Files.readString(folder.resolve("stress-1.in")).strip()))
                .isOdd();
    }

    @Test
    void aGeneratorThatCrashesIsNamed() throws IOException {
        program("Main", SUM);
        generator("random.nextInt(0);");
        search("stress").isRefused("Gen.java crashed: java.lang.IllegalArgumentException");
    }

    @Test
    void aGeneratorThatHangsIsNamed() throws IOException {
        write("tests/problem.yaml", "limits: {time_limit: 0.1, validation_time: 1}");
        program("Main", SUM);
        generator("Thread.sleep(60_000);");
        search("stress").isRefused("Gen.java did not finish");
    }

    @Test
    void aReferenceThatFailsIsNamed() throws IOException {
        program("Main", SUM);
        generator("out.println(\"1 2\");");
        program("Ref", "System.exit(5);");
        search("stress", "--reference", "Ref.java").isRefused("Ref.java ended with exit code 5");
    }

    @Test
    void aReferenceThatHangsIsNamed() throws IOException {
        write("tests/problem.yaml", "limits: {time_limit: 0.1, validation_time: 1}");
        program("Main", SUM);
        generator("out.println(\"1 2\");");
        program("Ref", "Thread.sleep(60_000);");
        search("stress", "--reference", "Ref.java").isRefused("Ref.java did not finish");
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
    void aGeneratorThatAlwaysGivesTheSameInputIsAnError(String command) throws IOException {
        program("Main", SUM);
        program("Gen", "System.out.println(new Random(1).nextInt(9) + \" 1\");");
        search(command).is(2, "JE", "gives the same input every time");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stress", "hunt"})
    void aGeneratorThatGivesAnEmptyInputIsAnError(String command) throws IOException {
        program("Main", SUM);
        generator("new PrintWriter(out).println(random.nextInt());");
        search(command).is(2, "JE", "gives an empty input");
    }

    @Test
    void theLastLineSaysThatThereWereFewInputs() throws IOException {
        generator("out.println(random.nextInt(2) + \" 1\");");
        program("Main", SUM);
        program("Ref", SUM + "count++;");
        Outcome outcome =
                judge("stress", "Main.java", "--generator", "Gen.java", "--reference", "Ref.java", "--rounds", "2");
        assertThat(outcome.out().lines())
                .last()
                .asString()
                .contains("no failure in 2 rounds", "with only 2 inputs, little was checked");
    }

    @Test
    void theLastLineSaysThatOutputsWereNotChecked() throws IOException {
        generator("out.println(random.nextInt(2) + \" 1\");");
        program("Main", SUM);
        Outcome outcome = judge("stress", "Main.java", "--generator", "Gen.java", "--rounds", "2");
        assertThat(outcome.out().lines()).last().asString().startsWith("RAN").contains("outputs were not checked");
    }

    @Test
    void aFolderThatCannotBeWrittenDoesNotLoseTheFailure() throws IOException {
        generator("out.println(random.nextInt(99) + \" 1\");");
        program("Main", "System.out.println(-1);");
        program("Ref", SUM);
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
    void huntExitsWithOneOnTleAndSavesTheInput() throws IOException {
        lists(30, 100);
        program("Main", READ + "for (int x : a) if (x == 99) count++; while (count >= 20) {}");
        Outcome outcome = search("hunt", "--seed", "1", "--time-limit", "0.4").is(1, "TLE", "");
        assertThat(folder.resolve("tests/hunt-1.in")).hasContent(outcome.at("/input"));
    }
}
