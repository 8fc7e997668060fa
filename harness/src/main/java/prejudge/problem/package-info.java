/**
 * A problem as immutable records. {@code prejudge.problem.load} reads them from disk.
 */
@NullMarked
package prejudge.problem;

import org.jspecify.annotations.NullMarked;
