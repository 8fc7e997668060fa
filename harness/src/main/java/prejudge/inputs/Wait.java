package prejudge.inputs;

import prejudge.problem.Limits;

/** How long the reference may take for one input. */
public enum Wait {
    /** The reference is not used. */
    NONE,
    /** For a search that has only a few seconds. */
    BRIEF,
    /** For an input that can be left out, because a search has many others. */
    SHORT,
    /** For an input that is shown or saved, or that a user's generator made for this reference. */
    USUAL,
    /** For {@code gen}, whose inputs are the largest, and which writes nothing without their answers. */
    LONG;

    double secondsFor(Limits limits) {
        return switch (this) {
            case NONE -> 0;
            case BRIEF -> 1;
            case SHORT -> limits.seconds() + 1;
            case USUAL -> Math.max(limits.jurySeconds(), 5 * limits.seconds());
            case LONG -> Math.max(120, USUAL.secondsFor(limits));
        };
    }
}
