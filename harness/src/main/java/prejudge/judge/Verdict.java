package prejudge.judge;

/** The judgement on a case or a run. */
public enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    OLE,
    RTE,
    CE,
    /** The fault is the judge's, a checker's or the data's. */
    JE,
    /** It ran, but there is no answer to hold it against. */
    RAN;

    /** Whether the solution is to blame. */
    public boolean isFailure() {
        return this != AC && this != RAN && this != JE;
    }

    public boolean isClean() {
        return this == AC || this == RAN;
    }
}
