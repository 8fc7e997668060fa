/** Finds silent mistakes, such as overflow. A sanitized run never gives a verdict or a time. */
@NullMarked
package prejudge.tools.sanitize;

import org.jspecify.annotations.NullMarked;
