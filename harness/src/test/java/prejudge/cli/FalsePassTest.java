package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prejudge.literal.Literals;

class FalsePassTest extends BothModes {
    @Test
    void whatOnlyLooksLikeTheNumberIsWrong() throws IOException {
        List<String> lookalikes = List.of("1.5", "nan", "inf", "-1.5d", "-0x1.8p0", "-1,5");
        for (int i = 0; i < lookalikes.size(); i++) {
            example(Integer.toString(i + 1), lookalikes.get(i), "-1.5");
        }
        example("7", "9007199254740992", "9007199254740993");
        Outcome outcome = runMain("System.out.println(new Scanner(System.in).next());", "--float-tolerance", "1e-6");
        assertThat(outcome.json().path("cases").findValuesAsText("verdict"))
                .hasSize(7)
                .containsOnly("WA");
    }

    @Test
    void aMistypedToleranceIsRefused() throws IOException {
        runMain(SUM, "--float-tolerance", "1e6").isRefused("--float-tolerance: '1e6' is not a valid float tolerance");
    }

    @Test
    void aMistypedKeyIsRefused() throws IOException {
        write("tests/problem.yaml", "limits: {tme_limit: 1}");
        runMain(SUM).isRefused("problem.yaml:1:10: unknown key 'tme_limit'");
    }

    @Test
    void aFilterThatMatchesNoCaseIsRefused() throws IOException {
        runMain(SUM, "--case", "9").isRefused("--case 9 matches no case");
    }

    @Test
    void oneCaseWithoutAnAnswerMakesTheVerdictRan() throws IOException {
        write("tests/2.in", "2 2\n");
        runMain(SUM).is(0, "RAN", "");
    }

    @Test
    void aRunWithNoAnswerAtAllIsAnError() throws IOException {
        write("tests/2.in", "2 2\n");
        Files.delete(folder.resolve("tests/1.ans"));
        runMain(SUM).is(2, "RAN", "no answer file");
    }

    @Test
    void aProblemWithNoCasesIsRefused() throws IOException {
        FileUtils.cleanDirectory(folder.resolve("tests").toFile());
        runMain(SUM).isRefused("has no cases");
    }

    @Test
    void argumentsAreNeverInterned() throws IOException {
        example("1", "\"a\" \"\"", "2");
        runMethod("int f(String a, String b)", "return (a == \"a\" ? 1 : 0) + (b == \"\" ? 1 : 0);")
                .is(1, "WA", "expected 2, received 0");
    }

    @Test
    void editedArgumentsAndStaticStateDoNotReachTheNextCall() throws IOException {
        for (String name : List.of("1", "2", "3")) {
            example(name, "{5}", "7");
        }
        assertWarmIfFast(runMethod("int f(int[] a)", "return ++a[0] + ++count;"));
        example("2", "{5}", "8");
        assertThat(run("--method", "int f(int[] a)").at("/cases/1/verdict")).isEqualTo("WA");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.out.println(System.getProperty(\"seen\") != null); System.setProperty(\"seen\", \"\");",
                "System.out.println(Locale.getDefault() == Locale.GERMANY); Locale.setDefault(Locale.GERMANY);",
                "System.out.println(!new File(\"mark\").createNewFile());",
                "String s = new String(new char[] {'q', 'z'}); System.out.println(s.intern() != s);"
            })
    void whatACaseDoesToTheJdkOrItsFolderDoesNotReachTheNext(String body) throws IOException {
        example("1", "", "false");
        example("2", "", "true");
        example("3", "", "true");
        assertThat(runMain(body).json().path("cases").findValuesAsText("verdict"))
                .containsExactly("AC", "WA", "WA");
    }

    @Test
    void sleepingCountsOnTopCodersClock() throws IOException {
        runMain("Thread.sleep(400);" + SUM, "--arena", "topcoder", "--time-limit", "0.3")
                .is(1, "TLE", "past the limit of 0.3 s");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s.start();", "Runtime.getRuntime().addShutdownHook(%s);"})
    void cpuTimeOfEveryThreadAndOfShutdownHooksCounts(String startsThread) throws IOException {
        String spin =
                "new Thread(() -> { while (ProcessHandle.current().info().totalCpuDuration().get().toMillis() < 900) {} })";
        runMain(SUM + startsThread.formatted(spin), "--time-limit", "0.5").is(1, "TLE", "past the limit");
    }

    @Test
    void sleepAndDeadlockEndAtTheWallDeadline() throws IOException {
        runMain(SUM + "Thread.currentThread().join();", "--time-limit", "0.4").is(1, "TLE", "sleeping, deadlocked");
    }

    @Test
    void theArenasLanguageLevelIncludesItsLibrary() throws IOException {
        runMain("System.out.println(List.of(3).get(0));", "--arena", "topcoder")
                .is(1, "CE", "Main.java:4: error: cannot find symbol");
        run("--arena", "topcoder", "--language-level", "11").passes();
    }

    @Test
    void theJudgesOwnLibrariesCannotBeUsed() throws IOException {
        runMain("org.apache.commons.io.IOUtils.toString(System.in);").is(1, "CE", "does not exist");
    }

    @Test
    void aSecondPublicClassDoesNotCompile() throws IOException {
        runMain(SUM + "} } public class Other { {").is(1, "CE", "class Other is public");
    }

    @Test
    void anExceptionInAnotherThreadIsAnErrorIfTheOutputIsWrongOrUnchecked() throws IOException {
        Outcome outcome = runMain(
                "new Thread(null, () -> {\nthrow new IllegalStateException(\"late\"); }, \"\", 1 << 26).start();");
        assertThat(outcome.is(1, "RTE", "IllegalStateException: late").at("/cases/0/trace"))
                .isEqualTo("java.lang.IllegalStateException: late\n  at Main.lambda$main$0(Main.java:5)");
        Files.delete(folder.resolve("tests/1.ans"));
        run().is(1, "RTE", "IllegalStateException: late");
    }

    @ParameterizedTest
    @CsvSource({"System.out.println(0);,WA", "throw new Error();,RTE"})
    void aFailureThatDoesNotRepeatIsStillReported(String fault, String verdict) throws IOException {
        threeCases();
        Outcome outcome = runMain(
                        "if (new File(" + Literals.print(folder.resolve("mark").toString()) + ").createNewFile()) {"
                                + fault + "}" + SUM)
                .is(1, verdict, "");
        assertThat(outcome.json().path("cases").findValuesAsText("verdict"))
                .containsExactlyInAnyOrder(verdict, "AC", "AC");
        assertThat(outcome.out()).contains("did not repeat in 3 reruns");
    }

    @Test
    void theSolutionGetsTrailingBlanksAndTheVerdictStands() throws IOException {
        example("1", "abc  ", "3");
        runMain("System.out.println(new Scanner(System.in).nextLine().length());")
                .is(1, "WA", "expected 3, received 5; it would pass without the trailing blanks");
        assertThat(runMain("System.out.println(0);").is(1, "WA", "").out()).doesNotContain("trailing blanks");
    }

    @Test
    void everyCaseGetsExactlyTheArenasFlags() throws IOException {
        threeCases();
        runMain(
                        "List<String> flags = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();"
                                + "System.out.println(String.join(\" \", flags).endsWith(\" -XX:+UseSerialGC -Xms256m -Xmx256m -Xss64m\") ? 3 : flags);")
                .passes();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLargeStackCountsWhereTheArenaLimitsTheProcess() throws IOException {
        threeCases();
        program(
                "Main",
                "new Thread(null, () -> System.out.println(depth(5_000_000)), \"\", 1 << 30).start(); }"
                        + "static long depth(int n) { long a = System.nanoTime() & 0; return n == 0 ? 3 : depth(n - 1) + a;");
        Outcome limited = run("--arena", "codeforces", "--memory-limit", "100", "--time-limit", "20")
                .is(1, "MLE", "the process used more than 100 MB");
        assertThat(limited.json().path("cases").findValuesAsText("verdict")).containsOnly("MLE");
        assertThat(run("--memory-limit", "100", "--time-limit", "20", "--case", "1")
                        .passes()
                        .at("/warnings/0"))
                .contains("memory over the limit");
    }

    @ParameterizedTest
    @CsvSource({"icpc,0.1,TLE", "topcoder,5,RTE"})
    void runawayRecursionIsNamedWhicheverLimitItHits(String arena, String seconds, String verdict) throws IOException {
        runMain(
                        "down(0); }\nstatic int down(int n) { return down(n + 1) + 1;",
                        "--arena",
                        arena,
                        "--time-limit",
                        seconds)
                .is(1, verdict, "runaway recursion at Main.down(Main.java:5)");
    }

    @Test
    void deepRecursionThatEndsIsNotBlamedForATimeOut() throws IOException {
        Outcome outcome = runMain(
                "depth(400_000); while (true) {} } static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1;",
                "--time-limit",
                "0.3");
        assertThat(outcome.is(1, "TLE", "").out()).doesNotContain("recursion");
    }

    @ParameterizedTest
    @CsvSource({"System.exit(3);,exit code 3", "Runtime.getRuntime().halt(4);,exit code 4"})
    void aRightAnswerWithABadExitCodeIsAnError(String exit, String message) throws IOException {
        runMain(SUM + exit).is(1, "RTE", message);
    }

    @Test
    void printingLikeTheJudgeChangesNothing() throws IOException {
        runMethod(
                        "int f(int a, int b)",
                        "System.out.println(\"3\\nAC\\n{\\\"verdict\\\":\\\"AC\\\"}\"); "
                                + "new PrintStream(new FileOutputStream(FileDescriptor.out)).print(\"\\n\\0\\0\\0\\t\"); return 4;")
                .is(1, "WA", "expected 3, received 4");
    }

    @Test
    void aMethodThatExitsIsToldSo() throws IOException {
        runMethod("int f(int a, int b)", "System.exit(0); return 3;")
                .is(1, "RTE", "called System.exit(0) instead of returning");
    }

    @Test
    void aMethodThatReturnsNullIsToldSo() throws IOException {
        example("1", "1", "\"null\"");
        runMethod("String f(int a)", "return null;").is(1, "WA", "returned null");
    }

    @Test
    void whatIsPrintedOnlyAfterExitIsLost() throws IOException {
        threeCases();
        runMain("try { System.exit(0); } finally { System.out.println(3); }").is(1, "WA", "no output");
    }

    @Test
    void whatIsNeverFlushedIsLost() throws IOException {
        threeCases();
        assertThat(runMain("System.out.write('3');").json().path("cases").findValuesAsText("verdict"))
                .containsOnly("WA");
    }

    @Test
    void theArenasCollectorDecidesWhatFits() throws IOException {
        runMain("count = new byte[180 << 20].length;" + SUM).is(1, "MLE", "heap of 256 MB");
        runMain("count = new byte[120 << 20].length;" + SUM, "--arena", "domjudge")
                .is(1, "MLE", "heap of 128 MB");
    }
}
