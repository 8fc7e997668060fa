package prejudge.importer;

import java.util.List;

/**
 * The Constraints section of a statement, as the lines of the key {@code constraints}.
 *
 * @param read how many sentences were translated
 * @param unread the sentences that were kept as {@code ?} lines
 */
public record Translation(List<String> lines, int read, List<String> unread) {
    static final Translation NONE = new Translation(List.of(), 0, List.of());
}
