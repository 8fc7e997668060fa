package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import prejudge.app.Concluded;
import prejudge.verify.Outcome;
import prejudge.verify.Verification;

/** Good and misbehaving programs get the same verdict from every command and every way of running. */
@Tag("slow")
class SameVerdictTest extends CliTestBase {
    private static final long SEED = 10;
    private static final String LINE = "String line = new BufferedReader(new InputStreamReader(%s)).readLine();";
    private static final String READ = LINE.formatted("System.in") + "int n = Integer.parseInt(line.trim());";
    private static final String RIGHT = READ + "System.out.println(2 * n);";

    static Stream<Arguments> programs() {
        return Stream.of(
                arguments("AC", RIGHT + "System.exit(0);"),
                arguments(
                        "AC",
                        LINE.formatted("new FileInputStream(\"/dev/stdin\")")
                                + "System.out.println(2 * Integer.parseInt(line.trim()));"),
                arguments("AC", READ + "new Thread(() -> { System.out.println(2 * n); throw new Error(); }).start();"),
                arguments("WA", READ + "System.out.println(2 * n + 1);"),
                arguments("WA", READ + "new PrintWriter(System.out).println(2 * n);"),
                arguments("RTE", RIGHT.replace(".trim()", "")),
                arguments("RTE", RIGHT + "System.exit(3);"),
                arguments(
                        "RTE",
                        READ
                                + "new Thread(null, () -> down(n), \"\", 1 << 20).start(); } static int down(int n) { return down(n) + 1;"),
                arguments("MLE", RIGHT + "count = new long[1 << 26].length;"),
                arguments("OLE", "byte[] noise = new byte[1 << 16]; while (true) { System.out.write(noise); }"),
                arguments("TLE", RIGHT + "while (true) {}"));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void everyCommandAgrees(String verdict, String body) throws IOException {
        // Every input ends with a blank, which a solution must get.
        Random random = new Random(SEED);
        for (String name : List.of("1", "2")) {
            int n = random.nextInt(1000);
            example(name, n + " ", "" + 2 * n);
        }
        write("tests/problem.yaml", "limits: {time_limit: " + (verdict.equals("TLE") ? 0.3 : 20) + "}");
        program("tests/submissions/accepted/Reference", RIGHT);
        program("Main", body);
        Map<String, String> verdicts = new LinkedHashMap<>();
        verdicts.put("in parallel", run().at("/verdict"));
        verdicts.put("alone", run("--case", "1").at("/verdict"));
        verdicts.put("warm", run("--fast").at("/verdict"));
        verdicts.put("paste", command("paste").at("/samples/verdict"));
        verdicts.put("mvn verify", verify());
        // The random inputs of paste and of the build are left to SameAdviceTest.
        write(
                "tests/generators/Gen.java",
                "public class Gen { static void generate(java.util.Random r, java.io.PrintStream out) { out.println(r.nextInt(1000) + \" \"); } }");
        Outcome stress = command("stress", "--rounds", "4", "--seed", "" + SEED, "--save", "found");
        verdicts.put("stress", stress.exit() == 0 ? "AC" : stress.at("/failure/verdict"));
        verdicts.put(
                "hunt",
                command("hunt", "--seconds", "0.1", "--seed", "" + SEED, "--save", "found")
                        .at("/verdict"));
        // One case is enough for the benchmark, which takes seconds for each.
        Files.delete(folder.resolve("tests/2.in"));
        Files.delete(folder.resolve("tests/2.ans"));
        verdicts.put("bench", command("bench").at("/verdict"));
        assertThat(verdicts.values()).as(verdicts.toString()).containsOnly(verdict);
    }

    private Outcome command(String name, String... flags) {
        return judge(Stream.concat(Stream.of(name, "Main.java", "tests", "--json"), Stream.of(flags))
                .toArray(String[]::new));
    }

    private String verify() throws IOException {

        Concluded<Verification> build = build();
        return build.conclusion().passed() ? "AC" : build.verdict().name();
    }
}
