package prejudge.problem;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What one case may use.
 *
 * @param inferred whether the time limit comes from the times of the accepted submissions
 * @param stackMb for Java; other languages get it only if it is {@code stackStated}
 * @param stackStated whether the problem or a flag gives the stack, and not the arena
 * @param outputMb null if the problem states none
 * @param codeKb null if neither the problem nor the arena states one
 * @param jurySeconds for one run of a checker, validator or generator
 */
public record Limits(
        double seconds,
        boolean inferred,
        int memoryMb,
        int stackMb,
        boolean stackStated,
        @Nullable Integer outputMb,
        @Nullable Integer codeKb,
        double jurySeconds) {
    private static final long DEFAULT_OUTPUT_BYTES = 8L << 20;

    /** The stated output limit, or else the default, which is raised for a case whose larger file has this size. */
    public long outputBytes(long caseBytes) {
        return outputMb != null ? (long) outputMb << 20 : Math.max(DEFAULT_OUTPUT_BYTES, 2 * caseBytes);
    }

    public double millis() {
        return seconds * 1000;
    }

    /** The time limit for a message, such as {@code 2 s}. */
    public String time() {
        return BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString() + " s";
    }

    Limits withSeconds(double newSeconds) {
        return new Limits(newSeconds, inferred, memoryMb, stackMb, stackStated, outputMb, codeKb, jurySeconds);
    }

    Limits withMemory(int newMb) {
        return new Limits(seconds, inferred, newMb, stackMb, stackStated, outputMb, codeKb, jurySeconds);
    }
}
