package prejudge.problem.load;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import prejudge.problem.Checking;

/** The checker and the interactor, as the flags, {@code problem.yaml} or a package's folders name them. */
record OutputPrograms(@Nullable Path checker, @Nullable Path interactor, Checking.@Nullable Convention convention) {
    static final OutputPrograms NONE = new OutputPrograms(null, null, null);

    boolean isEmpty() {
        return checker == null && interactor == null;
    }
}
