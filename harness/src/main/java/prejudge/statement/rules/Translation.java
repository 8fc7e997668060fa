package prejudge.statement.rules;

import java.util.List;

/**
 * What a statement says about its input, as the lines of the keys {@code input} and {@code constraints}.
 *
 * @param layout empty for a method-style problem
 * @param read how many sentences were translated
 * @param unread the sentences that were kept as {@code ?} lines
 * @param doubt why the lines may be wrong, and so are only written as comments; or empty
 */
public record Translation(List<String> layout, List<String> lines, int read, List<String> unread, String doubt) {
    public static final Translation NONE = none("");

    public static Translation none(String reason) {
        return new Translation(List.of(), List.of(), 0, List.of(), reason);
    }

    public boolean isUsable() {
        return doubt.isEmpty() && !lines.isEmpty();
    }
}
