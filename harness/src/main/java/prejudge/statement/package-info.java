/** A problem as its statement describes it, before any file is written. */
@NullMarked
package prejudge.statement;

import org.jspecify.annotations.NullMarked;
