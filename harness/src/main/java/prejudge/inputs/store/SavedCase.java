package prejudge.inputs.store;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a new case was saved.
 *
 * @param file null if it was not saved; after an error, {@code warning} says why
 * @param setAside whether it was kept away from the problem's cases
 * @param warning what the user must look at, or empty
 */
public record SavedCase(@Nullable Path file, boolean answered, boolean setAside, String warning) {
    public static final SavedCase NOT_WANTED = new SavedCase(null, false, false, "");
}
