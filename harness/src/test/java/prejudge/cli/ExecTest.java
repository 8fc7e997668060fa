package prejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ExecTest extends CliTestBase {
    @Test
    void showsTheProgramsOwnStreamsWholeAndThenTheTime() throws IOException {
        program("Main", "for (int i = 0; i < 3000; i++) System.err.println(\"line \" + i);" + SUM);
        Outcome piped = judgeWithInput("\ufeff1\r\n2", "exec", "Main.java");
        assertThat(piped.exit() + " " + piped.out()).isEqualTo("0 3\n");
        assertThat(piped.err()).contains("line 1500\n").containsPattern("line 2999\nfinished in \\d+ ms");
    }

    @Test
    void theInputMayBeAFile() throws IOException {
        program("Main", SUM);
        write("in.txt", "5 6");
        write("left-over.out", "no input has this name");
        assertThat(judge("exec", "Main.java", "in.txt", "--json").at("/output")).isEqualTo("11\n");
    }

    @Test
    void theInputMayBeACase() throws IOException {
        program("Main", SUM);
        example("sample/7", "20 22", "0");
        assertThat(judge("exec", "Main.java", "tests", "7").out()).isEqualTo("42\n");
    }

    @Test
    void anInputThatIsNeitherAFileNorACaseIsRefused() throws IOException {
        program("Main", SUM);
        example("sample/7", "20 22", "0");
        judge("exec", "Main.java", "tests", "8").isRefused("is neither a file nor a case");
    }

    @Test
    void onlyDebugSetsLocalAndChecksAssertions() throws IOException {
        program("Main", "assert !Boolean.getBoolean(\"LOCAL\") : \"checked\";");
        assertThat(judge("exec", "Main.java").exit()).isZero();
        Outcome debug = judge("exec", "Main.java", "--debug");
        assertThat(debug.exit()).isEqualTo(1);
        assertThat(debug.err()).contains("RTE", "AssertionError: checked", "Main.java:4");
    }

    private Outcome sleepPastTheLimit() throws IOException {
        program("Main", "Thread.sleep(Long.getLong(\"nap\", 0));");
        return judge("exec", "Main.java", "--time-limit", "0.2", "--jvm-option", "-Dnap=2500", "--json");
    }

    @Test
    void theTimeLimitHoldsForPipedInput() throws IOException {
        sleepPastTheLimit().is(1, "TLE", "wall clock");
    }

    @Test
    void thereIsNoTimeLimitAtTheKeyboard() throws IOException {
        keyboard = true;
        sleepPastTheLimit().is(0, "RAN", "");
    }

    @Test
    void aMethodTakesTypedArgumentsAndTheCaseGetsTheReferencesAnswer() throws IOException {
        write("add/problem.yaml", "method: int add(int a, int[] b)\nconstraints: 0 <= a <= 9");
        write("Add.java", "public class Add { public int add(int a, int[] b) { return a; } }");
        write("Brute.java", "public class Brute { public int add(int a, int[] b) { return a + b[0]; } }");
        keyboard = true;
        Outcome added = judgeWithInput("1\n{2}\nnot read", "exec", "add", "--add-case");
        assertThat(added.exit() + " " + added.out()).isEqualTo("0 1\n");
        assertThat(added.err()).contains("wrong by the reference");
        assertThat(folder.resolve("add/added-1.ans")).hasContent("3");
        judgeWithInput("4, {0}", "exec", "add", "--add-case", "--accept");
        assertThat(folder.resolve("add/added-2.ans")).hasContent("4");
        judgeWithInput("10, {0}", "exec", "add", "--add-case").isRefused("the input is not valid");
        assertThat(judge("run", "add", "--json").json().findValuesAsText("verdict"))
                .containsExactly("WA", "WA", "AC");
    }

    @Test
    void aPipeIsPassedOnWhileItIsStillOpenAndADebuggerCanAttach() throws Exception {
        program("Main", "System.out.println(System.in.read());");
        PipedOutputStream typed = new PipedOutputStream();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        CliContext context = new CliContext(
                folder, new PipedInputStream(typed), new PrintStream(out), new PrintStream(err), false, false);
        typed.write('A');
        CompletableFuture<Integer> exit =
                CompletableFuture.supplyAsync(() -> Main.run(context, "exec", "Main.java", "--debug-port", "0"));
        String greeting = "JDWP-Handshake";
        for (String answer = ""; !answer.equals(greeting) && !exit.isDone(); Thread.sleep(50)) {
            Matcher port = Pattern.compile("debugger on .*:(\\d+);").matcher(err.toString(UTF_8));
            assertThat(out.size()).isZero();
            if (port.find()) {
                try (Socket debugger = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(port.group(1)))) {
                    debugger.getOutputStream().write(greeting.getBytes(UTF_8));
                    answer = new String(
                            debugger.getInputStream().readNBytes(greeting.length() + 1), 0, greeting.length(), UTF_8);
                } catch (SocketException e) {
                    // The JVM is still starting, or the judge has just closed its own socket on this port.
                }
            }
        }
        assertThat(exit.get(60, TimeUnit.SECONDS) + " " + out.toString(UTF_8)).isEqualTo("0 65\n");
        assertThat(err.toString(UTF_8)).contains("waiting for a debugger");
    }

    @Test
    void aMistakeInTheArgumentsIsShownByItsPlaceInTheInput() throws IOException {
        write("Add.java", "public class Add { public int add(int a, int b) { return a + b; } }");
        judgeWithInput("1\nx", "exec", "Add.java", "--method", "int add(int a, int b)")
                .isRefused("your input:2:1: ");
    }
}
