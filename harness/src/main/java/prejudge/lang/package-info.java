/**
 * Compiles programs. {@link prejudge.lang.Language} and {@link prejudge.lang.Program} are all that the judge knows of one.
 */
@NullMarked
package prejudge.lang;

import org.jspecify.annotations.NullMarked;
