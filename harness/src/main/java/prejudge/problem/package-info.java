/**
 * What is on disk, read into immutable records. Everything that a user can get wrong in a file or a flag is refused
 * here, by one {@link prejudge.problem.Refusal} that names the place and the remedy, before any code runs.
 */
@NullMarked
package prejudge.problem;

import org.jspecify.annotations.NullMarked;
