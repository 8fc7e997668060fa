package prejudge.tools.profile;

import java.util.List;

/**
 * Where one run spent its time and its memory. Every share is from 0 to 1.
 *
 * @param lines the hottest first; empty if the run was too short to sample
 * @param gcShare the part of the run in which the garbage collector paused it; the lines share the rest
 * @param heapShare the part of the arena's heap that the run filled
 * @param allocation the largest first; empty unless memory is a problem
 * @param stopped whether the profiler ended the run
 * @param trace the exception that ended the run or one of its threads, or empty
 */
public record Profile(
        List<Line> lines,
        double gcShare,
        double heapShare,
        List<Allocation> allocation,
        List<Remedy> remedies,
        boolean stopped,
        String trace,
        List<String> notes) {

    /** A line of the user's code, with its source text. */
    public record Place(String file, int line, String text) {}

    /**
     * @param callee the JDK method that took much of this line's time, or empty
     * @param waiting whether the line mostly slept, or waited for a lock or for input
     */
    public record Line(Place place, double share, String callee, boolean waiting) {}

    /** {@code bytes} is an estimate, and includes garbage. {@code type} took the most of them. */
    public record Allocation(Place place, double share, long bytes, String type) {}

    /** A well-known cost, with the line where it is greatest. */
    public record Remedy(String kind, Place place, String message) {}
}
