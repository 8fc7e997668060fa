/** The parsed form of the {@code constraints} and {@code input} keys, and the values of one input. */
@NullMarked
package prejudge.constraints.model;

import org.jspecify.annotations.NullMarked;
