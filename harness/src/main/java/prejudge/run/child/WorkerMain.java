package prejudge.run.child;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The main class of the warm JVM. It reads requests from its real stdin, and writes reports to its real stdout. */
public final class WorkerMain {
    /** The arena's stack size is divided by this, because compiled frames are smaller than interpreted ones. */
    public static final int STACK_DIVISOR = 8;

    private WorkerMain() {}

    /** Takes the folder of adapted classes, whether to load them only once, and whether they start threads. */
    public static void main(String[] args) throws IOException, InterruptedException {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        DataOutputStream reports =
                new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        try {
            Map<String, byte[]> classes = MemoryClassLoader.read(Path.of(args[0]));
            MemoryClassLoader shared = Boolean.parseBoolean(args[1]) ? new MemoryClassLoader(classes) : null;
            boolean threaded = Boolean.parseBoolean(args[2]);
            while (true) {
                Request request = Request.read(requests);
                InProcessRun call = new InProcessRun(
                        shared != null ? shared : new MemoryClassLoader(classes),
                        request,
                        new File(".."),
                        STACK_DIVISOR);
                call.perform(threaded);
                call.report().write(reports);
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
