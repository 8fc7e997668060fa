package prejudge.app;

import java.util.List;
import java.util.Map;
import prejudge.grade.Verdict;

/**
 * The results of a command that may work on several problems.
 *
 * @param refused the error of each problem that could not be judged, by its name
 */
public record Results<T>(List<Concluded<T>> items, Map<String, String> refused) {
    public boolean isSeveral() {
        return items.size() + refused.size() > 1;
    }

    public Conclusion conclusion() {
        return refused.isEmpty()
                ? Conclusion.worst(items.stream().map(Concluded::conclusion).toList())
                : Conclusion.of(Verdict.JE);
    }
}
