package prejudge.problem;

/** What Baekjoon adds to a statement's limits for a slower language. */
public record ExtraLimits(int timeFactor, int seconds, int memoryFactor, int memoryMb) {
    /** An inferred limit comes from measured times, so nothing is added to it. */
    public Problem addTo(Problem problem) {
        Limits stated = problem.limits();
        Arena arena = problem.setup().arena();
        if (!arena.has(Arena.Trait.EXTRA_LIMITS) || stated.inferred()) {
            return problem;
        }
        Limits raised = stated.withMemory(stated.memoryMb() * memoryFactor + memoryMb);
        if (!problem.setup().extraTime()) {
            return problem.withLimits(raised)
                    .withNote(arena + " raises the stated " + stated.memoryMb() + " MB to " + raised.memoryMb()
                            + " MB for this language");
        }
        raised = raised.withSeconds(Math.round(stated.millis() * timeFactor + seconds * 1000) / 1000.0);
        return problem.withLimits(raised)
                .withNote(
                        arena + " raises the stated " + stated.time() + " and " + stated.memoryMb() + " MB to "
                                + raised.time() + " and " + raised.memoryMb()
                                + " MB for this language; if the statement gives no extra time, add 'extra_time: false' to problem.yaml");
    }
}
