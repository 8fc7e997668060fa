/** Reads Java sources as the compiler's trees, and edits their text. */
@NullMarked
package prejudge.run.lang.java.source;

import org.jspecify.annotations.NullMarked;
