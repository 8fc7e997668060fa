/** Finds the lines that take the time and the memory. A profiled run never gives a verdict or a time. */
@NullMarked
package prejudge.tools.profile;

import org.jspecify.annotations.NullMarked;
