package prejudge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import prejudge.app.TestSearch;
import prejudge.grade.Judge;
import prejudge.grade.Verdict;
import prejudge.inputs.store.CasePlan;
import prejudge.inputs.store.CaseStore;
import prejudge.inputs.store.GeneratedCase;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.problem.Style;
import prejudge.problem.TestCase;
import prejudge.problem.load.MethodCases;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Setting;
import prejudge.problem.load.Settings;
import prejudge.run.child.MemoryClassLoader;
import prejudge.run.lang.Languages;
import prejudge.run.lang.Source;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.run.lang.java.Javac;
import prejudge.run.process.Session;
import prejudge.tools.problem.ProblemValidation;
import prejudge.verify.Failure;
import prejudge.verify.Listener;
import prejudge.verify.checks.RandomInputsCheck;

/** The five problems that ship with the project: their data, their wrong submissions and our solutions. */
@Tag("slow")
class BundledTest {
    @TempDir
    Path saved;

    private Session session;

    static List<String> problems() {
        return Checkout.BUNDLED;
    }

    static List<Path> wrongSubmissions() throws IOException {
        List<Path> all = new ArrayList<>();
        for (String name : Checkout.BUNDLED) {
            all.addAll(SafeFiles.filesBelow(
                    Checkout.ROOT.resolve("testdata").resolve(name).resolve("submissions")));
        }
        return all.stream()
                .filter(file -> SafeFiles.hasExtension(file, "java") && !file.endsWith("Reference.java"))
                .map(Checkout.ROOT.resolve("testdata")::relativize)
                .toList();
    }

    @BeforeEach
    void open() throws IOException {
        session = new Session();
    }

    @AfterEach
    void close() {
        session.close();
    }

    /** It has a limit of 2 s, so that no test waits long for a plain solution. */
    private TestSearch search(Problem bundled, Path solution) throws IOException {
        Problem problem = bundled.withTimeLimit(2);
        CaseStore store = new CaseStore(session, problem, solution, saved, false);
        return new TestSearch(problem, Languages.read(solution).orElseThrow(), null, 600, 1, store, Listener.NONE);
    }

    @ParameterizedTest
    @MethodSource("problems")
    void theDataIsValidAndCatchesEachWrongSubmission(String name) throws IOException {
        // Submissions that may time out get a low limit, so that the test does not wait long for them.
        boolean plainIsSlow = Checkout.problem(name).reference() != null;
        List<ProblemValidation.Item> items = new ArrayList<>();
        items.addAll(check(name, "0.2", "time_limit_exceeded"));
        items.addAll(check(
                name, plainIsSlow ? "0.4" : "20", "input_validators", "accepted", "wrong_answer", "run_time_error"));
        // The first copy has no validator program, so it skips each ? line. The generation may be skipped too.
        assertThat(items)
                .filteredOn(item -> item.status() != ProblemValidation.Status.PASSED)
                .allMatch(item -> item.status() == ProblemValidation.Status.SKIPPED
                        && item.name().equals("constraints"));
        assertThat(items).filteredOn(item -> item.name().equals("inputs")).hasSize(2);
        assertThat(items)
                .filteredOn(item -> item.name().endsWith(".java"))
                .hasSameSizeAs(
                        JavaLanguage.sourcesIn(Checkout.problem(name).folder().resolve("submissions")));
    }

    /** Checks a copy of the problem that has only these of its validators and submissions. */
    private List<ProblemValidation.Item> check(String name, String seconds, String... kept) throws IOException {
        Path copy = session.newFolder();
        Set<String> dropped = new HashSet<>(
                Set.of("input_validators", "accepted", "wrong_answer", "run_time_error", "time_limit_exceeded"));
        dropped.removeAll(Set.of(kept));
        FileUtils.copyDirectory(
                Checkout.problem(name).folder().toFile(), copy.toFile(), file -> !dropped.contains(file.getName()));
        Problem problem = ProblemLoader.load(
                copy,
                Settings.of(Map.of(Setting.TIME_LIMIT, seconds, Setting.REFERENCE, copy.toString())),
                session::newFolder);
        return ProblemValidation.of(session, problem, null, item -> {}).items();
    }

    @ParameterizedTest
    @MethodSource("problems")
    void theGeneratorsWriteTheStoredCasesByteForByte(String name) throws IOException {
        FileUtils.copyDirectory(Checkout.problem(name).folder().toFile(), saved.toFile());
        assertThat(CasePlan.run(session, ProblemLoader.load(saved, Settings.NONE, session::newFolder)))
                .isNotEmpty()
                .noneMatch(GeneratedCase::changed);
    }

    /** For a longer test, run {@code judge stress NAME --rounds 2000}. */
    @ParameterizedTest
    @CsvSource({"awordgame,1000", "bounce,400", "cubes,200", "sudominoku,200", "hex,100"})
    void eachSolutionAgreesWithItsReference(String name, int rounds) throws Exception {
        Problem problem = Checkout.problem(name);
        assertThat(search(problem, Checkout.solution(problem)).randomInputs(rounds))
                .extracting(
                        TestSearch.Stressed::rounds, result -> result.figures().checked(), TestSearch.Stressed::failure)
                .containsExactly((long) rounds, RandomInputsCheck.Checked.ANSWERS, null);
    }

    @ParameterizedTest
    @MethodSource("wrongSubmissions")
    void stressFindsAndShrinksEachWrongSubmission(Path path) throws Exception {
        String name = path.getName(0).toString();
        Failure failure = search(
                        Checkout.problem(name),
                        Checkout.ROOT.resolve("testdata").resolve(path))
                .stress(500)
                .failure();
        assertThat(failure).isNotNull();
        if (name.equals("awordgame")) {
            assertThat(failure.input().split("[^a-z]+"))
                    .filteredOn(word -> !word.isEmpty())
                    .hasSizeBetween(1, 4)
                    .allMatch(word -> word.length() <= 10);
        } else if (name.equals("sudominoku")) {
            assertThat(Integer.parseInt(failure.input().lines().findFirst().orElseThrow()))
                    .as("dominoes laid")
                    .isGreaterThanOrEqualTo(28);
        } else {
            assertThat(failure.input()).hasSizeLessThan(70);
        }
    }

    @Test
    void huntBreaksPlainBacktrackingOnBounce() throws Exception {
        Problem problem = Checkout.problem("bounce");
        assertThat(search(problem, problem.reference())
                        .hunt(Long.MAX_VALUE)
                        .worst()
                        .result()
                        .verdict())
                .isEqualTo(Verdict.TLE);
    }

    @Test
    void aSolutionReadsStdinWhenItsFileIsNotThere() throws IOException {
        for (String name : Checkout.BUNDLED.subList(1, Checkout.BUNDLED.size())) {
            Problem problem = ProblemLoader.load(
                    Checkout.problem(name).folder(),
                    Settings.of(Map.of(Setting.INPUT_FILE, "other.in")),
                    session::newFolder);
            SourceCode sources = Languages.read(Checkout.solution(problem)).orElseThrow();
            assertThat(Judge.run(session, problem.select("small-1"), sources, Judge.Mode.FRESH, Judge.Listener.NONE)
                            .verdict())
                    .isEqualTo(Verdict.AC);
        }
    }

    @Test
    void oneAWordGameAnswersTwice() throws Exception {
        Source source = Source.read(Checkout.ROOT.resolve("solution/AWordGame.java"));
        Class<?> type = new MemoryClassLoader(Javac.compile(List.of(source), 8).classes()).loadClass("AWordGame");
        Object game = type.getConstructor().newInstance();
        Method outcome = type.getMethod("outcome", String[].class);
        assertThat(outcome.invoke(game, (Object) new String[] {"ab abc"})).isEqualTo("ab");
        assertThat(outcome.invoke(game, (Object) new String[] {"abc x"})).isEqualTo("abc");
    }

    @Test
    void theMaximalWordListsAreFull() throws IOException {
        Problem problem = Checkout.problem("awordgame").select("max-*");
        assertThat(problem.cases()).hasSizeGreaterThanOrEqualTo(20);
        for (TestCase test : problem.cases()) {
            assertThat((String[]) MethodCases.arguments(test, ((Style.Method) problem.style()).signature())
                            .get(0))
                    .hasSize(50)
                    .allMatch(element -> element.length() == 50);
        }
    }
}
