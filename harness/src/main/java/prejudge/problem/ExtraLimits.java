package prejudge.problem;

import java.util.Map;

/** What Baekjoon adds to a statement's limits for a slower language. C and C++ get nothing. */
public record ExtraLimits(int timeFactor, int seconds, int memoryFactor, int memoryMb) {
    private static final Map<String, ExtraLimits> BY_EXTENSION =
            Map.of("java", new ExtraLimits(2, 1, 2, 16), "py", new ExtraLimits(3, 2, 2, 32));

    /** The problem with the limits that its arena gives to a source file with this extension. */
    public static Problem addTo(Problem problem, String extension) {
        ExtraLimits extra = BY_EXTENSION.get(extension);
        if (extra == null || !problem.setup().arena().has(Arena.Trait.EXTRA_LIMITS)) {
            return problem;
        }
        Limits stated = problem.limits();
        boolean moreTime = problem.setup().extraTime();
        Limits limits = stated.withMemory(stated.memoryMb() * extra.memoryFactor + extra.memoryMb)
                .withSeconds(
                        moreTime
                                ? Math.round(stated.millis() * extra.timeFactor + extra.seconds * 1000) / 1000.0
                                : stated.seconds());
        String raised = moreTime
                ? stated.time() + " and " + stated.memoryMb() + " MB to " + limits.time() + " and " + limits.memoryMb()
                        + " MB for this language; if the statement gives no extra time, add 'extra_time: false' to problem.yaml"
                : stated.memoryMb() + " MB to " + limits.memoryMb() + " MB for this language";
        return problem.withLimits(limits, problem.setup().arena() + " raises the stated " + raised);
    }
}
