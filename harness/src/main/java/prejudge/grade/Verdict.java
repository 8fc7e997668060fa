package prejudge.grade;

/** The verdict on a case or a run. */
public enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    OLE,
    RTE,
    CE,
    /** An error of the judge, a checker or the data. */
    JE,
    /** It ran, but there is no answer to compare it with. */
    RAN;

    /** Whether the solution failed. */
    public boolean isFailure() {
        return this != AC && this != RAN && this != JE;
    }

    public boolean isClean() {
        return this == AC || this == RAN;
    }
}
