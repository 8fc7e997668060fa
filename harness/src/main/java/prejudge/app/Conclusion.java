package prejudge.app;

import java.util.Comparator;
import java.util.List;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.verify.Verification;

/** How a command ends. The text, the JSON and the build all take the verdict and the exit code from here. */
public record Conclusion(Verdict verdict, Exit exit) {
    /** In the order of the exit codes. */
    public enum Exit {
        /** Nothing failed, and something was checked. */
        PASSED,
        /** The solution failed. */
        FAILED,
        /** A judge error, bad usage, bad input or nothing to check. */
        ERROR;

        public int code() {
            return ordinal();
        }
    }

    static Conclusion of(Verdict verdict) {
        if (verdict.isFailure()) {
            return new Conclusion(verdict, Exit.FAILED);
        }
        return new Conclusion(verdict, verdict == Verdict.JE ? Exit.ERROR : Exit.PASSED);
    }

    /** A run in which no case had an answer has checked nothing. */
    static Conclusion of(RunResult run) {
        return of(run.verdict()).requiring(run.hasComparedOutput());
    }

    static Conclusion of(Verification verification) {
        return of(verification.verdict()).requiring(verification.hasCheckedSomething());
    }

    static Conclusion worst(List<Conclusion> all) {
        return new Conclusion(
                RunResult.worst(all.stream().map(Conclusion::verdict).toList()),
                all.stream()
                        .map(Conclusion::exit)
                        .max(Comparator.naturalOrder())
                        .orElse(Exit.ERROR));
    }

    /** A pass becomes an error if the command did not do all that was asked. */
    Conclusion requiring(boolean done) {
        return exit == Exit.PASSED && !done ? new Conclusion(verdict, Exit.ERROR) : this;
    }

    public boolean passed() {
        return exit == Exit.PASSED;
    }

    public int exitCode() {
        return exit.code();
    }
}
