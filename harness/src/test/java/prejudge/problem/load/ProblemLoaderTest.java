package prejudge.problem.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.io.UserInputException;
import prejudge.problem.CaseOptions;
import prejudge.problem.Checking;
import prejudge.problem.Comparison;
import prejudge.problem.Limits;
import prejudge.problem.Problem;
import prejudge.problem.Spacing;
import prejudge.problem.Style;
import prejudge.problem.TestCase;

class ProblemLoaderTest extends LoaderTestBase {
    @ParameterizedTest
    @CsvSource({
        "1.in,1.ans,1",
        "a.IN,A.Out,a",
        "01,01.a,01",
        "input1.txt,output1.txt,input1",
        "x/y/1.in,x/y/1.out,x/y/1",
        "input/3.txt,output/3.txt,3",
        "input/input00.txt,output/output00.txt,input00",
        "in/a,out/a,a",
        "t.in.2,t.out.2,t.2",
        "input.txt,output.txt,input",
        "1_in.txt,1_out.txt,1_in",
        "data/sample/1.in,data/sample/1.ans,sample/1"
    })
    void pairsTestsAsTheyAreDownloaded(String input, String answer, String name) throws IOException {
        touch(input + " " + answer + " README.md Main.java .DS_Store other/generators/hunted/hunt-1.in");
        assertThat(load().cases())
                .singleElement()
                .satisfies(test -> assertThat(List.of(test.name(), test.input(), test.answer()))
                        .containsExactly(name, folder.resolve(input), folder.resolve(answer)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1.in 1.ans 2.ans|2.ans: is an answer with no input",
                "1.in 1.ans 1.out|1.ans: is ambiguous",
                "1.in input1.txt 1.ans|is ambiguous",
                "1.in a/problem.yaml|contains other problems"
            })
    void refusesWhatItCannotPair(String files, String message) throws IOException {
        touch(files);
        assertThatThrownBy(this::load).isInstanceOf(UserInputException.class).hasMessageContaining(message);
    }

    @Test
    void namesAFileThatItLeavesOutAndWhatItAssumes() throws IOException {
        touch("1.in 1.ans big.txt");
        assertThat(load().notes())
                .containsExactly(
                        "using defaults: arena icpc, 2 s, 256 MB",
                        "not used as cases, because their names do not say whether they are inputs or answers: big.txt");
    }

    @Test
    void ordersAndSelectsCasesByTheirOwnNames() throws IOException {
        touch(IntStream.rangeClosed(1, 21).mapToObj(i -> i + ".in").collect(joining(" ")));
        assertThat(load().cases())
                .extracting(TestCase::name)
                .isEqualTo(
                        IntStream.rangeClosed(1, 21).mapToObj(Integer::toString).toList());
        assertThat(load().select("2").cases()).extracting(TestCase::name).containsExactly("2");
        assertThat(load().select("2*").cases()).extracting(TestCase::name).containsExactly("2", "20", "21");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "name: x~limts: {memory: 1}|:2:1: unknown key 'limts'; did you mean 'limits'?",
                "limits: {time_limt: 1}|:1:10: unknown key 'time_limt'; did you mean 'time_limit'?",
                "timelimit: 1|:1:1: unknown key 'timelimit'; write limits like this",
                "float_tolerance: 1e6|:1:18: '1e6' is not a valid float tolerance",
                "validator_flags: float_tolerance -1|:1:1: '-1' is not a valid float tolerance",
                "validator_flags: case_sensitve|:1:1: unknown validator flag 'case_sensitve'",
                "limits: {time_limit: 2s}|:1:22: '2s' is not valid",
                "limits: {time_limit: 2000}|:1:22: '2000' is not valid",
                "arena: icpc~arena: dmoj|:2:1: 'arena' is given twice",
                "arena: kattis|:1:8: unknown arena",
                "method: int f(Foo x)|:1:9: 'Foo' is not a supported type",
                "input_file: ../x|:1:13: '../x' is not a plain file name",
                "limits: [1|:1:11: ",
                "type: scoring|:1:1: scoring problems are not supported",
                "validation: custom multi-pass|:1:1: multi-pass problems are not supported",
                "problem_format_version: 2031-01|:1:25: format '2031-01' is not supported"
            })
    void namesTheLineAndColumnOfAFaultInTheYaml(String yaml, String message) throws IOException {
        write("problem.yaml", yaml.replace('~', '\n'));
        assertThatThrownBy(this::load)
                .isInstanceOf(UserInputException.class)
                .hasMessageContaining("problem.yaml" + message);
    }

    @Test
    void namesTheLineAndColumnOfAFaultInACase() throws IOException {
        write("problem.yaml", "method: int f(int a, int[] b)");
        write("1.in", "1\n{2, x}\n");
        assertThatThrownBy(this::load).hasMessageEndingWith("1.in:2:5: expected an int, but found x");
    }

    @Test
    void readsALegacyPackage() throws IOException {
        touch("data/sample/1.in data/sample/1.ans data/secret/g/1.in data/secret/g/1.ans data/secret/g/1.desc");
        write("problem.yaml", "name: P\nvalidator_flags: float_absolute_tolerance 1e-5\nlimits: {output: 3}");
        write("data/secret/testdata.yaml", "output_validator_flags: case_sensitive");
        write(".timelimit", "1.5\n");
        Problem problem = load();
        assertThat(problem.limits()).isEqualTo(new Limits(1.5, false, 2048, 64, false, 3, 128, 60));
        assertThat(problem.cases())
                .extracting(test -> test.options().comparison())
                .containsExactly(
                        new Comparison(false, false, 1e-5, -1, false, 0, Spacing.TOKENS),
                        new Comparison(true, false, 1e-5, -1, false, 0, Spacing.TOKENS));
    }

    @Test
    void readsA2025Package() throws IOException {
        touch(
                "data/secret/1.in data/secret/1.ans data/secret/1.out data/secret/1.files/f.txt data/invalid_input/1.in output_validator/v.py");
        write("problem.yaml", "problem_format_version: 2025-09\nname: {en: P}\ntype: [pass-fail, interactive]");
        write("data/secret/test_group.yaml", "output_validator_args: [a, b]");
        write("data/secret/1.yaml", "args: [x]");
        Problem problem = load();
        assertThat(problem.inference()).isEqualTo(new Problem.Inference(2, 1));
        assertThat(problem.style()).isEqualTo(new Style.Interactive(folder.resolve("output_validator")));
        assertThat(problem.checking())
                .isEqualTo(new Checking(null, Checking.Convention.ICPC, false, false, false, Checking.Answers.ANY));
        assertThat(problem.cases())
                .singleElement()
                .extracting(TestCase::options)
                .isEqualTo(new CaseOptions(
                        Comparison.ICPC,
                        List.of("a", "b"),
                        Map.of(),
                        List.of("x"),
                        Map.of("f.txt", folder.resolve("data/secret/1.files/f.txt"))));
    }

    @Test
    void refusesAPackageThatLacksItsValidator() throws IOException {
        write("problem.yaml", "validation: custom");
        assertThatThrownBy(this::load).hasMessageContaining("needs its own output validator");
        touch("output_validators/a.py output_validators/b.py");
        assertThatThrownBy(this::load).hasMessageContaining("several output validators are not supported");
    }

    @Test
    void refusesYamlAndCasesOverTheirLimits() throws IOException {
        try (RandomAccessFile huge = new RandomAccessFile(folder.resolve("1.in").toFile(), "rw")) {
            huge.setLength(3L << 30);
        }
        assertThatThrownBy(this::load).hasMessageContaining("over the limit of 2 GB");
        write("problem.yaml", "name: " + "[".repeat(100_000));
        assertThatThrownBy(this::load).isInstanceOf(UserInputException.class);
        write("problem.yaml", "#".repeat(2 << 20));
        assertThatThrownBy(this::load).hasMessageContaining("over the limit of 1 MB");
    }

    private Problem loadZip(UnaryOperator<byte[]> damage, String... names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(name.endsWith("/") ? new byte[0] : "11111".getBytes(UTF_8));
            }
        }
        return ProblemLoader.load(
                Files.write(folder.resolve("t.zip"), damage.apply(bytes.toByteArray())), Settings.NONE, () -> scratch);
    }

    /** Overwrites the unpacked size of each entry in the zip's directory. */
    private static UnaryOperator<byte[]> claimingSize(int size) {
        return bytes -> {
            ByteBuffer zip = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
            IntStream.range(0, bytes.length - 28)
                    .filter(at -> zip.getInt(at) == ZipFile.CENSIG)
                    .forEach(at -> zip.putInt(at + 24, size));
            return bytes;
        };
    }

    @Test
    void readsAZipThatWrapsAPackage() throws IOException {
        assertThat(loadZip(bytes -> bytes, "p/data/secret/1.in", "p\\data\\secret\\1.ans", "__MACOSX/p/._1.in")
                        .cases())
                .extracting(TestCase::name)
                .containsExactly("secret/1");
    }

    @Test
    void refusesAZipThatLeavesItsFolderOrPassesItsLimits() {
        assertThatThrownBy(() -> loadZip(bytes -> bytes, "../1.in")).hasMessageContaining("leaves the folder");
        assertThatThrownBy(() -> loadZip(claimingSize(Integer.MAX_VALUE), "1.in", "2.in", "3.in"))
                .hasMessageContaining("over the limit of 4 GB");
        assertThatThrownBy(() -> loadZip(claimingSize(1), "1.in")).hasMessageContaining("1.in is damaged");
        assertThatThrownBy(() -> loadZip(bytes -> Arrays.copyOf(bytes, 20), "1.in"))
                .hasMessageContaining("not a readable zip");
        String[] many = IntStream.rangeClosed(0, 100_000).mapToObj(i -> i + "/").toArray(String[]::new);
        assertThatThrownBy(() -> loadZip(bytes -> bytes, many)).hasMessageContaining("over 100000 entries");
    }
}
