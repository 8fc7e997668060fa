package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** TopCoder's rules for a method. The expected values come from docs/arenas.md and its sources. */
@Tag("slow")
class TopCoderTest extends CliTestBase {
    private static final String METHOD = "public int f(int n) { return n; }";
    private static final String RETURNS_N_LETTERS =
            "public class Main { public String[] f(int n) { return new String[] {new String(new char[n]).replace((char) 0, 'a')}; } }";

    @BeforeEach
    void firstCase() throws IOException {
        example("1", "1", "1");
    }

    private Outcome topcoder(String signature, String source, String... more) throws IOException {
        write("Main.java", source);
        return run(Stream.concat(Stream.of("--method", signature, "--time-limit", "20"), Stream.of(more))
                .toArray(String[]::new));
    }

    @Test
    void anArrayMustFitInTheOldGeneration() throws IOException {
        // The old generation is two thirds of 256 MB.
        topcoder("int f(int n)", "public class Main { public int f(int n) { return n + (new int[50_000_000])[7]; } }")
                .is(1, "MLE", "heap");
    }

    @Test
    void aCharacterTakesTwoBytesAsInJava8() throws IOException {
        // 150 million characters would fit if each took one byte.
        topcoder("int f(int n)", """
                public class Main { public int f(int n) {
                    String[] all = new String[150_000];
                    for (int i = 0; i < all.length; i++) all[i] = new String(new char[1000]);
                    return n;
                } }""").is(1, "MLE", "heap");
    }

    @Test
    void theJvmStartsFromAClassDataArchive() throws IOException {
        example("1", "1", "\"mixed mode, sharing\"");

        topcoder(
                        "String f(int n)",
                        "public class Main { public String f(int n) { return System.getProperty(\"java.vm.info\"); } }")
                .passes();
    }

    @ParameterizedTest
    @ValueSource(strings = {"private Main() {} static ", "Main() {} "})
    void theConstructorMustBePublic(String beforeMethod) throws IOException {
        topcoder("int f(int n)", "public class Main { " + beforeMethod + METHOD + " }")
                .is(1, "CE", "public constructor");
    }

    @Test
    void anInheritedMethodIsRefusedOnlyByTopCoder() throws IOException {
        topcoder("int f(int n)", "public class Main extends Base {} class Base { " + METHOD + " }")
                .is(1, "CE", "inherited");
        run("--method", "int f(int n)", "--arena", "icpc").passes();
    }

    @Test
    void aClassThatIsNotPublicGetsAWarning() throws IOException {
        Outcome outcome =
                topcoder("int f(int n)", "class Main { " + METHOD + " }").passes();
        assertThat(outcome.at("/warnings/0")).contains("is not public");
    }

    @Test
    void aResultMayHave32767Characters() throws IOException {
        example("1", "32767", "{\"" + "a".repeat(32_767) + "\"}");
        topcoder("String[] f(int n)", RETURNS_N_LETTERS).passes();
    }

    @Test
    void aLongerResultIsRefusedOnlyByTopCoder() throws IOException {
        example("1", "32768", "{\"" + "a".repeat(32_768) + "\"}");
        topcoder("String[] f(int n)", RETURNS_N_LETTERS).is(1, "OLE", "length 32768");
        topcoder("String[] f(int n)", RETURNS_N_LETTERS, "--arena", "icpc").passes();
    }
}
