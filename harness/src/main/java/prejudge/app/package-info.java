/**
 * One class for each use case. It finds its files, calls the other packages, and returns a result that knows its exit
 * code. It prints nothing: the command line and {@code mvn verify} each pass their own {@link prejudge.app.Progress}.
 */
@NullMarked
package prejudge.app;

import org.jspecify.annotations.NullMarked;
