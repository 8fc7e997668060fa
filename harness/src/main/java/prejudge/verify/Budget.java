package prejudge.verify;

import prejudge.inputs.Wait;

/**
 * How much time a command may spend.
 *
 * @param seconds for all its checks together
 * @param referenceWait how long the reference may take for an input that can be left out
 */
public record Budget(double seconds, long seed, Wait referenceWait, Shrinking shrinking) {
    /** How much is spent on a failure, to make its input smaller and to find its line. */
    public enum Shrinking {
        NONE,
        /** A few seconds. A time-out and a small stored case are shown as they are. */
        QUICK,
        FULL
    }

    public boolean usesReference() {
        return referenceWait != Wait.NONE;
    }
}
