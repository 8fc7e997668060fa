package prejudge.tools.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordingFile;
import org.objectweb.asm.Type;
import prejudge.tools.profile.Profile.Place;
import prejudge.tools.profile.ProfiledCode.Call;
import prejudge.tools.profile.ProfiledCode.Frame;

/**
 * The events of a Flight Recorder file that concern the user's code.
 *
 * @param gcNanos the sum of the garbage collector's pauses
 * @param heapBytes the largest used heap after a collection
 */
record ProfileRecording(List<Sample> samples, List<Allocated> allocations, long gcNanos, long heapBytes) {
    static final ProfileRecording EMPTY = new ProfileRecording(List.of(), List.of(), 0, 0);

    /** Where a thread was, in Java code or in a native method, at {@code nanos} since 1970. */
    record Sample(long thread, long nanos, List<Call> calls) {}

    /** An object that stands for {@code bytes} of allocation. */
    record Allocated(Place place, String type, long bytes) {}

    static ProfileRecording read(Path file, ProfiledCode code) throws IOException {
        List<Sample> samples = new ArrayList<>();
        List<Allocated> allocations = new ArrayList<>();
        long gcNanos = 0;
        long heapBytes = 0;
        Map<RecordedStackTrace, List<Call>> known = new IdentityHashMap<>();
        try (RecordingFile events = new RecordingFile(file)) {
            while (events.hasMoreEvents()) {
                RecordedEvent event = events.readEvent();
                String kind = event.getEventType().getName();
                RecordedStackTrace stack = event.getStackTrace();
                List<Call> calls =
                        stack == null ? List.of() : known.computeIfAbsent(stack, key -> code.calls(framesOf(key)));
                if (kind.equals("jdk.GarbageCollection")) {
                    gcNanos += event.getDuration("sumOfPauses").toNanos();
                } else if (kind.equals("jdk.GCHeapSummary")
                        && event.getString("when").equals("After GC")) {
                    heapBytes = Math.max(heapBytes, event.getLong("heapUsed"));
                } else if (!calls.isEmpty() && event.hasField("sampledThread")) {
                    samples.add(new Sample(
                            event.getThread("sampledThread").getJavaThreadId(),
                            ChronoUnit.NANOS.between(Instant.EPOCH, event.getStartTime()),
                            calls));
                } else if (!calls.isEmpty() && event.hasField("objectClass")) {
                    allocations.add(new Allocated(
                            calls.get(0).place(),
                            typeName(event.getClass("objectClass").getName()),
                            event.getLong(event.hasField("tlabSize") ? "tlabSize" : "allocationSize")));
                }
            }
        }
        return new ProfileRecording(samples, allocations, gcNanos, heapBytes);
    }

    private static List<Frame> framesOf(RecordedStackTrace stack) {
        return stack.getFrames().stream()
                .filter(frame -> frame.getMethod() != null)
                .map(frame -> new Frame(
                        frame.getMethod().getType().getName(), frame.getMethod().getName(), frame.getLineNumber()))
                .toList();
    }

    private static String typeName(String name) {
        return ProfiledCode.simpleName(name.startsWith("[") ? Type.getType(name).getClassName() : name);
    }
}
