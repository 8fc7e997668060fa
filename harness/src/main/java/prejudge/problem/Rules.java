package prejudge.problem;

import org.jspecify.annotations.Nullable;

/**
 * How a submission is compiled and started.
 *
 * @param className the class that the problem names, if any
 * @param pasteClass what the arena wants a stdin-style class to be called, if stated
 *  @param inputFile a name under which the input is also laid in the working folder
 */
public record Rules(
        Arena arena,
        int languageLevel,
        @Nullable String className,
        @Nullable String pasteClass,

        @Nullable String inputFile) {}
