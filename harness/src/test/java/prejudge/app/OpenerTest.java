package prejudge.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static prejudge.fake.FakeRun.prints;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.fake.FakeTestBase;
import prejudge.grade.Verdict;
import prejudge.io.FileWatcher;
import prejudge.problem.Arena;
import prejudge.problem.Limits;
import prejudge.problem.load.Flags;
import prejudge.problem.load.Setting;

class OpenerTest extends FakeTestBase {
    private Opener opener(Map<Setting<?>, String> flags, String... arguments) throws IOException {
        return new Opener(new Selection(folder, List.of(arguments), Flags.of(flags)));
    }

    private Opened open(Set<Opener.Need> needs, String... arguments) throws IOException {
        try (Opener opener = opener(Map.of(), arguments)) {
            return opener.open(needs);
        }
    }

    @Test
    void aSolutionNeedsAProblemOnlyIfTheCommandSaysSo() throws IOException {
        program("Main", call -> prints(1));
        assertThat(open(Set.of(), "Main.fake").hasNoProblem()).isTrue();
        assertThatThrownBy(() -> open(Opener.TO_JUDGE, "Main.fake")).hasMessageContaining("no problem with this name");
    }

    @Test
    void aWrongFlagIsNamedEvenIfThereIsNoProblem() throws IOException {
        program("Main", call -> prints(1));
        try (Opener opener = opener(Map.of(Setting.ARENA, "codeforce"), "Main.fake")) {
            assertThatThrownBy(() -> opener.open(Set.of(Opener.Need.CASES))).hasMessageContaining("unknown arena");
        }
    }

    @Test
    void aBrokenCaseStopsOnlyACommandThatNeedsTheCases() throws IOException {
        program("p/Main", call -> prints(1));
        write("p/1.ans", "1");
        assertThat(open(Set.of(Opener.Need.PROBLEM), "p").problem().cases()).isEmpty();
        assertThatThrownBy(() -> open(Opener.TO_JUDGE, "p")).hasMessageContaining("an answer with no input");
    }

    @Test
    void aMissingInteractorStopsOnlyACommandThatJudges() throws IOException {
        program("p/Main", call -> prints(1));
        write("p/problem.yaml", "type: interactive");
        assertThat(open(Set.of(Opener.Need.CASES), "p").problem().checking().lacksInteractor())
                .isTrue();
        assertThatThrownBy(() -> open(Opener.TO_JUDGE, "p")).hasMessageContaining("has no interactor");
    }

    @ParameterizedTest
    @CsvSource({"Main.java,3,528", "main.cpp,1,256", "main.py,5,544", "main.py3,5,544"})
    void eachLanguageGetsItsOwnExtraLimits(String file, double seconds, int memoryMb) throws IOException {
        write("p/" + file, "");
        write("p/problem.yaml", "arena: baekjoon\nlimits: {time_limit: 1, memory: 256}");
        assertThat(open(Opener.TO_JUDGE, "p").problem().limits())
                .extracting(Limits::seconds, Limits::memoryMb)
                .containsExactly(seconds, memoryMb);
    }

    @Test
    void withNoArgumentEachFolderWithASolutionAndCasesIsAProblem() throws IOException {
        for (String name : List.of("a", "b")) {
            program(name + "/Main", call -> prints(1));
            example(name + "/tests/1", 1, 1);
        }
        program("library/Tree", call -> prints(1));
        try (Opener opener = opener(Map.of())) {
            assertThat(opener.locations()).containsExactly(folder.resolve("a"), folder.resolve("b"));
        }
    }

    @Test
    void anErrorInOneProblemDoesNotStopTheOthers() throws Exception {
        write("a/problem.yaml", "arena: nowhere");
        write("b/problem.yaml", "name: B");
        try (Opener opener = opener(Map.of())) {
            Results<String> results = opener.forEach(
                    new Progress() {},
                    location -> List.of(new Concluded<>(
                            opener.problem(location, Opener.TO_JUDGE).name(), Conclusion.of(Verdict.AC))));
            assertThat(results.items()).extracting(Concluded::result).containsExactly("B");
            assertThat(results.refused()).containsOnlyKeys("a");
            assertThat(results.conclusion().exitCode()).isEqualTo(2);
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aNewSettingsFileEndsTheWaitOfWatch() throws IOException {
        program("p/Main", call -> prints(1));
        example("p/1", 1, 1);
        FileWatcher watcher = Watch.all(new Selection(folder, List.of("p"), Flags.NONE));
        write("prejudge.yaml", "arena: atcoder");
        watcher.awaitChange();
        assertThat(open(Opener.TO_JUDGE, "p").problem().setup().arena()).isEqualTo(Arena.ATCODER);
    }
}
