package prejudge.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static prejudge.fake.FakeRun.crashes;
import static prejudge.fake.FakeRun.ends;
import static prejudge.fake.FakeRun.exits;
import static prejudge.fake.FakeRun.prints;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import prejudge.fake.FakeRun;
import prejudge.fake.FakeTestBase;
import prejudge.run.process.Execution;

/** Every case asks for its own input back. */
class JudgeTest extends FakeTestBase {
    @BeforeEach
    void threeCases() throws IOException {
        for (int i = 1; i <= 3; i++) {
            example("" + i, i, i);
        }
    }

    private RunResult judge(Judge.Mode mode, Function<FakeRun.Call, FakeRun> behaviour) throws IOException {
        return Judge.run(session, problem(), program("Main", behaviour), mode, Judge.Listener.NONE);
    }

    private static FakeRun right(FakeRun.Call call) {
        return prints(call.input().strip());
    }

    static Stream<Arguments> runs() {
        String overflow =
                "java.lang.StackOverflowError\n  at Main.leaf(Main.java:2)\n  at Main.f(Main.java:7)\n  at Main.f(Main.java:7)";
        return Stream.of(
                arguments(prints(1), "AC", ""),
                arguments(prints(2), "WA", "expected 1, received 2"),
                arguments(prints(1).after(2001), "TLE", "finished past the limit"),
                arguments(prints(2).after(2001), "TLE", "finished past the limit"),
                arguments(ends(Execution.Ending.WALL_TIME_LIMIT), "TLE", "wall clock"),
                arguments(ends(Execution.Ending.STARVED), "JE", "too busy"),
                arguments(ends(Execution.Ending.OUT_OF_MEMORY), "MLE", "heap of 256 MB"),
                arguments(ends(Execution.Ending.OUTPUT_LIMIT), "OLE", "8 MB"),
                arguments(prints(1).using(281), "MLE", "the process used more than 256 MB"),
                arguments(prints(1).using(280), "AC", "memory over the limit"),
                arguments(exits(3), "RTE", "exit code 3"),
                arguments(crashes(overflow), "RTE", "runaway recursion at Main.f(Main.java:7)"),
                arguments(prints(1).withThreadTrace("java.lang.Error"), "AC", "uncaught exception in a thread"),
                arguments(prints(2).withThreadTrace("java.lang.Error"), "RTE", "java.lang.Error"),
                arguments(prints(2).withThreadTrace("java.lang.OutOfMemoryError"), "MLE", "heap"));
    }

    @ParameterizedTest
    @MethodSource("runs")
    void eachEndingHasTheSameVerdictInEveryMode(FakeRun run, Verdict verdict, String text) throws IOException {
        write("problem.yaml", "arena: codeforces");
        for (Judge.Mode mode : Judge.Mode.values()) {
            CaseResult first = judge(mode, call -> run).cases().get(0);
            assertThat(first.verdict()).isEqualTo(verdict);
            assertThat(first.message() + first.warningText()).contains(text);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "FRESH,1,did not repeat in 3 reruns",
        "FAST,1,did not repeat in 3 reruns",
        "FRESH,2,did not repeat in 1 of 2 reruns"
    })
    void aFailureThatDoesNotRepeatIsReported(Judge.Mode mode, int failures, String note) throws IOException {
        AtomicInteger runs = new AtomicInteger();
        Set<Integer> failingRuns = failures == 1 ? Set.of(1) : Set.of(1, 3);
        RunResult run = judge(
                mode,
                call -> call.numbers()[0] == 2 && failingRuns.contains(runs.incrementAndGet())
                        ? prints(0)
                        : right(call));
        assertThat(run.cases()).extracting(CaseResult::verdict).containsExactly(Verdict.AC, Verdict.WA, Verdict.AC);
        assertThat(run.cases().get(1).message()).contains(note);
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL_TIME_LIMIT", "UNSURE", "PROCESS_MEMORY_LIMIT"})
    void aLimitThatIsHitInTheWarmJvmIsNotAFailure(Execution.Ending ending) throws IOException {
        assertThat(judge(Judge.Mode.FAST, call -> call.warm() ? ends(ending) : right(call))
                        .cases())
                .extracting(CaseResult::verdict, CaseResult::warm)
                .containsOnly(tuple(Verdict.AC, false));
    }

    @Test
    void aWarmPassNearTheLimitIsTimedAgain() throws IOException {
        assertThat(judge(Judge.Mode.FAST, call -> right(call).after(call.warm() ? 700 : 2100))
                        .count(Verdict.TLE))
                .isEqualTo(3);
    }

    @Test
    void onlyTheSlowestWarmPassIsJudgedAgainUnlessItFails() throws IOException {
        assertThat(judge(Judge.Mode.FAST, call -> right(call).after(call.numbers()[0] == 2 ? 9 : 1))
                        .cases())
                .extracting(CaseResult::warm)
                .containsExactly(true, false, true);
        assertThat(judge(
                                Judge.Mode.FAST,
                                call -> (call.warm() || call.numbers()[0] == 2 ? right(call) : prints(0))
                                        .after(call.numbers()[0]))
                        .cases())
                .extracting(CaseResult::verdict)
                .containsExactly(Verdict.WA, Verdict.AC, Verdict.WA);
    }

    @Test
    void aSlowCaseIsTimedWithNothingBesideIt() throws IOException {
        for (int i = 4; i <= 200; i++) {
            example("" + i, i, i);
        }
        AtomicInteger running = new AtomicInteger();
        RunResult run = judge(Judge.Mode.VERDICTS_ONLY, call -> {
            boolean slow = call.numbers()[0] % 3 == 0;
            boolean beside = running.incrementAndGet() > 1;
            LockSupport.parkNanos(200_000);
            beside |= running.getAndDecrement() > 1;
            int slowMs = beside || call.limits().cpuSeconds() < 2 ? 900 : 500;
            return right(call).after(slow ? slowMs : 1);
        });
        assertThat(run.verdict()).isEqualTo(Verdict.AC);
        assertThat(run.cases()).extracting(CaseResult::timeMs).containsOnly(1.0, 500.0);
    }

    @Test
    void trailingBlanksOnlyAddAHint() throws IOException {
        example("1", "1 ", 1);
        CaseResult result = judge(Judge.Mode.FRESH, call -> call.input().contains(" ") ? exits(1) : right(call))
                .cases()
                .get(0);
        assertThat(result.verdict() + " " + result.message())
                .startsWith("RTE exit code 1; it would pass without the trailing blanks");
        assertThat(judge(Judge.Mode.FRESH, call -> exits(1)).cases().get(0).message())
                .isEqualTo("exit code 1");
    }

    @Test
    void onlyTheFirstFailuresAreRunAgain() throws IOException {
        for (int i = 4; i <= 20; i++) {
            example("" + i, i, i);
        }
        AtomicInteger runs = new AtomicInteger();
        assertThat(judge(Judge.Mode.FRESH, call -> prints(-runs.incrementAndGet()))
                        .count(Verdict.WA))
                .isEqualTo(20);
        assertThat(runs).hasValue(23);
    }
}
