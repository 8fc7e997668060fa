/**
 * Finds problems and solutions on disk, and reads them. A mistake in a file or a flag is reported here, with its place,
 * before any code runs.
 */
@NullMarked
package prejudge.problem.load;

import org.jspecify.annotations.NullMarked;
