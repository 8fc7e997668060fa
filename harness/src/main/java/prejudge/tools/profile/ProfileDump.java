package prejudge.tools.profile;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import prejudge.tools.profile.ProfiledCode.Frame;

/**
 * One thread dump by {@link ProfileAgent}.
 *
 * @param nanos when it was taken, since 1970
 * @param heapBytes the used heap, with its garbage
 */
record ProfileDump(long nanos, long heapBytes, List<Stack> threads) {
    /**
     * One of the solution's threads.
     *
     * @param cpuNanos its CPU time since the previous dump
     * @param frames the top frame first
     */
    record Stack(long thread, long cpuNanos, boolean runnable, boolean inNativeMethod, List<Frame> frames) {}

    static List<ProfileDump> readAll(Path file) throws IOException {
        List<ProfileDump> dumps = new ArrayList<>();
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
        try {
            while (in.available() > 0) {
                dumps.add(new ProfileDump(in.readLong(), in.readLong(), readThreads(in)));
            }
        } catch (EOFException e) {
            // The JVM ended while it wrote the last dump.
        }
        return dumps;
    }

    private static List<Stack> readThreads(DataInputStream in) throws IOException {
        List<Stack> threads = new ArrayList<>();
        while (in.readBoolean()) {
            threads.add(new Stack(in.readLong(), in.readLong(), in.readBoolean(), in.readBoolean(), readFrames(in)));
        }
        return threads;
    }

    private static List<Frame> readFrames(DataInputStream in) throws IOException {
        List<Frame> frames = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            frames.add(new Frame(in.readUTF(), in.readUTF(), in.readInt()));
        }
        return frames;
    }
}
