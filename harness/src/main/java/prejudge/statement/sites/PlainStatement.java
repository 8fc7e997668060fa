package prejudge.statement.sites;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prejudge.problem.Arena;

/**
 * A statement of any site, split into its parts.
 *
 * @param arena null if the statement does not tell
 * @param limits by their keys in {@code problem.yaml}
 * @param files the keys {@code input_file} and {@code output_file}, if the problem uses files
 * @param notes about what could not be read with certainty
 */
public record PlainStatement(
        String title,
        @Nullable Arena arena,
        Map<Section, String> sections,
        List<Sample> samples,
        Map<String, BigDecimal> limits,
        Map<String, String> files,
        List<String> notes) {
    public enum Section {
        STORY,
        INPUT,
        /** The lines of the input as a pattern, as AtCoder gives them. */
        FORMAT,
        CONSTRAINTS,
        OUTPUT,
        INTERACTION,
        NOTES
    }

    public record Sample(String input, String output) {}

    /** Empty if the statement has no such section. */
    public String text(Section section) {
        return sections.getOrDefault(section, "");
    }

    public PlainStatement withSamples(List<Sample> others) {
        return new PlainStatement(title, arena, sections, others, limits, files, notes);
    }
}
