package prejudge.problem;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One input and, where known, its answer. */
public record TestCase(String name, Path input, @Nullable Path answer, CaseOptions options) {}
