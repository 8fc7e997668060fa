package prejudge.inputs;

import prejudge.io.UserInputException;

/** What the validators say about an input. {@code reason} is empty for a valid one. */
public record Validity(Status status, String reason) {
    static final Validity VALID = new Validity(Status.VALID, "");

    public enum Status {
        VALID,
        INVALID,
        /** No validator rejects it, but one of them does not compile or does not finish. */
        UNKNOWN
    }

    /** For a caller that must know. It stops the command if the validity is unknown. */
    public boolean isValid() {
        if (status == Status.UNKNOWN) {
            throw new UserInputException(reason);
        }
        return status == Status.VALID;
    }
}
