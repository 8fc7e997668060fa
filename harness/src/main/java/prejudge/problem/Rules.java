package prejudge.problem;

import org.jspecify.annotations.Nullable;

/**
 * How a submission is compiled and started.
 *
 * @param className the class that the problem names, if any
 * @param pasteClass the name that the arena requires for a stdin-style class, if stated
 * @param inputFile the input is also copied to this file in the working folder
 */
public record Rules(
        Arena arena,
        int languageLevel,
        @Nullable String className,
        @Nullable String pasteClass,

        @Nullable String inputFile) {}
