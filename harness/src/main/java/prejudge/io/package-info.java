/**
 * Files and text: the exception for bad input, atomic writes, encodings, zips, globs and natural order.
 */
@NullMarked
package prejudge.io;

import org.jspecify.annotations.NullMarked;
