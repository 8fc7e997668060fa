package prejudge.lang.java;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import prejudge.child.WorkerMain;
import prejudge.problem.Arena;
import prejudge.problem.Problem;

/** The JVM that a program gets: an arena's flags with a heap and a stack. */
public record JvmFlags(Arena arena, int heapMb, int stackMb) {
    /** For checkers, validators, generators and references: roomy, and no arena's concern. */
    public static final JvmFlags HELPER = new JvmFlags(Arena.DMOJ, 2048, 256);

    /** Identifies this JDK in cache keys. */
    public static final String IDENTITY = System.getProperty("java.home") + " " + System.getProperty("java.vm.version");

    /** The same text, numbers and files on every machine; the JVM's own words stay off stdout and out of /tmp. */
    private static final List<String> COMMON = List.of(
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-Djava.io.tmpdir=.",
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr");

    /** Leaves out the optimising compiler, which costs a short-lived JVM more than it saves. */
    public static final String QUICK_COMPILER_ONLY = "-XX:TieredStopAtLevel=1";

    private static final int LEAST_STACK_KB = 256;

    public static JvmFlags of(Problem problem) {
        Arena arena = problem.rules().arena();
        return new JvmFlags(
                arena,
                arena.heapMb(problem.limits().memoryMb()),
                problem.limits().stackMb());
    }

    public List<String> flags() {
        return flags(heapMb, stackMb * 1024);
    }

    /** Half the heap and a fraction of the stack, so that what passes here is clearly inside the limits. */
    List<String> workerFlags() {
        List<String> flags = flags(heapMb / 2, Math.max(LEAST_STACK_KB, stackMb * 1024 / WorkerMain.STACK_SHRINK));
        flags.add("-Xms" + Math.min(32, heapMb / 2) + "m");
        return flags;
    }

    private List<String> flags(int heap, int stackKb) {
        List<String> flags = new ArrayList<>(COMMON);
        flags.addAll(arena.jvmFlags(heap, stackKb));
        return flags;
    }

    public static String executable() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    public static String ownClassPath() {
        StringJoiner path = new StringJoiner(File.pathSeparator);
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            path.add(new File(entry).getAbsolutePath());
        }
        return path.toString();
    }

    /** Takes the user's JVM options and locale out of a child's environment. */
    public static Map<String, String> neutralise(Map<String, String> environment) {
        for (String name : List.of("_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "CLASSPATH", "LANGUAGE")) {
            environment.remove(name);
        }
        environment.put("LC_ALL", System.getProperty("os.name").startsWith("Mac") ? "en_US.UTF-8" : "C.UTF-8");
        environment.put("PYTHONDONTWRITEBYTECODE", "1");
        return environment;
    }
}
