package prejudge.problem;

import java.util.List;
import java.util.Locale;
import prejudge.io.UserInputException;

/** How each arena compiles, starts and times a Java submission. */
public enum Arena {
    TOPCODER(8, 1, 0, Clock.CALL, ClassRule.STATED, "-Xms{M}m"),
    ICPC(21, 64, 0, Clock.CPU, ClassRule.ANY, "-XX:+UseSerialGC -Xms{M}m"),
    DOMJUDGE(21, 64, 128, Clock.CPU, ClassRule.ANY, "-XX:+UseSerialGC -Xms{M}m"),
    CODEFORCES(
            21,
            64,
            0,
            Clock.CPU,
            ClassRule.PUBLIC,
            "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:NewRatio=5 -Xms8m -DONLINE_JUDGE=true"),
    DMOJ(21, 128, 0, Clock.CPU, ClassRule.PUBLIC_WITHOUT_PACKAGE, "-XX:+UseSerialGC");

    /** Which time is held against the limit. */
    public enum Clock {
        /** Wall time from loading the class to the end of the call. */
        CALL,
        /** CPU time of the whole process. */
        CPU
    }

    /** What the arena demands of the class it starts. */
    public enum ClassRule {
        ANY,
        PUBLIC,
        PUBLIC_WITHOUT_PACKAGE,
        /** The statement's name, public, with a public method and no package. */
        STATED
    }

    private final int languageLevel;
    private final int stackMb;
    private final int reservedMb;
    private final Clock clock;
    private final ClassRule classRule;
    private final String flags;

    Arena(int languageLevel, int stackMb, int reservedMb, Clock clock, ClassRule classRule, String flags) {
        this.languageLevel = languageLevel;
        this.stackMb = stackMb;
        this.reservedMb = reservedMb;
        this.clock = clock;
        this.classRule = classRule;
        this.flags = flags;
    }

    public static Arena named(String name) {
        for (Arena arena : values()) {
            if (arena.toString().equalsIgnoreCase(name)) {
                return arena;
            }
        }
        throw new UserInputException("unknown arena '" + name + "'; use one of " + List.of(values()));
    }

    /** The arena's level, or this JDK's where that is lower. */
    public int languageLevel() {
        return Math.min(languageLevel, Runtime.version().feature());
    }

    public int stackMb() {
        return stackMb;
    }

    public int heapMb(int memoryMb) {
        return memoryMb - reservedMb;
    }

    /** Whether the memory limit applies to the whole process, and not only to the heap. */
    public boolean limitsProcessMemory() {
        return this == DOMJUDGE || this == CODEFORCES;
    }

    public Clock clock() {
        return clock;
    }

    public ClassRule classRule() {
        return classRule;
    }

    public List<String> jvmFlags(int heapMb, int stackKb) {
        String all = flags + " -Xmx{M}m -Xss" + (stackKb % 1024 == 0 ? stackKb / 1024 + "m" : stackKb + "k");
        return List.of(all.replace("{M}", Integer.toString(heapMb)).split(" "));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
