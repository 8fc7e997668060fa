/** Parses the {@code constraints} and {@code input} keys. Each error names its line and column, and what was expected. */
@NullMarked
package prejudge.constraints.parse;

import org.jspecify.annotations.NullMarked;
