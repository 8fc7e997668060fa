package prejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import prejudge.app.Concluded;
import prejudge.app.Progress;
import prejudge.app.VerifyBuild;
import prejudge.io.SafeFiles;
import prejudge.run.lang.CompileError;
import prejudge.verify.Verification;

/** A contestant's folder, with a space and a letter outside ASCII in its name, and the commands they type there. */
abstract class CliTestBase {

    static final String IMPORTS = "import java.io.*; import java.util.*;\n";

    /** It has no {@code Scanner}, which would double the time of each run. */
    static final String SUM = "try { StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));"
            + "in.nextToken(); long first = (long) in.nval; in.nextToken(); System.out.println(first + (long) in.nval);"
            + "} catch (IOException e) { throw new Error(e); }";

    Path folder;
    boolean keyboard;

    /** The exit code and the output of a command. */
    record Outcome(int exit, String out, String err) {
        JsonNode json() {
            try {
                return new ObjectMapper()
                        .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                        .readTree(out);
            } catch (JsonProcessingException e) {
                throw new AssertionError("not one JSON object: " + this, e);
            }
        }

        String at(String pointer) {
            return json().at(pointer).asText();
        }

        /** Asserts the exit code, the verdict, and a piece of the first case's message. */
        Outcome is(int code, String verdict, String message) {
            assertThat(exit + " " + at("/verdict")).as(toString()).isEqualTo(code + " " + verdict);
            assertThat(at("/cases/0/message") + at("/message")).contains(message);
            return this;
        }

        Outcome passes() {
            return is(0, "AC", "");
        }

        void isRefused(String message) {
            assertThat(exit).as(toString()).isEqualTo(2);
            assertThat(err).contains(message).doesNotContain("\tat ", "the judge itself failed");
        }
    }

    @BeforeEach
    void makeFolder(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("my d\u00e9sk"));
    }

    Path write(String name, String text) throws IOException {
        SafeFiles.replace(folder.resolve(name), text.getBytes(UTF_8));
        return folder.resolve(name);
    }

    void example(String name, String input, String answer) throws IOException {
        write("tests/" + name + ".in", input + "\n");
        write("tests/" + name + ".ans", answer + "\n");
    }

    Path program(String name, String body) throws IOException {
        return write(
                name + ".java",
                IMPORTS + "public class " + FilenameUtils.getName(name)
                        + " { static int count;\npublic static void main(String[] args) throws Exception {\n" + body
                        + "\n} }");
    }

    Outcome judge(String... args) {
        return judgeWithInput("", args);
    }

    Outcome judgeWithInput(String stdin, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        CliContext context = new CliContext(
                folder,
                new ByteArrayInputStream(stdin.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                false,
                keyboard);
        return new Outcome(Main.run(context, args), out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Judges Main.java on the folder of tests. */
    Outcome run(String... flags) {
        return judge(Stream.concat(Stream.of("run", "Main.java", "tests", "--json"), Stream.of(flags))
                .toArray(String[]::new));
    }

    /** What {@code mvn verify} finds for Main.java on the folder of tests. */
    Concluded<Verification> build() throws IOException {
        try {
            return new VerifyBuild(
                            VerifyBuild.select(folder, folder, "tests", "Main.java"), folder.resolve("target/found"))
                    .verify(folder.resolve("tests"), new Progress() {});
        } catch (CompileError e) {
            throw new AssertionError(e);
        }
    }
}
