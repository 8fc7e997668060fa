package prejudge.run.lang.java;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import prejudge.run.child.Entry;

/** The {@code child} package, as class files. A submission's JVM gets these and none of the judge's libraries. */
final class ChildClasses {
    private static final List<String> NAMES = List.of(
            "BufferedStdout",
            "EntryCall",
            "RecordingRandom",
            "Entry",
            "FreshMain",
            "MemoryClassLoader",
            "MethodValues",
            "Report",
            "Request",
            "RunFiles",
            "WarmHooks",
            "InProcessRun",
            "Traces",
            "Usage",
            "ValueCodec",
            "WorkerMain");

    private static @Nullable Bytecode code;

    private ChildClasses() {}

    static synchronized Bytecode get() throws IOException {
        if (code == null) {
            Map<String, byte[]> classes = new TreeMap<>();
            for (String name : NAMES) {
                Class<?> type = Class.forName(Entry.class.getModule(), Entry.class.getPackageName() + "." + name);
                classes.putAll(read(type).classes());
            }
            code = new Bytecode(classes);
        }
        return code;
    }

    /** The class files of a class and of its nested classes. */
    static Bytecode read(Class<?> type) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        for (Class<?> member : type.getNestMembers()) {
            try (InputStream in =
                    member.getModule().getResourceAsStream(member.getName().replace('.', '/') + ".class")) {
                classes.put(member.getName(), requireNonNull(in).readAllBytes());
            }
        }
        return new Bytecode(classes);
    }
}
