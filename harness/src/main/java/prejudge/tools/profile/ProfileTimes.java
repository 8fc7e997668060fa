package prejudge.tools.profile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import prejudge.tools.profile.ProfileRecording.Sample;
import prejudge.tools.profile.ProfiledCode.Call;

/**
 * Decides how much time each stack stands for.
 *
 * <p>Flight Recorder's samples are not biased to safepoints, so they are used wherever they exist. But it takes none
 * while a thread waits or is inside the JVM, as it is when it copies or allocates a large array. That time is found by
 * comparing the samples with the thread's CPU time between two thread dumps, and is counted for the stack in the dump.
 */
final class ProfileTimes {
    private static final double SAMPLE_NANOS = ProfileAgent.SAMPLE_MILLIS * 1e6;

    /** A busy machine loses samples too. So the dump is used only if the samples cover less of the time than this. */
    private static final double MIN_COVERAGE = 0.15;

    /** A dump that shows a native method is exact, so it is used sooner. */
    private static final double MIN_COVERAGE_IN_NATIVE = 0.7;

    /** A thread in a native method that uses less of a core than this is waiting for input or output. */
    private static final double BLOCKED_CPU_SHARE = 0.05;

    private final ProfiledCode code;
    private final List<Spent> spent = new ArrayList<>();

    /** Time in one stack. {@code calls} is not empty. */
    record Spent(List<Call> calls, double nanos, boolean waiting) {
        Call top() {
            return calls.get(0);
        }
    }

    private ProfileTimes(ProfiledCode code) {
        this.code = code;
    }

    static List<Spent> weigh(List<Sample> samples, List<ProfileDump> dumps, ProfiledCode code) {
        ProfileTimes times = new ProfileTimes(code);
        Deque<Sample> left = new ArrayDeque<>(
                samples.stream().sorted(Comparator.comparingLong(Sample::nanos)).toList());
        for (int i = 1; i < dumps.size(); i++) {
            ProfileDump dump = dumps.get(i);
            Map<Long, List<Sample>> byThread = new HashMap<>();
            while (!left.isEmpty() && left.getFirst().nanos() <= dump.nanos()) {
                byThread.computeIfAbsent(left.getFirst().thread(), thread -> new ArrayList<>())
                        .add(left.removeFirst());
            }
            long wallNanos = dump.nanos() - dumps.get(i - 1).nanos();
            for (ProfileDump.Stack stack : dump.threads()) {
                times.addRunning(stack, byThread.getOrDefault(stack.thread(), List.of()), wallNanos);
                byThread.remove(stack.thread());
            }
            byThread.values().forEach(others -> times.addSamples(others, SAMPLE_NANOS));
            times.addWaiting(dump.threads(), wallNanos);
        }
        times.addSamples(List.copyOf(left), SAMPLE_NANOS);
        return times.spent;
    }

    private void addRunning(ProfileDump.Stack stack, List<Sample> samples, long wallNanos) {
        if (stack.runnable() && stack.cpuNanos() < BLOCKED_CPU_SHARE * wallNanos && readsOrWrites(stack)) {
            add(code.calls(stack.frames()), wallNanos, true);
            return;
        }
        double nanos = stack.cpuNanos();
        double covered = samples.size() * SAMPLE_NANOS;
        if (stack.runnable() && covered < nanos * (stack.inNativeMethod() ? MIN_COVERAGE_IN_NATIVE : MIN_COVERAGE)) {
            addSamples(samples, SAMPLE_NANOS);
            add(code.calls(stack.frames()), nanos - covered, false);
        } else if (!samples.isEmpty()) {
            addSamples(samples, Math.max(SAMPLE_NANOS, nanos / samples.size()));
        }
    }

    private static boolean readsOrWrites(ProfileDump.Stack stack) {
        return stack.inNativeMethod() && stack.frames().get(0).type().matches("(java\\.io|sun\\.nio)\\..*");
    }

    /** Waiting counts only while no thread runs. A thread that waits for another one to end is not the cause. */
    private void addWaiting(List<ProfileDump.Stack> threads, long wallNanos) {
        if (threads.stream().anyMatch(ProfileDump.Stack::runnable)) {
            return;
        }
        List<ProfileDump.Stack> notJoining = threads.stream()
                .filter(stack ->
                        stack.frames().stream().noneMatch(frame -> frame.name().equals("Thread.join")))
                .toList();
        List<ProfileDump.Stack> waiting = notJoining.isEmpty() ? threads : notJoining;
        double idleNanos = wallNanos
                - threads.stream().mapToDouble(ProfileDump.Stack::cpuNanos).sum();
        waiting.forEach(stack -> add(code.calls(stack.frames()), idleNanos / waiting.size(), true));
    }

    private void addSamples(List<Sample> samples, double nanosEach) {
        samples.forEach(sample -> add(sample.calls(), nanosEach, false));
    }

    private void add(List<Call> calls, double nanos, boolean waiting) {
        if (!calls.isEmpty() && nanos > 0) {
            spent.add(new Spent(calls, nanos, waiting));
        }
    }
}
