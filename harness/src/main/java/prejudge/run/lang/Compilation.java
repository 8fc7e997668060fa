package prejudge.run.lang;

/** How an attempt to compile a program ended. */
public sealed interface Compilation {
    record Compiled(Program program) implements Compilation {}

    /** The source has an error. */
    record Rejected(String message) implements Compilation {}

    /** This machine cannot build it. */
    record Skipped(Unavailable cause) implements Compilation {}
}
