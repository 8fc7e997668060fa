package prejudge.app;

import prejudge.grade.Verdict;

/** The result of one piece of work, with its conclusion. */
public record Concluded<T>(T result, Conclusion conclusion) {
    public Verdict verdict() {
        return conclusion.verdict();
    }
}
