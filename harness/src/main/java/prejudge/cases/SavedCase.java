package prejudge.cases;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a new case was saved.
 *
 * @param file null if it could not be saved; {@code warning} then says why
 * @param setAside whether it was kept away from the problem's cases
 * @param warning what the user must look at, or empty
 */
public record SavedCase(@Nullable Path file, boolean answered, boolean setAside, String warning) {}
