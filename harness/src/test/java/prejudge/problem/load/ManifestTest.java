package prejudge.problem.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Arena;
import prejudge.problem.Checking;
import prejudge.problem.Problem;
import prejudge.problem.Style;
import prejudge.problem.TestCase;

/** Packages of Polygon and Library Checker. */
class ManifestTest extends LoaderTestBase {
    private static final String XML = """
            <?xml version="1.0" encoding="utf-8" standalone="no"?>
            <problem short-name="split">
            <names><name language="french" value="Partage"/><name language="english" value="Split"/></names>
            <judging input-file="" output-file="" run-count="1"><testset name="tests">
            <time-limit>1500</time-limit><memory-limit>67108864</memory-limit><test-count>2</test-count>
            <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
            <tests><test sample="true"/><test method="generated"/></tests></testset></judging>
            <files><resources><file path="files/testlib.h"/></resources></files>
            <assets><checker name="std::wcmp.cpp"><source path="files/check.cpp"/></checker>
            <validators><validator><source path="files/val.cpp"/></validator></validators>
            <solutions><solution tag="rejected"><source path="solutions/b.cpp"/></solution>
            <solution tag="main"><source path="solutions/a.cpp"/></solution></solutions></assets>
            </problem>
            """;

    private void polygon(String xml) throws IOException {
        touch(
                "tests/01 tests/01.a tests/02 tests/02.a files/check.cpp check.cpp files/val.cpp solutions/a.cpp tags"
                        + " statements/english/example.01 statements/english/example.01.a statement-sections/english/input.tex"
                        + " statement-sections/english/example.01.a files/tests/checker-tests/01 files/tests/checker-tests/01.a");
        write("problem.xml", xml);
    }

    @Test
    void readsWhatProblemXmlStates() throws IOException {
        polygon("\ufeff\r\n" + XML.replace("\n", "\r\n"));
        Problem problem = load();
        assertThat(problem.name()).isEqualTo("Split");
        assertThat(problem.setup().arena()).isEqualTo(Arena.CODEFORCES);
        assertThat(problem.limits().seconds()).isEqualTo(1.5);
        assertThat(problem.limits().memoryMb()).isEqualTo(64);
        assertThat(problem.checking())
                .isEqualTo(new Checking(
                        folder.resolve("files/check.cpp"),
                        Checking.Convention.TESTLIB,
                        false,
                        false,
                        false,
                        Checking.Answers.ANY));
        assertThat(problem.inputValidators()).containsExactly(folder.resolve("files/val.cpp"));
        assertThat(problem.reference()).isEqualTo(folder.resolve("solutions/a.cpp"));
        assertThat(problem.cases()).extracting(TestCase::name).containsExactly("sample/01", "tests/02");
        assertThat(problem.cases().get(1).answer()).isEqualTo(folder.resolve("tests/02.a"));
        assertThat(problem.hasOnlySamples()).isFalse();
        assertThat(problem.notes()).containsExactly("using defaults: arena codeforces");
    }

    @Test
    void problemYamlAndFlagsOverrideItAndSavedCasesAreAdded() throws IOException {
        polygon(XML.replace("input-file=\"\" output-file=\"\"", "input-file=\"s.in\" output-file=\"s.out\"")
                .replace("<validators>", "<interactor><source path='files/i.cpp'/></interactor><validators>"));
        touch("files/i.cpp own.py stress-1.in stress-1.ans data/secret/big.in data/secret/big.ans");
        Files.delete(folder.resolve("files/check.cpp"));
        write("problem.yaml", "limits: {time_limit: 3, memory: 100}\nchecker: own.py");
        Problem problem = load(Map.of(Setting.MEMORY_LIMIT, "200"));
        assertThat(List.of(problem.limits().seconds(), problem.limits().memoryMb()))
                .containsExactly(3.0, 200);
        assertThat(List.of(problem.setup().inputFile(), problem.setup().outputFile()))
                .containsExactly("s.in", "s.out");
        assertThat(problem.checking().checker()).isEqualTo(folder.resolve("own.py"));
        assertThat(problem.style()).isEqualTo(new Style.Interactive(folder.resolve("files/i.cpp")));
        assertThat(problem.cases())
                .extracting(TestCase::name)
                .containsExactly("sample/01", "secret/big", "stress-1", "tests/02");
    }

    @Test
    void readsAZipWithAFolderAroundThePackage() throws IOException {
        polygon(XML);
        Path file = scratch.resolve("split-3$linux.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Path each : SafeFiles.filesBelow(folder)) {
                zip.putNextEntry(new ZipEntry("split/" + folder.relativize(each)));
                Files.copy(each, zip);
            }
        }
        assertThat(ProblemLoader.load(file, Settings.NONE, () -> scratch.resolve("unpacked"))
                        .cases())
                .extracting(TestCase::name)
                .containsExactly("sample/01", "tests/02");
    }

    @Test
    void findsThePackageOfASolutionAndNeverTakesTheCheckerForOne() throws IOException {
        polygon(XML);
        Workspace workspace = new Workspace(folder);
        assertThat(workspace.problemOf(folder.resolve("solutions/a.cpp"))).contains(folder);
        write("mine.cpp", "");
        assertThat(workspace.findSolution(load())).contains(folder.resolve("mine.cpp"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "method=|group='2' points='30' method=|groups and points are not scored",
                "<testset name=\"tests\">|<testset name='pretests'><test-count>1</test-count><input-path-pattern>p/%d"
                        + "</input-path-pattern><answer-path-pattern>p/%d.a</answer-path-pattern></testset>"
                        + "<testset name='tests'>|only the test set 'tests' is judged, and not: pretests",
                "</resources>|<file path='g.cpp' for-types='cpp.*'><assets><asset name='solution'/></assets></file>"
                        + "</resources>|g.cpp is not added to solutions",
                "</resources>|<file path='d.txt'><stages><stage name='run'/></stages></file></resources>|d.txt is not copied",
                "input-file=\"\"|input-file='s.in'|the solution must read s.in",
                "judging|other|problem.xml is not used"
            })
    void namesWhatItDoesNotUse(String piece, String replacement, String note) throws IOException {
        touch("tests/01 tests/01.a tests/02 tests/02.a files/check.cpp");
        write("problem.xml", XML.replace(piece, replacement));
        assertThat(load().notes()).anyMatch(each -> each.contains(note));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "run-count=\"1\"|run-count='2'|run-count is 2",
                "</resources>|<file path='G.java' for-types='java.*'><assets><asset name='solution'/></assets></file>"
                        + "</resources>|graders are not supported",
                "</judging>|</judgin>|problem.xml:7:",
                ">1500<|>1.5s<|<time-limit> is '1.5s'",
                "<memory-limit>67108864</memory-limit>|``|<testset> has no <memory-limit>",
                ">2</test-count>|>1</test-count>|is 1, but 2 tests are listed",
                ">2</test-count>|>2000000000</test-count>|from 1 to 100000",
                "tests/%02d.a|tests/%s.a|must be a pattern such as",
                "tests/%02d.a|../%02d.a|not a file inside the package",
                "files/check.cpp|/check.cpp|not a file inside the package",
                "output-file=\"\"|output-file='../x'|is not a plain file name",
                "files/check.cpp|files/gone.cpp|gone.cpp: is missing, and it is the package's checker",
                "%02d.a|%02d.ans|01.ans: is missing, and so are 1 more test files; download the full package",
                "<problem |<!DOCTYPE problem [<!ENTITY x SYSTEM 'tests/01'>]><problem |a DOCTYPE is not allowed"
            })
    void refusesWhatItCannotJudge(String piece, String replacement, String message) throws IOException {
        polygon(XML.replace(piece, replacement));
        assertThatThrownBy(this::load).isInstanceOf(UserInputException.class).hasMessageContaining(message);
    }

    @Test
    void readsALibraryCheckerProblem() throws IOException {
        write("info.toml", "title = 'Split'\ntimelimit = 5.0 # seconds\n");
        touch("checker.cpp gen/example_00.in");
        assertThatThrownBy(this::load).hasMessageContaining("generate.py");
        touch("in/example_00.in out/example_00.out");
        Problem problem = load();
        assertThat(problem.limits().seconds()).isEqualTo(5);
        assertThat(problem.checking().checker()).isEqualTo(folder.resolve("checker.cpp"));
        assertThat(problem.cases()).extracting(TestCase::name).containsExactly("example_00");
    }
}
