package prejudge.problem;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What one case may use.
 *
 * @param outputMb null when the problem states none
 * @param codeKb null when the problem states none
 * @param helperSeconds for one run of a checker, validator or generator
 */
public record Limits(
        double seconds,
        int memoryMb,
        int stackMb,
        @Nullable Integer outputMb,
        @Nullable Integer codeKb,
        double helperSeconds) {
    private static final long USUAL_OUTPUT_BYTES = 8L << 20;

    /** The stated output limit, or the usual one raised to suit a case whose larger file has this size. */
    public long outputBytes(long caseBytes) {
        return outputMb != null ? (long) outputMb << 20 : Math.max(USUAL_OUTPUT_BYTES, 2 * caseBytes);
    }

    public double millis() {
        return seconds * 1000;
    }

    /** The time limit for a message, such as {@code 2 s}. */
    public String time() {
        return BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString() + " s";
    }

    Limits withSeconds(double newSeconds) {
        return new Limits(newSeconds, memoryMb, stackMb, outputMb, codeKb, helperSeconds);
    }
}
