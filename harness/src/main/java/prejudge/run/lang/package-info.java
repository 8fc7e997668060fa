/**
 * Compiles programs. {@link prejudge.run.lang.Language} and {@link prejudge.run.lang.Program} are all that the judge knows of one.
 */
@NullMarked
package prejudge.run.lang;

import org.jspecify.annotations.NullMarked;
