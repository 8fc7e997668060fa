package prejudge.fake;

import java.util.stream.Stream;
import prejudge.run.process.Execution;
import prejudge.run.process.KillLimits;

/** What a fake program does in one run. No time passes: {@code timeMs} is only reported. */
public record FakeRun(
        Execution.Ending ending,
        int exitCode,
        String stdout,
        double timeMs,
        long memoryKb,
        String trace,
        String threadTrace) {
    /** One call of a fake program. */
    public record Call(String input, boolean warm, KillLimits limits) {
        public long[] numbers() {
            return Stream.of(input.strip().split("\\s+"))
                    .mapToLong(Long::parseLong)
                    .toArray();
        }
    }

    public static FakeRun prints(Object output) {
        return new FakeRun(Execution.Ending.EXITED, 0, output + "\n", 1, 40 << 10, "", "");
    }

    public static FakeRun exits(int code) {
        return new FakeRun(Execution.Ending.EXITED, code, "", 1, 40 << 10, "", "");
    }

    public static FakeRun crashes(String trace) {
        return new FakeRun(Execution.Ending.THREW, 1, "", 1, 40 << 10, trace, "");
    }

    public static FakeRun ends(Execution.Ending ending) {
        return new FakeRun(ending, -1, "", 1, 40 << 10, "", "");
    }

    public FakeRun after(double ms) {
        return new FakeRun(ending, exitCode, stdout, ms, memoryKb, trace, threadTrace);
    }

    public FakeRun using(long mb) {
        return new FakeRun(ending, exitCode, stdout, timeMs, mb << 10, trace, threadTrace);
    }

    /** The fake sanitizer reads its finding from the trace of a run that ends normally. */
    public FakeRun withFinding(boolean isFound) {
        return new FakeRun(ending, exitCode, stdout, timeMs, memoryKb, isFound ? "overflow" : "", threadTrace);
    }

    public FakeRun withThreadTrace(String text) {
        return new FakeRun(ending, exitCode, stdout, timeMs, memoryKb, trace, text);
    }
}
