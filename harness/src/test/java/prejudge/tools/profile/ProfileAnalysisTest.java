package prejudge.tools.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.Javac;
import prejudge.tools.profile.ProfileDump.Stack;
import prejudge.tools.profile.ProfileRecording.Allocated;
import prejudge.tools.profile.ProfileRecording.Sample;
import prejudge.tools.profile.ProfileTimes.Spent;
import prejudge.tools.profile.ProfiledCode.Frame;

/** The steps after a run, on stacks that the tests make up. */
class ProfileAnalysisTest {
    private static final long MS = 1_000_000;
    private static final List<Source> SOURCES =
            List.of(new Source("Main.java", """
            class Main { void f(String s, int i, java.util.List<Integer> list) {
                s += i;
                s = s + i;
                String t = s + i;
                for (; i < 9; i += 2) System.out.println(s + i);
                list.remove(0);
                list.remove(i);
                System.err.println(i);
            } }
            """), new Source("Tree.java", "class Tree {\n class Node {} }"));

    private final ProfiledCode code = compile(17);

    ProfileAnalysisTest() throws IOException, CompileError {}

    private static ProfiledCode compile(int level) throws IOException, CompileError {
        return new ProfiledCode(SOURCES, Javac.compile(SOURCES, level).parse(0));
    }

    /** A line of Main that calls these methods, the outermost first. */
    private static List<Frame> stack(int line, String... methods) {
        List<Frame> frames = new ArrayList<>(List.of(new Frame("Main", "f", line)));
        for (String method : methods) {
            int dot = method.lastIndexOf('.');
            frames.add(0, new Frame("java." + method.substring(0, dot), method.substring(dot + 1), 1));
        }
        return frames;
    }

    /** The lines of 100 ms in which thread 1 has this many samples on line 2. */
    private List<Tuple> lines(int samples, Stack... threads) {
        List<Spent> spent = ProfileTimes.weigh(
                Collections.nCopies(samples, new Sample(1, MS, code.calls(stack(2)))),
                List.of(new ProfileDump(0, 0, List.of()), new ProfileDump(100 * MS, 0, List.of(threads))),
                code);
        return ProfileSummary.lines(spent).stream()
                .map(line -> tuple(line.place().line(), Math.round(line.share() * 100), line.callee(), line.waiting()))
                .toList();
    }

    private List<String> remedies(ProfiledCode compiled, boolean interactive, long ms, List<Frame> frames) {
        return new ProfileRemedies(compiled, List.of(), interactive)
                .find(List.of(new Spent(compiled.calls(frames), (double) ms * MS, false))).stream()
                        .map(Profile.Remedy::kind)
                        .toList();
    }

    @Test
    void theInnermostOwnLineIsChargedAndNamesItsFile() {
        List<Frame> frames = stack(6, "util.TreeMap.get");
        frames.addAll(0, List.of(new Frame("java.util.LinkedList", "get", 1), new Frame("Tree$Node", "g", 2)));
        ProfiledCode.Call top = code.calls(frames).get(0);
        assertThat(top.place()).isEqualTo(new Profile.Place("Tree.java", 2, "class Node {} }"));
        assertThat(top.callee()).isEqualTo("LinkedList.get");
    }

    @Test
    void aDumpAtASafepointIsIgnoredWhereThereAreSamples() {
        assertThat(lines(30, new Stack(1, 100 * MS, true, false, stack(5)))).containsExactly(tuple(2, 100L, "", false));
    }

    @Test
    void timeWithoutSamplesIsChargedToTheDump() {
        assertThat(lines(25, new Stack(1, 100 * MS, true, true, stack(6, "lang.System.arraycopy"))))
                .containsExactly(tuple(6, 75L, "System.arraycopy", false), tuple(2, 25L, "", false));
    }

    @Test
    void waitingCountsOnlyWhileNoThreadRuns() {
        Stack joins = new Stack(2, 0, false, true, stack(3, "lang.Thread.join", "lang.Object.wait"));
        assertThat(lines(90, new Stack(1, 100 * MS, true, false, stack(2)), joins))
                .containsExactly(tuple(2, 100L, "", false));
        assertThat(lines(0, new Stack(1, 0, false, true, stack(4, "lang.Thread.sleep")), joins))
                .containsExactly(tuple(4, 100L, "Thread.sleep", true));
    }

    @Test
    void onlyAStringThatGrowsGetsTheRemedy() throws IOException, CompileError {
        for (ProfiledCode compiled : List.of(code, compile(8))) {
            for (String callee : List.of(
                    "lang.StringConcatHelper.newString",
                    "lang.String$$StringConcat/0x01.concat",
                    "lang.StringBuilder.append")) {
                assertThat(Stream.of(2, 3, 4, 5)
                                .filter(line -> remedies(compiled, false, 500, stack(line, callee))
                                        .contains("string-concat")))
                        .containsExactly(2, 3);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "6, util.ArrayList.remove, remove-first",
        "7, util.ArrayList.remove,",
        "6, util.LinkedList.remove,",
        "7, util.ArrayList.contains lang.Integer.equals, list-contains",
        "7, util.PriorityQueue.remove util.PriorityQueue.indexOf lang.Integer.equals, linear-search",
        "7, util.ArrayList.remove lang.Long.equals, linear-search",
        "7, util.PriorityQueue.remove,",
        "5, io.PrintWriter.printf util.Formatter.format, printf",
        "7, util.HashSet.contains,",
        "7, util.HashSet.contains lang.Integer.equals, boxing",
        "7, util.Scanner.nextInt, scanner",
        "7, util.Scanner.nextInt io.FileInputStream.read,",
        "5, io.PrintStream.println io.FileOutputStream.write, println",
        "8, io.PrintStream.println io.FileOutputStream.write,",
        "5, io.PrintStream.write io.FileOutputStream.write,",
        "5, io.PrintWriter.println io.FileOutputStream.write,"
    })
    void aRemedyNeedsItsCostInTheStack(int line, String methods, String remedy) {
        assertThat(remedies(code, false, 500, stack(line, methods.split(" "))))
                .isEqualTo(Stream.ofNullable(remedy).toList());
    }

    @Test
    void aSmallCostGetsNoRemedy() {
        assertThat(remedies(code, false, 30, stack(7, "util.Scanner.nextInt"))).isEmpty();
    }

    @Test
    void aFlushInAnInteractiveProblemGetsNoRemedy() {
        assertThat(remedies(code, true, 500, stack(5, "io.PrintStream.println", "io.FileOutputStream.write")))
                .isEmpty();
    }

    @Test
    void aHotLineThatAllocatesManyBoxesGetsTheRemedy() {
        Spent put = new Spent(code.calls(stack(7, "util.HashMap.put")), 500.0 * MS, false);
        List<Allocated> boxes = List.of(new Allocated(put.top().place(), "Integer", 100 << 20));
        assertThat(new ProfileRemedies(code, boxes, false).find(List.of(put)))
                .extracting(Profile.Remedy::kind)
                .containsExactly("boxing");
        assertThat(new ProfileRemedies(code, List.of(), false).find(List.of(put)))
                .isEmpty();
    }
}
