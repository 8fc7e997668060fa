package prejudge.run.lang.java;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import prejudge.problem.Arena;
import prejudge.problem.Problem;
import prejudge.run.child.BufferedStdout;
import prejudge.run.child.WorkerMain;
import prejudge.run.process.Environment;

/** The flags of a program's JVM: the arena's own flags, a heap size, a stack size, and the user's options, which override them. */
public record JvmFlags(Arena arena, int heapMb, int stackMb, List<String> options, Environment environment) {
    /** A large heap and stack, for checkers, validators, generators and references. */
    public static final JvmFlags JURY = new JvmFlags(Arena.DMOJ, 2048, 256, List.of(), Environment.USERS);

    /**
     * These give the same encoding, locale, time zone and number of cores on every machine, and keep the JVM's own output out of stdout and /tmp.
     */
    private static final List<String> COMMON = List.of(
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-Duser.timezone=UTC",
            "-XX:ActiveProcessorCount=1",
            "-Djava.io.tmpdir=.",
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr");

    private static final String COLLECTOR = "-XX:\\+Use\\w+GC";
    private static final int LEAST_STACK_KB = 256;

    /** For a run whose time does not count, in an arena that uses only the quick compiler. */
    static final String ALL_COMPILERS = "-XX:TieredStopAtLevel=4";

    public static JvmFlags of(Problem problem) {
        Arena arena = problem.setup().arena();
        List<String> options = new ArrayList<>(problem.setup().debug() ? List.of("-ea", "-DLOCAL=true") : List.of());
        if (arena.has(Arena.Trait.BUFFERS_STDOUT) && !problem.style().isInteractive()) {
            options.add("-D" + BufferedStdout.PROPERTY + "=true");
        }
        options.addAll(problem.setup().jvmOptions());
        return new JvmFlags(
                arena,
                arena.heapMb(problem.limits().memoryMb()),
                problem.limits().stackMb(),
                List.copyOf(options),
                Environment.ofSolution(problem.setup()));
    }

    /** Any other option may change a limit, and then a pass in the warm JVM would prove nothing. */
    boolean allowsWarmJvm() {
        return options.stream()
                .allMatch(option -> option.matches("-(D|ea|da|enableassertions).*") || option.equals(ALL_COMPILERS));
    }

    /** Leaves out the optimising compiler, which costs a short-lived JVM more than it saves. */
    static List<String> withQuickCompilerOnly(List<String> flags) {
        return Stream.concat(flags.stream(), Stream.of("-XX:TieredStopAtLevel=1"))
                .toList();
    }

    public List<String> flags() {
        return flags(heapMb, stackMb * 1024);
    }

    /** Half the heap and a fraction of the stack, so that what passes here is clearly inside the limits. */
    List<String> workerFlags() {
        List<String> flags = flags(heapMb / 2, Math.max(LEAST_STACK_KB, stackMb * 1024 / WorkerMain.STACK_DIVISOR));
        // Where the heap is fixed, garbage counts towards the memory limit, and a small first heap would hide it.
        boolean fixedHeap = arena.heapMb(0) > 0;
        if (!fixedHeap) {
            flags.add("-Xms" + Math.min(32, heapMb / 2) + "m");
        }
        return flags;
    }

    private List<String> flags(int heap, int stackKb) {
        List<String> flags = new ArrayList<>(COMMON);
        flags.addAll(arena.jvmFlags(heap, stackKb));
        // A JVM does not start with two collectors, or with a first heap size above the largest.
        flags.removeIf(flag -> options.stream()
                .anyMatch(option -> (option.matches(COLLECTOR) && flag.matches(COLLECTOR))
                        || (option.startsWith("-Xmx") && flag.startsWith("-Xms"))));
        flags.addAll(WideStringArchive.flagsFor(flags));
        flags.addAll(options);
        return flags;
    }
}
